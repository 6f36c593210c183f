"""TODAY's smaller cards."""

from collections import Counter
from functools import lru_cache, partial
from typing import Final

from bytefall.career.today import archive, days, medals, rallies
from bytefall.career.today.catalog import DAILIES, DailyGame
from bytefall.career.today.medals import MEDALS
from bytefall.career.today.save import Diary, Turn
from bytefall.games.drop.pacesetters import BLITZ_DROPS
from bytefall.play.registry import GAMES
from bytefall.ui.game.replay.rally_card import name_of, tally_in_words
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import icon_button, link_button, switch
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.medal import medal_badge
from bytefall.ui.widgets.nodes import Child, Node, h

_BOTS: Final = "What three bots score on the day's own deal."
_HOW_SET: Final = {
    **dict.fromkeys(medals.BY_BOTS, _BOTS),
    "blitz": f"{_BOTS} They get {BLITZ_DROPS} drops.",
    "bloxorz": "Bronze for any solve, silver within half as many moves again as par, gold at par.",
    **{
        name: f"{', '.join(f'{share}%' for share in shares)} of {reference:,}."
        for name, (reference, shares) in medals.SHARES.items()
    },
}


def my_day_card(shell: Shell, diary: Career[Diary]) -> Node:
    chosen = days.my_dailies(diary.now)

    def choose(game: DailyGame, on: bool) -> None:
        if chosen == [game]:
            shell.feedback.refuse("KEEP AT LEAST ONE")
        else:
            diary.change(days.with_choice, game.name, on)

    switches = [
        switch(f"{game.title} // {game.known_as.upper()}", game in chosen, partial(choose, game))
        for game in DAILIES.values()
    ]
    about = (
        "NEXT leads through these, and your day is done when they are. Any daily keeps the streak."
    )
    return card(shell, "YOUR DAY", h("p.note", about), switches)


def medals_card(shell: Shell, diary: Career[Diary]) -> Node:
    won = _medals_won(tuple(diary.now.months.items()))
    about = (
        "Bronze is an ordinary day, and gold is rare. A hint or an undo leaves only bronze."
        " A medal, once won, never changes."
    )
    return card(
        shell, "MEDALS", h("p.note", about), [_marks(game, won) for game in DAILIES.values()]
    )


@lru_cache(maxsize=1)
def _medals_won(months: tuple[tuple[str, str], ...]) -> Counter[tuple[str, str]]:
    diary = Diary(dict(months))
    results = (row for month, _ in months for row in archive.results_in(diary, month).items())
    return Counter(
        (name, medals.medal_of(name, each)) for (name, _), each in results if name in DAILIES
    )


def _marks(game: DailyGame, won: Counter[tuple[str, str]]) -> Node:
    marks = [medals.mark_in_words(game.measure, mark) for mark in medals.FIXED.get(game.name, ())]
    cells = [
        h("li", medal_badge(medal), marks[at : at + 1], h("small", f" ×{won[game.name, medal]}"))
        for at, medal in enumerate(MEDALS)
    ]
    how = _HOW_SET.get(game.name)
    return h(
        "section.panel.medals",
        heading(game.title),
        h("ol", cells),
        h("p.note", how) if how else None,
    )


def rallies_card(shell: Shell, diary: Career[Diary]) -> Node:
    rows: Child = [
        h("div", h("dt", name_of(friend.name, "NO NAME")), h("dd", tally_in_words(friend)))
        for friend in reversed(diary.now.friends.values())
    ]
    turns = [
        _turn(diary, friend_id, turn)
        for friend_id, turn in reversed(diary.now.turns.items())
        if turn.game in GAMES
    ]
    how = (
        "Finish any game and press CHALLENGE A FRIEND. They play the same game and send it back"
        " with a new round, and you each keep the tally."
    )
    return card(
        shell,
        "RALLIES",
        [heading("YOUR TURN"), h("ol.turns", turns)] if turns else h("p", how),
        heading("THE TALLY") if turns else None,
        h("dl.facts", rows) if rows else h("p.empty", "No round has been finished yet."),
    )


def _turn(diary: Career[Diary], friend_id: str, turn: Turn) -> Node:
    label = h("span", name_of(turn.name, "A FRIEND"), f" // {turn.title}")
    dismiss = partial(diary.change, rallies.without_turn, friend_id)
    return h(
        "li",
        link_button(label, f"{GAMES[turn.game].page}#{turn.fragment}", ".accent"),
        icon_button("close", f"Dismiss {turn.name or 'this round'}", dismiss),
        key=friend_id,
    )


def settings_card(shell: Shell) -> Node:
    rows = settings.sound_switch(shell), settings.effects_setting(shell)
    return card(shell, "SETTINGS", rows, settings.data_section(shell))
