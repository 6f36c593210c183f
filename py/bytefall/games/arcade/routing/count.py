"""Finds a grid's solutions, up to two, under the game's own rules.

A line may run beside itself, so a search of all ways to fill the grid wanders among countless
wriggles. Most published grids need no such search. Take any way to join the pairs, full or not,
and pull it taut: cut every detour short, and push every bend upward into an empty square while
there is one. If that changed anything, squares are now empty. So where every taut routing fills the
grid, those are all the solutions, and taut routings are far fewer.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import Final

from bytefall.games.arcade.common import Cell
from bytefall.games.arcade.routing.engine import EMPTY, Line, bits_of
from bytefall.games.arcade.routing.sat import Solver
from bytefall.kit.work import Work

EFFORT: Final = 3_000_000  # literals propagated, over both searches

Link = tuple[Cell, Cell]
Routing = tuple[Line, ...]  # the whole line from each bit


def solutions(rows: Sequence[str], effort: int = EFFORT) -> Work[list[Routing]]:
    """None, the only one, or two of many. Raises `OutOfEffort` if it cannot tell."""
    if not _balanced(rows):
        return []
    taut = _Search(rows, effort)
    found = yield from taut.taut_routings()
    if all(_full(rows, routing) for routing in found):
        return found
    return (yield from _Search(rows, taut.solver.effort).full_solutions(2))


def taut_routings(rows: Sequence[str], effort: int) -> Work[list[Routing]]:
    """Up to two. The search also ends at one that leaves squares empty."""
    return _Search(rows, effort).taut_routings()


def routing_of(rows: Sequence[str], lettered: Sequence[str]) -> Work[Routing | None]:
    """The lines of a solution that is given as a letter on every square."""
    letters = _letters(lettered)
    alike = [(one, other) for one, other in _links(letters) if letters[one] == letters[other]]
    if len(alike) == len(letters) - len(bits_of(rows)) // 2:
        routing = _traced(rows, alike)
        joined = all(line[-1] == routing[at ^ 1][0] for at, line in enumerate(routing))
        if joined and _full(rows, routing):
            return routing
    search = _Search(rows, EFFORT)
    for cell, letter in letters.items():
        search.fix(cell, letter)
    found = yield from search.full_solutions(1)
    return found[0] if found else None


def lettered(rows: Sequence[str], routing: Routing) -> tuple[str, ...]:
    grid = [list(row) for row in rows]
    for line in routing:
        for column, row in line:
            grid[row][column] = rows[line[0][1]][line[0][0]]
    return tuple(map("".join, grid))


class _Search:
    """A variable for each link between neighbours, and each square's pair in binary digits."""

    def __init__(self, rows: Sequence[str], effort: int) -> None:
        self.rows = rows
        self.given = _letters(rows)
        self.solver = solver = Solver(effort)
        self.pairs = sorted(set(self.given.values()) - {EMPTY})
        digits = range((len(self.pairs) - 1).bit_length())
        self.links = {link: solver.variable() for link in _links(self.given)}
        self.used = {cell: solver.variable() for cell in self.given}
        self.digits = {cell: [solver.variable() for _ in digits] for cell in self.given}

    def fix(self, cell: Cell, letter: str) -> None:
        self.solver.add([self.used[cell]])
        number = self.pairs.index(letter)
        for place, digit in enumerate(self.digits[cell]):
            self.solver.add([digit if number >> place & 1 else digit ^ 1])

    def full_solutions(self, wanted: int) -> Work[list[Routing]]:
        for used in self.used.values():
            self.solver.add([used])
        yield from self._require(self._rules())
        found: list[Routing] = []
        while len(found) < wanted and (yield from self.solver.solve()):
            drawn = self._drawn()
            routing = _traced(self.rows, drawn)
            if _full(self.rows, routing):
                found.append(routing)
                self._forbid(drawn)
            else:
                on_lines = {cell for line in routing for cell in line}
                for loop in _loops([link for link in drawn if link[0] not in on_lines]):
                    self._forbid(loop)
            yield
        return found

    def taut_routings(self) -> Work[list[Routing]]:
        yield from self._require(self._rules())
        yield from self._require(self._tautness())
        found: list[Routing] = []
        while len(found) < 2 and (yield from self.solver.solve()):
            drawn = self._drawn()
            found.append(_traced(self.rows, drawn))
            if not _full(self.rows, found[-1]):
                break
            self._forbid(drawn)
        return found

    def _require(self, clauses: Iterable[Sequence[int]]) -> Work[None]:
        for number, clause in enumerate(clauses):
            self.solver.add(clause)
            if number % 500 == 0:
                yield

    def _forbid(self, links: Iterable[Link]) -> None:
        self.solver.add([self.links[link] ^ 1 for link in links])

    def _drawn(self) -> list[Link]:
        return [link for link, literal in self.links.items() if self.solver.holds[literal]]

    def _link(self, one: Cell, other: Cell) -> int | None:
        return self.links.get((min(one, other), max(one, other)))

    def _rules(self) -> Iterator[Sequence[int]]:
        for cell, letter in self.given.items():
            if letter != EMPTY:
                self.fix(cell, letter)
        for cell, letter in self.given.items():
            used = self.used[cell]
            links = [self._link(cell, side) for side in _beside(cell)]
            sides = [link for link in links if link is not None]
            yield from ((side ^ 1, used) for side in sides)
            wanted = 2 if letter == EMPTY else 1
            for too_many in combinations(sides, wanted + 1):
                yield [side ^ 1 for side in too_many]
            for enough in combinations(sides, len(sides) - wanted + 1):
                yield [used ^ 1, *enough]
        for (cell, neighbour), link in self.links.items():
            for one, other in zip(self.digits[cell], self.digits[neighbour], strict=True):
                yield link ^ 1, one ^ 1, other
                yield link ^ 1, one, other ^ 1

    def _tautness(self) -> Iterator[Sequence[int]]:
        for column, row in self.given:
            around = self._arms((column, row), 1, 1) + self._arms((column + 1, row + 1), -1, -1)
            for u_turn in combinations(around, 3):
                yield [link ^ 1 for link in u_turn]
        for across, down in product((-1, 1), repeat=2):
            yield from self._bends(across, down)

    def _bends(self, across: int, down: int) -> Iterator[Sequence[int]]:
        """Inside a bend lies a bit or the same bend. Below one, an empty square will do."""
        bends = {cell: self.solver.variable() for cell in self.given if self.given[cell] == EMPTY}
        for (column, row), bend in bends.items():
            arms = self._arms((column, row), across, down)
            if len(arms) < 2:
                yield [bend ^ 1]
                continue
            yield from ((bend ^ 1, arm) for arm in arms)
            yield [bend, *(arm ^ 1 for arm in arms)]
            inside = (column + across, row + down)
            if inside in bends:
                yield [bend ^ 1, bends[inside], *([self.used[inside] ^ 1] if down > 0 else [])]

    def _arms(self, cell: Cell, across: int, down: int) -> list[int]:
        column, row = cell
        links = (self._link(cell, (column + across, row)), self._link(cell, (column, row + down)))
        return [link for link in links if link is not None]


