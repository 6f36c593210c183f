"""The editor's screen: the draft, its verdict and the tools."""

from functools import partial
from typing import Final

from bytefall.games.bloxorz import stage
from bytefall.ui.bloxorz.editor.editor import WIRE, Editor
from bytefall.ui.bloxorz.plan import Badge, plan, wiring_badges
from bytefall.ui.bloxorz.tiles import tile_picture
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button, key_only
from bytefall.ui.widgets.control import REDO_KEY, UNDO_KEY
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h, pointer_area

# For the tools that have no tile to show.
_ICONS: Final = {
    WIRE: "M3 15h5v5H3zM16 4h5v5h-5zM8 17.5h4v-11h4",
    stage.VOID: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9",
}

# Each tool's label, and what to do with it.
_TOOLS: Final = {
    stage.PLAIN: ("TILE", "Tap or drag to lay tiles."),
    stage.VOID: ("ERASE", "Tap or drag to take tiles away."),
    stage.START: ("START", "Tap where the block begins."),
    stage.GOAL: ("HOLE", "Tap where the hole goes."),
    stage.FRAGILE: ("ORANGE", "These break under a standing block."),
    stage.SOFT_SWITCH: ("SOFT", "Anything presses this switch. WIRE it to a bridge."),
    stage.HARD_SWITCH: ("HARD", "Only a standing block presses it. WIRE it to a bridge."),
    stage.SPLIT_SWITCH: ("SPLIT", "It makes two cubes. WIRE it to their two pads."),
    stage.CLOSED_BRIDGE: ("CLOSED", "A bridge that is missing at the start."),
    stage.OPEN_BRIDGE: ("OPEN", "A bridge that is there at the start."),
    WIRE: ("WIRE", "Tap a switch, then the bridges or pads that it works."),
}


def editor_screen(shell: Shell, editor: Editor, play: Action, watch_route: Action) -> Node:
    draft, verdict = editor.draft, editor.verdict
    badges = wiring_badges(draft, editor.chosen if editor.tool == WIRE else None)
    if verdict and verdict.cell:
        badges = {verdict.cell: Badge("fault", "!", "at fault")} | badges
    touch = pointer_area(editor.touch, stage.MAX_COLUMNS, stage.MAX_ROWS)
    malformed = bool(verdict and not verdict.route and not editor.finished_stage())
    name = [h("span.hidden", "Your stages: "), h("bdi", draft.name), icon("down")]
    return screen(
        "editor",
        h(
            "header.bar",
            icon_button("back", "Back", shell.router.back, data_keys="Escape"),
            h("h1.hidden", "EDITOR"),
            button(name, partial(shell.router.open_card, "drafts"), "#drafts"),
            icon_button(
                "undo",
                "Undo",
                editor.undo,
                data_keys=("z", UNDO_KEY),
                disabled=not editor.drafts.steps,
            ),
            key_only(("y", REDO_KEY), editor.redo),
        ),
        h("div.drawing-board", plan(draft, badges, editor.press, **touch), _trail(editor)),
        h(
            "p.verdict",
            shell.feedback.refusal or editor.verdict_in_words,
            data_trouble=bool(verdict and not verdict.route),
        ),
        h(
            "div.palette",
            [_tool(editor, tool) for tool in _TOOLS],
            button("CLEAR", editor.start_afresh, ".tool"),
            role="group",
            aria_label="Tools",
        ),
        h("p.note.tool-help", _help(editor)),
        h(
            "div.row",
            button("PLAY", play, ".primary", disabled=malformed),
            button("BEST ROUTE", watch_route, disabled=not editor.par),
            button("SHARE, OPEN", partial(shell.router.open_card, "stage-file")),
        ),
    )


def _trail(editor: Editor) -> Node:
    box = f"0 0 {stage.MAX_COLUMNS} {stage.MAX_ROWS}"
    return h("svg.trail", h("path", d=editor.trail), viewBox=box, aria_hidden=True)


def _tool(editor: Editor, tool: str) -> Node:
    picture = drawing(_ICONS[tool]) if tool in _ICONS else tile_picture(tool)
    pick = partial(editor.pick_tool, tool)
    label, chosen = _TOOLS[tool][0], tool == editor.tool
    # On the press, since Chromium sends no click for a tap that closely follows a quick drag.
    return h("button.tool.button", picture, label, on_press=pick, aria_pressed=chosen)


def _help(editor: Editor) -> str:
    if editor.tool == WIRE and editor.chosen:
        tile = editor.draft.tile(editor.chosen)
        if tile in stage.SWITCHES:
            return "Tap a bridge tile again and again: ± toggles, + opens, − closes."
        if tile == stage.SPLIT_SWITCH:
            return "Tap two tiles as pads. The cube on pad 1 is steered first."
    return _TOOLS[editor.tool][1]
