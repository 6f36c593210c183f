"""What covers the board: the pause and the result."""

from functools import partial

from bytefall.career.drop.profile import Result
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.widgets.chips import rules_button
from bytefall.ui.drop.features.notices import headline
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h


def cover(name: str, *children: Child) -> Node:
    return h(f"section.cover.{name}", children, key=name, data_layer=name, tabindex=-1)


def pause_cover(table: Table) -> Node:
    page = table.page
    return cover(
        "pause",
        heading("PAUSED"),
        button("RESUME", table.resume, ".primary", data_autofocus=True),
        h(
            "div.pairs",
            confirm_button(page, "RESTART", table.restart, ask=table.under_way),
            rules_button(page),
            button("SETTINGS", partial(page.open_card, "settings")),
            button("EXPLOITS", partial(page.open_card, "loadout")),
            page.music.mute_button(),
            confirm_button(page, "QUIT", table.quit, ask=table.under_way),
            button("MAIN MENU", partial(page.go, "menu")),
        ),
        h("p.note", stakes) if (stakes := table.trim.stakes()) else None,
    )


def result_cover(table: Table) -> Node:
    # Imported late, since imports cost start-up time.
    from bytefall.ui.drop.features.coach.visit import coach_button

    page, state, result = table.page, table.state, table.result
    epilogue = table.trim.epilogue()
    verdict = "PRACTICE: NO RECORD" if table.practice and not table.challenge else epilogue.verdict
    figures: dict[str, Child] = {
        "DROPS": state.drops,
        "BITS": state.decrypted,
        "BEST CHAIN": f"×{state.best_chain}",
    }
    return cover(
        "result",
        h(
            "div.scroller",
            heading(table.trim.ending()) | {"data_won": state.status == "won"},
            h(
                "p.final-score",
                h("span.hidden", f"Score {state.score}"),
                style={"--to": str(state.score)},
            ),
            h("p.verdict", verdict) if verdict else None,
            facts(figures),
            epilogue.notes,
            [table.level_meter.view(result.xp_after), haul(result)] if result else None,
            tabindex=0,
            role="region",
            aria_label="Result",
        ),
        h("div.onward", epilogue.onward, coach_button(page, table.session.record)),
        h("div.row", epilogue.buttons, page.links_button(table.session.record)),
    )


def haul(result: Result) -> Child:
    run = result.run
    used = {"PATCHED": run.patches, "EXPLOITS": run.starters, "BLACK MARKET": run.bought}
    # A phone shows only the first few, and what has opened matters most.
    notices = sorted(run.notices, key=lambda news: news.kind not in ("level", "unlock"))
    earned = [
        h(
            "li",
            h("strong", headline(news)),
            h("span.note", news.detail),
            style={"--place": str(at)},
        )
        for at, news in enumerate(notices)
    ]
    return [
        amounts(run.earned, "+"),
        [h("p.note", f"{label}: {' / '.join(names)}") for label, names in used.items() if names],
        [h("h3.sub-heading", "EARNED"), h("ul.earned", earned)] if earned else None,
    ]
