"""A day's result, as text to share and as bars on screen. Neither names a bit or a column."""

from functools import partial
from typing import Final

from bytefall.career.drop import dailies
from bytefall.career.drop.dailies import TOP_MARK
from bytefall.career.drop.profile import DailyResult, Profile
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName
from bytefall.games.drop.modes import MODES
from bytefall.kit.calendar import date_of
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.modes.daily.places import link_to
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node, h

_DARK: Final = "\N{BLACK LARGE SQUARE}"
_GREEN: Final = "\N{LARGE GREEN SQUARE}"
_YELLOW: Final = "\N{LARGE YELLOW SQUARE}"
_BY_CHAIN: Final = (
    f"{_DARK}{_GREEN}{_YELLOW}\N{LARGE ORANGE SQUARE}\N{LARGE RED SQUARE}\N{LARGE PURPLE SQUARE}"
)
_ROW: Final = 10
_MOST_DROPS: Final = 80


def can_share(profile: Profile, name: DailyName, day: int) -> bool:
    settled = dailies.standing(profile, name, day) in ("won", "lost")
    return settled and dailies.result_of(profile, name, day) is not None


def share_button(
    shell: Shell, career: DropCareer, name: DailyName, day: int, selector: str = ".accent"
) -> Node:
    text = partial(share_text, career.now, name, day, shell.browser.surroundings.site)
    return shell.clipboard.button("SHARE", text, share=True, selector=selector)


def share_text(profile: Profile, name: DailyName, day: int, site: str) -> str:
    record, mode = dailies.result_of(profile, name, day) or DailyResult(), MODES[DAILIES[name]]
    if mode.puzzle:
        solved = record.ending == mode.ending
        facts = [f"SOLVED {record.tries}/{OFFICIAL_TRIES}" if solved else f"X/{OFFICIAL_TRIES}"]
        rows = [_try_row(mark) for mark in _marks(record)]
    else:
        facts = [f"{record.score:,}", record.ending or "QUIT"]
        squares = "".join(_BY_CHAIN[mark] for mark in _marks(record))
        rows = [squares[at : at + _ROW] for at in range(0, len(squares), _ROW)]
    if (wins := dailies.record_of(profile, name).won.length_at(day)) > 1:
        facts.append(f"{wins} WINS IN A ROW")
    title = f"ByteFall {mode.label} {date_of(day).isoformat()}"
    return "\n".join(
        [title, " // ".join(facts), *rows, f"{site}bytefall.html#{link_to(name)}/{date_of(day)}"]
    )


def trail_view(record: DailyResult, name: DailyName) -> Node:
    """The same marks as the shared grid, told by height so that they need no colour."""
    about = "How far each try got" if MODES[DAILIES[name]].puzzle else "The chain of each drop"
    marks = _marks(record)
    bars = [h("span", style={"--mark": str(mark)}, data_lit=mark > 1) for mark in marks]
    return h("div.trail", bars, role="img", aria_label=f"{about}: {', '.join(map(str, marks))}")


def _marks(record: DailyResult) -> list[int]:
    known = {str(mark): mark for mark in range(TOP_MARK + 1)}
    return [known.get(digit, 0) for digit in record.trail[:_MOST_DROPS]]


def _try_row(fifths: int) -> str:
    return ((_GREEN if fifths == TOP_MARK else _YELLOW) * fifths).ljust(TOP_MARK, _DARK)
