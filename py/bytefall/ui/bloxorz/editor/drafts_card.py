"""The card that lists the stages which the player has drawn."""

from bytefall.career.bloxorz.drafts import MOST_STAGES
from bytefall.games.bloxorz.stage import Stage
from bytefall.ui.bloxorz.editor.editor import Editor
from bytefall.ui.bloxorz.pictures import stage_thumbnail
from bytefall.ui.shell.cards import card, confirm_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h


def drafts_card(editor: Editor) -> Node:
    page, drafts = editor.page, editor.drafts

    def start_afresh() -> None:
        editor.start_afresh()
        page.back()

    only = len(drafts.stages) == 1
    return card(
        page,
        "YOUR STAGES",
        h("p.note", f"Up to {MOST_STAGES} are kept. CLEAR and OPEN FILE each begin another."),
        h("div.drafts", [_entry(editor, at, stage) for at, stage in enumerate(drafts.stages)]),
        foot=h(
            "div.row",
            button("NEW STAGE", start_afresh),
            confirm_button(page, "DELETE THIS ONE", editor.delete, disabled=only),
        ),
    )


def _entry(editor: Editor, at: int, stage: Stage) -> Node:
    def open_it() -> None:
        editor.open(at)
        editor.page.back()

    face = [stage_thumbnail(stage), h("bdi", stage.name)]
    return button(face, open_it, ".draft", aria_current=at == editor.drafts.at)
