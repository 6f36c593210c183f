"""The screen of a stage: its name and passcode, the board, and the controls or the result."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.games.bloxorz.campaign import passcode
from bytefall.games.bloxorz.editing import MAX_NAME_LENGTH
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.ui.bloxorz import controls
from bytefall.ui.bloxorz.courses import LAST_STAGE, Course
from bytefall.ui.bloxorz.search import SEARCH_TIMER
from bytefall.ui.bloxorz.table import Table
from bytefall.ui.shell.cards import dialog
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.key_names import keys_for
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.widgets.pad import pad

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

_STAGES_PER_SKY: Final = 7
_SWAP_ICON: Final = "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"
_MAP_ICON: Final = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"


def stage_layout(
    corner: Node, label: str, name: str, *parts: Child, code: Child = None, **attributes: Any
) -> Node:
    title = h("h1.stage-title", h("span", label), " ", h("bdi", name[:MAX_NAME_LENGTH]))
    return screen("game", h("header.stage-bar", corner, title, code), parts, **attributes)


def readout(label: str, value: Child, selector: str = "", **attributes: Any) -> Node:
    return h(f"p.readout{selector}", h("span", label), " ", h("b", value, **attributes))


def dealing_screen(page: "BloxorzPage", course: Course) -> Node:
    return stage_layout(
        icon_button("back", "Back", page.back, data_keys="Escape"),
        course.label,
        "",
        h("div.board.dealing", h("span.roller"), h("p", "Building a stage, and proving its par…")),
    )


def game_screen(page: "BloxorzPage", table: Table) -> Node:
    course = table.course
    menu = partial(page.open_card, "menu")
    practice = (
        " · PRACTICE" if course.practice and (course.number or course.level or course.daily) else ""
    )
    return stage_layout(
        icon_button("menu", "Menu", menu, data_keys=("Escape", controls.PAUSE), data_silent=True),
        course.label + practice,
        table.state.stage.name,
        _readouts(page, table),
        page.board.view(on_swipe=table.steer),
        _result(page, table) if table.won else [_message(page, table), _controls(page, table)],
        code=readout("PASSCODE", passcode(course.number), ".passcode") if course.number else None,
        data_sky=course.number and str((course.number - 1) // _STAGES_PER_SKY),
    )


def menu_card(page: "BloxorzPage", table: Table) -> Node:
    def restart() -> None:
        page.back()
        table.restart()

    in_trial = page.place.screen == "trial"
    edit_a_copy = partial(page.edit_copy, table.state.stage)
    return dialog(
        page,
        "PAUSED",
        h(
            "div.pairs",
            button("RESTART", restart),
            button("STAGES", partial(page.open_card, "stages")),
            _route_button(page, table),
            page.clipboard.replay_button(table.session.record),
            button("HOW TO PLAY", partial(page.open_card, "rules")),
            button("SETTINGS", partial(page.open_card, "settings")),
            not in_trial and button("EDIT A COPY", edit_a_copy),
            button("EDITOR" if in_trial else "MAIN MENU", page.step_out),
        ),
        h("span", on_click=page.back, data_keys=controls.PAUSE, hidden=True),
        close="CARRY ON",
    )


def _readouts(page: "BloxorzPage", table: Table) -> Node:
    progress, par = page.save.progress, table.session.settings.par
    best = progress.bests.get(table.course.best_key)
    challenge, elapsed_ms = table.course.challenge, table.elapsed_ms()
    ghost = challenge.last if challenge else None
    return h(
        "div.readouts",
        readout("MOVES", table.state.moves),
        readout("TIME", duration(elapsed_ms), data_ticking=table.clock_runs and str(elapsed_ms)),
        best and readout("BEST", best.moves),
        readout("GHOST", ghost.moves) if ghost and ghost.status == "won" else None,
        readout("PAR (EXTRA)", par) if progress.extras.par and par else None,
    )


def _message(page: "BloxorzPage", table: Table) -> Node:
    if trouble := page.refusal or table.last_fall:
        return h("p.message", trouble, data_trouble=True)
    if page.browser.waiting_on(SEARCH_TIMER):
        return h("p.message", "Searching…")
    if table.state.split:
        key = keys_for(page.settings, controls.SWAP)
        return h("p.message", f"You steer the cube with lamps. SWAP, or {key}, takes the other.")
    if table.course.number == 1 and not table.state.moves:
        return h("p.message", "Swipe, or press an arrow, to roll the block into the hole.")
    return h("p.message", table.course.advice)


def _tool(page: "BloxorzPage", picture: Node, name: str, action: Action, keys: Control) -> Node:
    extra = keys in controls.TABLE["EXTRAS"]
    tag: Child = [" ", h("small", "EXTRA")] if extra else None
    return button(
        [picture, name.upper(), tag],
        action,
        f".tool.{name.lower()}",
        aria_label=f"{name}, extra" if extra else name,
        title=f"{name} ({keys_for(page.settings, keys)})",
        data_keys=keys,
        data_silent=True,
    )


def _controls(page: "BloxorzPage", table: Table) -> Node:
    extras = page.save.progress.extras
    swap = button(
        [drawing(_SWAP_ICON), "SWAP"],
        table.swap,
        ".tool.swap",
        aria_label="Swap cubes",
        aria_disabled=not table.state.split,
        data_keys=controls.SWAP,
        data_silent=True,
    )
    return h(
        "div.controls",
        _tool(page, icon("restart"), "Restart", table.restart, controls.RESTART),
        _tool(page, drawing(_MAP_ICON), "Map", partial(page.open_card, "map"), controls.MAP),
        pad(table.steer, controls.ROLL, middle=swap),
        extras.undo and _tool(page, icon("undo"), "Undo", table.undo, controls.UNDO),
        extras.hint and _tool(page, icon("hint"), "Hint", table.hint, controls.HINT),
        # The pad follows a turned board. Keys do not, so this takes them from it.
        page.board.turned
        and h("span", data_keys=tuple(controls.ROLL.values()), data_signal="arrow-key"),
    )


def _route_button(page: "BloxorzPage", table: Table) -> Node:
    label = "SEARCHING…" if page.browser.waiting_on(SEARCH_TIMER) else "BEST ROUTE"
    return button(label, partial(page.watch_best_route, table.state.stage))


def _result(page: "BloxorzPage", table: Table) -> Node:
    session, moves = table.session, table.state.moves
    notes = [counted(moves, "move"), duration(session.elapsed_ms)]
    if "hint" in session.record.marks:
        notes.append("with hints")
    if challenge := table.course.challenge:
        notes = [challenge.verdict(table.state)]
    if page.refusal:
        notes = [page.refusal]
    if page.save.progress.extras.par and moves == session.settings.par:
        verdict = "CLEARED AT PAR"
    else:
        verdict = "A NEW BEST" if table.course.slot in page.new_bests else "STAGE CLEARED"
    label, go_on = _way_on(page, table.course)
    return h(
        "section.result",
        h("h2.heading", verdict),
        h("p", " · ".join(notes)),
        button(label, go_on, ".primary", data_keys="Enter Space", data_autofocus=True),
        h(
            "div.row",
            button("AGAIN", table.restart, data_keys=controls.RESTART),
            _route_button(page, table),
            page.links_button(session.record),
        ),
        aria_label="Result",
    )


def _way_on(page: "BloxorzPage", course: Course) -> tuple[str, Action]:
    if course.number == LAST_STAGE:
        return "FINISH", page.finish
    if course.number:
        return "NEXT STAGE", partial(page.play_stage, course.number + 1)
    if course.level:
        return "NEXT STAGE", partial(page.play_endless, course.level)
    return "DONE", page.step_out
