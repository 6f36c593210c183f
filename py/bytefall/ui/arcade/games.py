"""The seven games, in the menu's order. A game is one row here, and one board."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, NamedTuple

from bytefall.career.arcade.scoring import PICTURES, SCORE, TIME, TRIES, Flawless, Measure, Peak
from bytefall.career.today.catalog import DAILIES
from bytefall.games.arcade.checksum import dealer as checksum_dealer
from bytefall.games.arcade.checksum import engine as checksum
from bytefall.games.arcade.checksum import hints as checksum_hints
from bytefall.games.arcade.codebreaker import dealer as codebreaker_dealer
from bytefall.games.arcade.codebreaker import engine as codebreaker
from bytefall.games.arcade.codebreaker import hints as codebreaker_hints
from bytefall.games.arcade.common import Hint, Size
from bytefall.games.arcade.decode import dealer as decode_dealer
from bytefall.games.arcade.decode import engine as decode
from bytefall.games.arcade.decode import hints as decode_hints
from bytefall.games.arcade.defrag import dealer as defrag_dealer
from bytefall.games.arcade.defrag import engine as defrag
from bytefall.games.arcade.defrag import hints as defrag_hints
from bytefall.games.arcade.defrag import review as defrag_review
from bytefall.games.arcade.merge import dealer as merge_dealer
from bytefall.games.arcade.merge import engine as merge
from bytefall.games.arcade.merge import hints as merge_hints
from bytefall.games.arcade.merge import review as merge_review
from bytefall.games.arcade.merge.board import label
from bytefall.games.arcade.review import Review, Turn
from bytefall.games.arcade.routing import dealer as routing_dealer
from bytefall.games.arcade.routing import engine as routing
from bytefall.games.arcade.routing import hints as routing_hints
from bytefall.games.arcade.trace import dealer as trace_dealer
from bytefall.games.arcade.trace import engine as trace
from bytefall.games.arcade.trace import hints as trace_hints
from bytefall.games.arcade.trace import review as trace_review
from bytefall.games.rules import Rules
from bytefall.kit.words import counted
from bytefall.kit.work import Work
from bytefall.ui.arcade.board import Board
from bytefall.ui.arcade.boards.checksum import ChecksumBoard
from bytefall.ui.arcade.boards.codebreaker import CodebreakerBoard, pips_as_squares
from bytefall.ui.arcade.boards.decode import DecodeBoard
from bytefall.ui.arcade.boards.defrag import DefragBoard
from bytefall.ui.arcade.boards.merge import MergeBoard
from bytefall.ui.arcade.boards.routing import RoutingBoard
from bytefall.ui.arcade.boards.trace import TraceBoard
from bytefall.ui.arcade.sizes import Sizes, in_words


class Game(NamedTuple):
    rules: Rules[Any, Any, Any]
    deal: Callable[..., Work[Any]]  # takes a level, a seed and, if it has `sizes`, one of them
    hint: Callable[[Any], Work[Hint]]
    board: type[Board[Any, Any]]
    title: str
    motto: str
    modes: Mapping[str, str]  # with a few words on each; the menu starts on `first_mode`
    measure: Measure
    endings: Mapping[str, str]  # by status
    first_mode: str = "normal"
    sizes: Sizes = Sizes()
    can_undo: bool = True
    timed_at_once: bool = False  # otherwise the clock waits for the first move
    preview_moves: int = 100
    peak: Peak | None = None
    flawless: Flawless | None = None
    score_so_far: Callable[[Any], int] | None = None  # what it would count if it ended now
    review: Callable[[Iterable[Turn[Any]]], Work[Review]] | None = None
    squares: Callable[[Any], str] | None = None  # what SHARE draws, in place of a progress bar

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def known_as(self) -> str:
        """Its everyday name."""
        return DAILIES[self.name].known_as.lower()

    @property
    def is_logic(self) -> bool:
        """Whether its puzzles are solved step by step, against the clock."""
        return self.measure is TIME

    def has_review(self, ending: Any) -> bool:
        """A puzzle that was solved leaves nothing to say."""
        reviewed = ("lost",) if self.is_logic else ("lost", "won")
        return self.review is not None and ending.status in reviewed

    def about(self, mode: str, size: Size | None = None) -> str:
        size = size or self.sizes.usual.get(mode)
        return f"{in_words(size)}: {self.modes[mode]}" if size else self.modes[mode]

    def ending(self, status: str, revealed: str) -> str:
        """Such as DECODED: OWL. Empty while the game goes on."""
        words = self.endings.get(status, "")
        return f"{words}: {revealed}" if revealed else words


_GAMES: Final = (
    Game(
        codebreaker.RULES,
        codebreaker_dealer.deal,
        codebreaker_hints.hint,
        CodebreakerBoard,
        "CODEBREAKER",
        "Work out the hidden code from its pips.",
        {
            "easy": "4 different bits from 1 to 6",
            "normal": "4 bits from 1 to 7, repeats allowed",
            "hard": "5 bits from 1 to 8, and only 9 tries",
        },
        TRIES,
        {"won": "CODE CRACKED", "lost": "LOCKED OUT"},
        can_undo=False,  # the pips of a try cannot be unseen
        squares=pips_as_squares,
    ),
    Game(
        trace.RULES,
        trace_dealer.deal,
        trace_hints.hint,
        TraceBoard,
        "TRACE",
        "Open every safe block. Never guess.",
        {
            "easy": "one number at a time",
            "normal": "weigh two numbers together",
            "hard": "weigh three numbers together",
            "expert": "weigh four numbers, or count what is left",
        },
        TIME,
        {"won": "SECTOR CLEAN", "lost": "INFECTED"},
        sizes=Sizes(
            {level: Size(*shape[:2]) for level, shape in trace.SHAPES.items()},
            trace_dealer.SIZES,
            lambda state: Size(*state.size[:2]),
        ),
        review=trace_review.review,
        flawless=Flawless("NO FLAGS", lambda session: trace.FLAG not in session.record.moves),
    ),
    Game(
        merge.RULES,
        merge_dealer.deal,
        merge_hints.hint,
        MergeBoard,
        "MERGE",
        "Slide equal bits together, up to a QWORD.",
        {
            "easy": "No encrypted blocks",
            "normal": "A block every 10 moves, 2 at most",
            "hard": "A block every 4 moves, 4 at most",
        },
        SCORE,
        {"lost": "MEMORY FULL"},
        preview_moves=30,
        review=merge_review.review,
        score_so_far=lambda state: state.score,
        peak=Peak("TOP BIT", lambda state: state.top_rank, label),
    ),
    Game(
        checksum.RULES,
        checksum_dealer.deal,
        checksum_hints.hint,
        ChecksumBoard,
        "CHECKSUM",
        "1 to 9, once in each row, column and box.",
        {
            "easy": "Some square always has one number left",
            "normal": "Find the one place for a number",
            "hard": "Locked candidates, pairs and X-wings",
            "expert": "Triples, fish and wings",
        },
        TIME,
        {"won": "CHECKSUM VALID"},
        timed_at_once=True,
        flawless=Flawless("FIRST CONFIRM", lambda session: session.state.failures == 0),
    ),
    Game(
        defrag.RULES,
        defrag_dealer.deal,
        defrag_hints.hint,
        DefragBoard,
        "DEFRAG",
        "Swap bits into groups of four or more.",
        {
            level: f"{rule.encrypted} encrypted, {counted(rule.infected, 'infected bit')}"
            for level, rule in defrag.DIFFICULTIES.items()
        },
        SCORE,
        {"won": "DEFRAGMENTED", "lost": "TARGET MISSED"},
        preview_moves=9,
        review=defrag_review.review,
        score_so_far=lambda state: defrag.ending(state).score,
        peak=Peak("LONGEST CHAIN", lambda state: state.best_chain, "×{}".format),
        flawless=Flawless("NO INFECTION", lambda session: not session.state.infected),
    ),
    Game(
        decode.RULES,
        decode_dealer.deal,
        decode_hints.hint,
        DecodeBoard,
        "DECODE",
        "Fill in a picture from its number clues.",
        {
            PICTURES: "Drawn pictures, to collect",
            "easy": "overlaps and counting",
            "normal": "tie runs to filled squares",
            "hard": "try every place for a run",
            "expert": "try a square, and follow it to a clash",
        },
        TIME,
        {"won": "DECODED"},
        first_mode=PICTURES,
        sizes=Sizes(
            {level: recipe.size for level, recipe in decode_dealer.RECIPES.items()},
            decode_dealer.SIZES,
            lambda state: Size(len(state.rows[0]), len(state.rows)),
        ),
    ),
    Game(
        routing.RULES,
        routing_dealer.deal,
        routing_hints.hint,
        RoutingBoard,
        "ROUTING",
        "Join every pair and fill the grid.",
        {
            "easy": "every step is forced",
            "normal": "look one step ahead",
            "hard": "follow a chain of steps ahead",
            "expert": "few long lines: work in from the corners",
        },
        TIME,
        {"won": "ALL ROUTED"},
        sizes=Sizes(routing_dealer.USUAL_SIZES, routing_dealer.SIZES, lambda state: state.size),
        flawless=Flawless("PERFECT ROUTE", lambda session: session.state.perfect),
    ),
)

GAMES: Final = {game.name: game for game in _GAMES}
