"""Replay and challenge links: a whole record in the fragment of its game's page."""

from typing import Any, Final, TypeVar

from bytefall.kit import codes
from bytefall.kit.errors import BadInput, FromNewerRelease
from bytefall.kit.plain import from_plain, to_plain
from bytefall.play.record import MAX_SEED_LENGTH, Record, is_seed
from bytefall.play.registry import GAMES
from bytefall.play.session import Session

T = TypeVar("T")

REPLAY: Final = "replay"
CHALLENGE: Final = "challenge"
RALLY: Final = "rally"
RESUME: Final = "resume"  # then the slot of one of the player's own games
MAX_RECORD_BYTES: Final = 256 * 1024
_FORMAT: Final = "1"
_CUT_SHORT: Final = "this link is cut short; ask for it again, and copy all of it"
_ALTERED: Final = "this link has been altered"
_NEWER: Final = "this link comes from a newer release; update the site to open it"


def code_of(record: Record) -> str:
    """The end of its links."""
    return packed(to_plain(record))


def packed(data: object) -> str:
    """The length tells a link that was cut short from one that was altered."""
    code = codes.pack(data)
    return f"{_FORMAT}/{len(code)}/{code}"


def replay_link(record: Record, site: str = "") -> str:
    """`site` is the address of the site's folder; without it the link is relative."""
    return f"{site}{GAMES[record.game].page}#{REPLAY}/{code_of(record)}"


def challenge_link(record: Record, site: str = "") -> str:
    return f"{site}{GAMES[record.game].page}#{CHALLENGE}/{code_of(record)}"


def holds_a_record(fragment: str) -> bool:
    """Whether it is a replay's, a challenge's or a rally's, or what is left of one."""
    kind, slash, _ = fragment.partition("/")
    if slash:
        return kind in (REPLAY, CHALLENGE, RALLY)
    return bool(kind) and any(whole.startswith(kind) for whole in (REPLAY, CHALLENGE, RALLY))


def altered(fault: BadInput) -> BadInput:
    """For a link that is whole, but that no game of this release could have written."""
    return fault if isinstance(fault, FromNewerRelease) else BadInput(f"{_ALTERED}: {fault}")


def read_replay(fragment: str) -> Record:
    """The record in either kind of link. Its moves are not checked until it is replayed."""
    if not holds_a_record(fragment):
        raise BadInput(f"this is not a replay link: it has no #{REPLAY}/")
    if fragment.startswith(RALLY):
        raise BadInput("this is a rally's link, which only the site can open")
    return read_code(fragment.partition("/")[2])


def read_code(code: str) -> Record:
    return check_record(unpacked(Record, code))


def unpacked(kind: type[T], code: str, records: int = 1) -> T:
    letters, is_short = _packed_part(code)
    try:
        data = codes.unpack(letters, "this link", records * MAX_RECORD_BYTES)
    except codes.Damaged:
        raise BadInput(_CUT_SHORT if is_short else _ALTERED) from None
    try:
        return from_plain(kind, data, "the replay")
    except BadInput as fault:
        raise altered(fault) from None


def check_record(record: Record) -> Record:
    if record.game not in GAMES:
        raise FromNewerRelease(_NEWER)
    if not record.seed.isprintable():
        raise BadInput(f"{_ALTERED}: its seed is not text")
    return record


def _packed_part(code: str) -> tuple[str, bool]:
    """And whether it is shorter than it says."""
    link_format, _, rest = codes.tidy(code).partition("/")
    length, _, letters = rest.partition("/")
    if link_format.isdecimal() and link_format.lstrip("0") not in ("", _FORMAT):
        raise FromNewerRelease(_NEWER)
    if link_format not in ("", _FORMAT) or (rest and not length.isdecimal()):
        raise BadInput(_ALTERED)
    # As a float, since `int` refuses a number of thousands of digits.
    if not letters or len(letters) + codes.MOST_LEFT_OUT < float(length):
        raise BadInput(_CUT_SHORT)
    if len(letters) > float(length):
        raise BadInput(_ALTERED)
    return letters, len(letters) < float(length)


def read_seed(text: str) -> str:
    """The seed at the end of a link that has been through `codes.trim`."""
    if not is_seed(text):
        raise BadInput(f"a seed is up to {MAX_SEED_LENGTH} letters and digits")
    return text


def game_state(session: Session[Any, Any, Any], site: str = "") -> dict[str, Any]:
    """What `window.gameState()` returns and `bytefall replay` prints."""
    link = replay_link(session.record, site)
    game = GAMES[session.record.game].mode_of or session.record.game
    return {"game": game, **session.summary._asdict(), "link": link}
