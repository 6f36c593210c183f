"""The lists that run from the newest back: NOTICES, HISTORY and the LEDGER."""

from collections.abc import Callable

from bytefall.career.drop.entries import POSTINGS_KEPT, Posting
from bytefall.career.drop.profile import PastGame, Profile
from bytefall.career.drop.records import average_and_best, title_of
from bytefall.kit.calendar import duration, when
from bytefall.ui.drop.widgets.entries import entry_list, totals
from bytefall.ui.game.replay.cards import watch_button
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h


def notices_tab(profile: Profile) -> Child:
    rows = [
        h(
            "li.entry",
            h("strong", news.headline),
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
        h("span", f"Peak, for BEST: {game.for_best:,}") if game.for_best != game.score else None,
        h("span.note", f"{game.ending} // {when(game.at)}"),
        h(
            "span",
            f"{game.drops} drops in {duration(game.elapsed_ms)}, best chain ×{game.best_chain}",
        ),
        totals(game.itemised),
        h("span.note", f"PATCHED: {' / '.join(game.patches)}") if game.patches else None,
        watch_button(f"{title}, {game.score:,}", game.replay, watch),
    )


def ledger_list(profile: Profile) -> Child:
    if not profile.ledger:
        return h("p.empty", "Whatever you gain or spend will be listed here, with its cause.")
    return [
        h("p.note", f"Your last {POSTINGS_KEPT} games and dealings, newest first."),
        h("ul.entries", [_posting(posting) for posting in profile.ledger]),
    ]


def _posting(posting: Posting) -> Node:
    title = h("strong", f"{posting.game} ") if posting.game else None
    head = h("span.spread", title, h("span.note", when(posting.at)))
    return h("li.entry", head, entry_list(posting.entries))
