"""The thirteen dailies, in the order that TODAY lists them."""

from typing import Final, Literal, NamedTuple

from bytefall.kit.calendar import date_of

# Only a score is better for being higher, and only a score counts without a win.
Measure = Literal["score", "tries", "time", "moves"]


class DailyGame(NamedTuple):
    name: str  # as its slot and its seed have it
    page: str
    title: str
    known_as: str
    measure: Measure

    @property
    def fragment(self) -> str:
        paths = {"bytefall": f"play/daily/{self.name}", "arcade": f"play/{self.name}/daily"}
        return paths.get(self.page, "daily")

    def link(self, day: int) -> str:
        """From the site's folder."""
        return f"{self.page}.html#{self.fragment}/{date_of(day)}"


_DAILIES: Final = (
    DailyGame("decrypt", "bytefall", "DECRYPT", "ByteFall, 40 bits", "score"),
    DailyGame("puzzle", "bytefall", "PUZZLE", "ByteFall puzzle", "tries"),
    DailyGame("blitz", "bytefall", "BLITZ", "ByteFall, 1 minute", "score"),
    DailyGame("breach", "bytefall", "BREACH", "ByteFall, layers", "score"),
    DailyGame("codebreaker", "arcade", "CODEBREAKER", "Mastermind", "tries"),
    DailyGame("trace", "arcade", "TRACE", "Minesweeper", "time"),
    DailyGame("merge", "arcade", "MERGE", "2048", "score"),
    DailyGame("checksum", "arcade", "CHECKSUM", "Sudoku", "time"),
    DailyGame("defrag", "arcade", "DEFRAG", "Match four", "score"),
    DailyGame("decode", "arcade", "DECODE", "Nonogram", "time"),
    DailyGame("routing", "arcade", "ROUTING", "Numberlink", "time"),
    DailyGame("bloxorz", "bloxorz", "BLOXORZ", "Rolling block", "moves"),
    DailyGame("tron", "tron", "TRONSOLITARE", "Snake", "score"),
)
DAILIES: Final = {daily.name: daily for daily in _DAILIES}
