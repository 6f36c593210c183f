"""A song as it is written: its parts, its sections and their order. Lines are in `notation`."""

from typing import NamedTuple


class Part(NamedTuple):
    """One instrument, on a channel of its own."""

    instrument: str
    line: str = ""  # played in every section that gives it no other
    low: str = "G3"  # the lowest root of a figure
    db: float = 0
    layer: int = 0  # the stack's height, up to 3, at which it joins
    pan: float | tuple[float, ...] = 0  # from -1, left, to 1; several are taken in turn
    keyboard: bool = False  # low notes to the left, high ones to the right
    drifts: bool = False  # each note crosses to the other side
    echo: float = 0
    room: float = 0
    gate: float = 0.92  # how much of its length a note sounds for
    strum: int = 0  # ticks between the notes of a chord
    fill: str = ""  # in place of a figure's last bar in each section
    doubles: str = ""  # another part, whose line it plays
    harmony: bool = False  # doubles on the chord's next tone down
    shift: int = 0  # semitones


class Section(NamedTuple):
    chords: str
    lines: dict[str, str]
    only: tuple[str, ...] = ()  # these parts play, besides those that have a line here
    without: tuple[str, ...] = ()
    feel: str = ""  # for whoever dances to it
    transpose: int = 0

    def line_of(self, name: str, parts: dict[str, Part]) -> str:
        if name in self.lines:
            return self.lines[name]
        if name in self.without or (self.only and name not in self.only):
            return ""
        part = parts[name]
        return self.line_of(part.doubles, parts) if part.doubles else part.line


def section(
    chords: str, *, only: str = "", without: str = "", feel: str = "", **lines: str
) -> Section:
    return Section(chords, lines, tuple(only.split()), tuple(without.split()), feel)


class Echo(NamedTuple):
    beats: float = 0.75
    feedback: float = 0.35
    ping_pong: bool = False


class Song(NamedTuple):
    title: str
    style: str
    key: str
    tempo: int  # beats a minute; in 6/8 a beat is a dotted quarter
    parts: dict[str, Part]
    sections: dict[str, Section]
    form: str  # the sections in order; it goes round from the repeat sign, |:
    db: float = 0  # brings it to the loudness of the others
    meter: str = "4/4"
    swing: tuple[str, float] | None = None  # a note value, and the first one's share of each pair
    top_tempo: int = 0  # reached when the stack is at its highest
    echo: Echo = Echo()
    room_seconds: float = 1.6
