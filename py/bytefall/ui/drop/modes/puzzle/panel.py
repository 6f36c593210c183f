"""PUZZLE on the menu: the three sets, and the PUZZLES card."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.drop.puzzles import Puzzle, is_open, solved_in
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.ui.drop.widgets.chips import bar
from bytefall.ui.drop.launcher import Offer
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def link_to(puzzle: Puzzle) -> str:
    return f"play/puzzle/{puzzle.set_name}/{puzzle.number}"


def slot_of(page: "DropPage", puzzle: Puzzle) -> str:
    return page.slot_of(link_to(puzzle))


def play_puzzle(page: "DropPage", puzzle: Puzzle) -> None:
    page.play_at(link_to(puzzle), slot_of(page, puzzle))


def offer(page: "DropPage") -> Offer:
    puzzle = _current(page)
    solved = solved_in(page.profile, puzzle.set_name)
    return Offer(
        link_to(puzzle), slot_of(page, puzzle), "PLAY", ("SOLVED", f"{solved}/{SET_LENGTH}")
    )


def options(page: "DropPage") -> Child:
    words = f"UP NEXT: {_current(page).number}"
    up_next = h("span.up-next", f"// {words}", aria_hidden=True)
    return [
        _sets(page),
        button(["PUZZLES", up_next], partial(show_list, page), aria_description=words),
    ]


def show_list(page: "DropPage") -> None:
    page.open_card("puzzles")
    page.browser.view.reveal(f"puzzle-{_current(page).number}")


def puzzles_card(page: "DropPage") -> Node:
    set_name, current = page.profile.puzzle_set, _current(page)
    tiles = [_tile(page, Puzzle(set_name, at + 1), current) for at in range(SET_LENGTH)]
    return screen(
        "puzzles",
        h(
            "header.bar",
            icon_button("back", "Back", page.back, data_keys="Escape"),
            wordmark(),
            h("p.mode-line", page.refusal or "// PUZZLES", data_warning=bool(page.refusal)),
        ),
        _sets(page),
        h("div.scroller", h("div.puzzle-tiles", tiles), key=set_name),
    )


def _current(page: "DropPage") -> Puzzle:
    """The last puzzle left under way in the chosen set, or else the first unsolved one."""
    set_name = page.profile.puzzle_set
    unsolved = Puzzle(set_name, min(SET_LENGTH, solved_in(page.profile, set_name) + 1))
    opened = (Puzzle(set_name, at + 1) for at in range(unsolved.number))
    by_slot = {slot_of(page, puzzle): puzzle for puzzle in opened}
    begun = [slot for slot in page.save.games if slot in by_slot and page.save.under_way(slot)]
    return by_slot[begun[-1]] if begun else unsolved


def _sets(page: "DropPage") -> Node:
    def pick(set_name: DifficultyName) -> None:
        page.profile = page.profile._replace(puzzle_set=set_name)

    labels: dict[DifficultyName, Child] = {
        name: h("span.set-label", name.upper(), bar(solved_in(page.profile, name), SET_LENGTH))
        for name in DIFFICULTIES
    }
    return choice("Set", labels, page.profile.puzzle_set, pick)


def _tile(page: "DropPage", puzzle: Puzzle, current: Puzzle) -> Node:
    solved = solved_in(page.profile, puzzle.set_name)
    done, locked = puzzle.number <= solved, not (page.previewing or is_open(page.profile, puzzle))
    note = ", solved" if done else ", locked" if locked else ""
    action = partial(play_puzzle, page, puzzle)
    return button(
        [puzzle.number, icon("check" if done else "lock") if note else None],
        partial(page.refuse, f"SOLVE PUZZLE {solved + 1} FIRST") if locked else action,
        f"#puzzle-{puzzle.number}" + (".primary" if puzzle == current else ""),
        aria_label=f"Puzzle {puzzle.number}{note}",
        aria_disabled=locked or None,
        data_autofocus=puzzle == current,
    )
