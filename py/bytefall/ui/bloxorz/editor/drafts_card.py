"""The card that lists the stages which the player has drawn."""

from bytefall.career.bloxorz.drafts import MOST_STAGES
from bytefall.games.bloxorz.stage import Stage
from bytefall.ui.bloxorz.editor.editor import Editor
from bytefall.ui.bloxorz.pictures import stage_thumbnail
from bytefall.ui.shell.cards import card, confirm_button
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h


def drafts_card(shell: Shell, editor: Editor) -> Node:
    drafts = editor.drafts

    def start_afresh() -> None:
        editor.start_afresh()
        shell.router.back()

    only = len(drafts.stages) == 1
    return card(
        shell,
        "YOUR STAGES",
        h("p.note", f"Up to {MOST_STAGES} are kept. CLEAR and OPEN FILE each begin another."),
        h(
            "div.drafts",
            [_entry(shell, editor, at, stage) for at, stage in enumerate(drafts.stages)],
        ),
        foot=h(
            "div.row",
            button("NEW STAGE", start_afresh),
            confirm_button(shell, "DELETE THIS ONE", editor.delete, disabled=only),
        ),
    )


def _entry(shell: Shell, editor: Editor, at: int, stage: Stage) -> Node:
    def open_it() -> None:
        editor.open(at)
        shell.router.back()

    face = [stage_thumbnail(stage), h("bdi", stage.name)]
    return button(face, open_it, ".draft", aria_current=at == editor.drafts.at)
