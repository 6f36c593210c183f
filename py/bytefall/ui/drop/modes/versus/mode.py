"""VS's place on the page. The rest is imported when it is first needed, for a quick start."""

from functools import cache, partial
from typing import TYPE_CHECKING, Any

from bytefall.career.drop.records import match_board_name
from bytefall.play.record import Record
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.coach_visit import replay_coach_button
from bytefall.ui.drop.launcher import Launcher, Mode, OtherRules
from bytefall.ui.drop.modes.two_players.mode import (
    two_players_button,
    two_players_feature,
    two_players_replay,
)
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.widgets.nodes import Child, h

if TYPE_CHECKING:
    from bytefall.games.drop.versus.options import MatchSettings
    from bytefall.ui.drop.modes.versus.versus import Versus
    from bytefall.ui.game.replay.adapter import Adapter


def versus_mode(launcher: Launcher) -> Mode:
    career = launcher.career

    @cache
    def versus() -> "Versus":
        from bytefall.ui.drop.modes.versus.versus import Versus

        return Versus(launcher)

    def replay(record: Record) -> "Adapter[Any, Any]":
        if record.settings.get("two_players"):
            return two_players_replay(launcher.shell, record)
        from bytefall.ui.drop.modes.versus.replay_screen import MatchReplay

        coach = partial(replay_coach_button, launcher.shell, career)
        return MatchReplay(launcher.shell, versus().take_on, coach, record)

    launcher.other_rules["bytefall-vs"] = OtherRules(_spec, replay)
    launcher.shell.install(two_players_feature(launcher))
    screen = Screen(
        lambda: versus().view(),
        "menu",
        enter=lambda: versus().enter(),
        leave=lambda _: versus().leave(),
        session=lambda: versus().session(),
    )
    links = {"play/vs/": lambda fragment: versus().play_link(fragment)}
    return Mode(
        "vs",
        "Play a CPU or a friend, with the same bits. Your chains are your attacks.",
        lambda: [two_players_button(launcher), _next_rival(career)],
        best=lambda: career.now.bests.get(match_board_name(_choices(career).level), 0),
        screen="versus",
        feature=Feature(screens={"versus": screen}, links=links),
    )


def _spec() -> GameSpec[Any, Any, Any, Any]:
    from bytefall.ui.drop.modes.versus.game import MATCH_SPEC

    return MATCH_SPEC


def _next_rival(career: DropCareer) -> Child:
    from bytefall.ui.drop.modes.versus.faces import face

    chosen, counters = _choices(career), career.now.counters
    wins = counters.get("vs wins", 0)
    return h(
        "div.next-rival",
        face(chosen.bot, chosen.level),
        h(
            "p",
            h("strong", f"{chosen.bot} // {chosen.level.upper()}"),
            h("span.note", f"WON {wins} // LOST {counters.get('vs matches', 0) - wins}"),
        ),
    )


def _choices(career: DropCareer) -> "MatchSettings":
    from bytefall.career.drop.versus_choices import match_settings

    return match_settings(career.now, career.access)
