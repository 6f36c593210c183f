"""PUZZLE on the menu: the three sets, and the PUZZLES card."""

from functools import partial

from bytefall.career.drop.puzzles import Puzzle, is_open, solved_in
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.launcher import Launcher, Offer
from bytefall.ui.drop.widgets.chips import bar
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h


def link_to(puzzle: Puzzle) -> str:
    return f"play/puzzle/{puzzle.set_name}/{puzzle.number}"


def slot_of(career: DropCareer, puzzle: Puzzle) -> str:
    return career.slot_of(link_to(puzzle))


def play_puzzle(career: DropCareer, launcher: Launcher, puzzle: Puzzle) -> None:
    launcher.play_at(link_to(puzzle), slot_of(career, puzzle))


def offer(career: DropCareer) -> Offer:
    puzzle = _current(career)
    solved = solved_in(career.now, puzzle.set_name)
    return Offer(
        link_to(puzzle), slot_of(career, puzzle), "PLAY", ("SOLVED", f"{solved}/{SET_LENGTH}")
    )


def options(shell: Shell, career: DropCareer) -> Child:
    words = f"UP NEXT: {_current(career).number}"
    up_next = h("span.up-next", f"// {words}", aria_hidden=True)
    return [
        _sets(career),
        button(["PUZZLES", up_next], partial(show_list, shell, career), aria_description=words),
    ]


def show_list(shell: Shell, career: DropCareer) -> None:
    shell.router.open_card("puzzles")
    shell.browser.view.reveal(f"puzzle-{_current(career).number}")


def puzzles_card(shell: Shell, career: DropCareer, launcher: Launcher) -> Node:
    set_name, current = career.now.puzzle_set, _current(career)
    tiles = [
        _tile(shell, career, launcher, Puzzle(set_name, at + 1), current)
        for at in range(SET_LENGTH)
    ]
    return screen(
        "puzzles",
        h(
            "header.bar",
            icon_button("back", "Back", shell.router.back, data_keys="Escape"),
            wordmark(),
            h(
                "p.mode-line",
                shell.feedback.refusal or "// PUZZLES",
                data_warning=bool(shell.feedback.refusal),
            ),
        ),
        _sets(career),
        h("div.scroller", h("div.puzzle-tiles", tiles), key=set_name),
    )


def _current(career: DropCareer) -> Puzzle:
    """The last puzzle left under way in the chosen set, or else the first unsolved one."""
    set_name = career.now.puzzle_set
    unsolved = Puzzle(set_name, min(SET_LENGTH, solved_in(career.now, set_name) + 1))
    opened = (Puzzle(set_name, at + 1) for at in range(unsolved.number))
    by_slot = {slot_of(career, puzzle): puzzle for puzzle in opened}
    begun = [slot for slot in career.save.games if slot in by_slot and career.save.under_way(slot)]
    return by_slot[begun[-1]] if begun else unsolved


def _sets(career: DropCareer) -> Node:
    def pick(set_name: DifficultyName) -> None:
        career.update(puzzle_set=set_name)

    labels: dict[DifficultyName, Child] = {
        name: h("span.set-label", name.upper(), bar(solved_in(career.now, name), SET_LENGTH))
        for name in DIFFICULTIES
    }
    return choice("Set", labels, career.now.puzzle_set, pick)


def _tile(
    shell: Shell, career: DropCareer, launcher: Launcher, puzzle: Puzzle, current: Puzzle
) -> Node:
    solved = solved_in(career.now, puzzle.set_name)
    done, locked = puzzle.number <= solved, not (career.previewing or is_open(career.now, puzzle))
    note = ", solved" if done else ", locked" if locked else ""
    action = partial(play_puzzle, career, launcher, puzzle)
    return button(
        [puzzle.number, icon("check" if done else "lock") if note else None],
        partial(shell.feedback.refuse, f"SOLVE PUZZLE {solved + 1} FIRST") if locked else action,
        f"#puzzle-{puzzle.number}" + (".primary" if puzzle == current else ""),
        aria_label=f"Puzzle {puzzle.number}{note}",
        aria_disabled=locked or None,
        data_autofocus=puzzle == current,
    )