def _letters(rows: Sequence[str]) -> dict[Cell, str]:
    return {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}


def _beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    column, row = cell
    return (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)


def _links(cells: dict[Cell, str]) -> list[Link]:
    return [(cell, side) for cell in cells for side in _beside(cell)[1::2] if side in cells]


def _balanced(rows: Sequence[str]) -> bool:
    """On a chessboard, a line's ends decide how many more light squares it covers than dark."""
    surplus = sum(-1 if (column + row) % 2 else 1 for column, row in bits_of(rows))
    return surplus == 2 * (len(rows) * len(rows[0]) % 2)


def _full(rows: Sequence[str], routing: Routing) -> bool:
    return len({cell for line in routing for cell in line}) == len(rows) * len(rows[0])


def _neighbours(links: Iterable[Link]) -> dict[Cell, list[Cell]]:
    neighbours: dict[Cell, list[Cell]] = {}
    for one, other in links:
        neighbours.setdefault(one, []).append(other)
        neighbours.setdefault(other, []).append(one)
    return neighbours


def _walk(start: Cell, neighbours: dict[Cell, list[Cell]]) -> Line:
    visited = {start: None}
    cell = start
    while onward := [side for side in neighbours.get(cell, ()) if side not in visited]:
        cell = onward[0]
        visited[cell] = None
    return tuple(visited)


def _traced(rows: Sequence[str], links: Iterable[Link]) -> Routing:
    neighbours = _neighbours(links)
    return tuple(_walk(bit, neighbours) for bit in bits_of(rows))


def _loops(links: list[Link]) -> Iterator[list[Link]]:
    while links:
        loop = set(_walk(links[0][0], _neighbours(links)))
        yield [link for link in links if link[0] in loop]
        links = [link for link in links if link[0] not in loop]
