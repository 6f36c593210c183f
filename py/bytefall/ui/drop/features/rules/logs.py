"""The two lists that run from the newest back: NOTICES and HISTORY."""

from collections.abc import Callable

from bytefall.career.drop.profile import PastGame, Profile
from bytefall.career.drop.records import average_and_best, title_of
from bytefall.kit.calendar import duration, when
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.widgets.notice import headline
from bytefall.ui.game.replay.cards import watch_button
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h


def notices_tab(profile: Profile) -> Child:
    rows = [
        h(
            "li.entry",
            h("strong", headline(news)),
            h("span", news.detail),
            h("span.note", when(news.at), " // NEW" if news.unread else None),
            data_lit=news.unread,
        )
        for news in profile.notices
    ]
    if not rows:
        return h("p.empty", "Achievements, unlocks and rewards will be listed here.")
    return [h("p.note", "Newest first."), h("ul.entries", rows)]


def history_tab(profile: Profile, watch: Callable[[str], object]) -> Child:
    if not profile.history:
        return h("p.empty", "Your last ten games will be listed here.")
    average, best = average_and_best(profile)
    return [
        facts({"AVERAGE": f"{average:,}", "BEST": f"{best:,}"}),
        h("ul.entries", [_past_game(game, watch) for game in profile.history]),
    ]


def _past_game(game: PastGame, watch: Callable[[str], object]) -> Node:
    title = title_of(game.mode, game.difficulty)
    if game.opponent:
        title = f"VS // {game.opponent}"
    return h(
        "li.entry.past-game",
        h("span.spread", h("strong", title), h("strong", f"{game.score:,}")),
        h("span.note", f"{game.ending} // {when(game.at)}"),
        h(
            "span",
            f"{game.drops} drops in {duration(game.elapsed_ms)}, best chain ×{game.best_chain}",
        ),
        amounts(game.earned, "+"),
        h("span.note", f"PATCHED: {' / '.join(game.patches)}") if game.patches else None,
        watch_button(f"{title}, {game.score:,}", game.replay, watch),
    )
