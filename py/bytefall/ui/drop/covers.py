"""What covers the board: the pause and the result."""

from functools import partial

from bytefall.play.links import replay_link
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import button, confirm_button, facts, heading
from bytefall.ui.drop.table import Table


def _cover(name: str, *children: Child) -> Node:
    return h(f"section.cover.{name}", children, key=name, data_layer=name, tabindex=-1)


def pause_cover(table: Table) -> Node:
    page = table.page
    return _cover(
        "pause",
        heading("PAUSED"),
        button("RESUME", table.resume, ".primary", data_autofocus=True),
        h(
            "div.pairs",
            confirm_button(page, "RESTART", table.restart, ask=table.under_way),
            button("RULES & RECORDS", partial(page.open_card, "rules")),
            button("SETTINGS", partial(page.open_card, "settings")),
            confirm_button(page, "QUIT", table.quit, ask=table.under_way),
        ),
    )


def result_cover(table: Table) -> Node:
    page, state, record = table.page, table.state, table.session.record
    verdict = (
        "PRACTICE: NO RECORD" if table.practice else "NEW BEST" if "best" in record.marks else ""
    )
    figures: dict[str, Child] = {
        "DROPS": state.drops,
        "BITS": state.decrypted,
        "BEST CHAIN": f"×{state.best_chain}",
    }
    link = partial(replay_link, record, page.browser.surroundings.site)
    return _cover(
        "result",
        heading("TRACED"),
        h(
            "p.final-score",
            h("span.hidden", f"Score {state.score}"),
            style={"--to": str(state.score)},
        ),
        h("p.verdict", verdict) if verdict else None,
        facts(figures),
        button("NEW SESSION", table.restart, ".primary", data_autofocus=True),
        h("div.pairs", button("MAIN MENU", table.quit), page.clipboard.button("COPY REPLAY", link)),
    )
