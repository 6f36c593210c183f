"""Replay links: a whole record in the fragment of its game's page."""

from typing import Any, Final

from bytefall.kit import codes
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.play.record import MAX_SEED_LENGTH, Record, is_seed
from bytefall.play.registry import GAMES
from bytefall.play.session import Session

REPLAY_PREFIX: Final = "replay/"
MAX_RECORD_BYTES: Final = 256 * 1024
_FORMAT: Final = "1"


def replay_link(record: Record, site: str = "") -> str:
    """`site` is the address of the site's folder; without it the link is relative."""
    code = codes.pack(to_plain(record))
    return f"{site}{GAMES[record.game].page}#{REPLAY_PREFIX}{_FORMAT}/{code}"


def read_replay(fragment: str) -> Record:
    """The record in a link's fragment. Its moves are not checked until it is replayed."""
    if not fragment.startswith(REPLAY_PREFIX):
        raise BadInput(f"this is not a replay link: it has no #{REPLAY_PREFIX}")
    link_format, _, code = fragment.removeprefix(REPLAY_PREFIX).partition("/")
    if link_format.isdigit() and link_format != _FORMAT and code:
        raise BadInput("this link comes from a newer release; update the site to open it")
    if link_format != _FORMAT:
        raise BadInput("this link is cut short or altered")
    record = from_plain(Record, codes.unpack(code, "this link", MAX_RECORD_BYTES), "the replay")
    if record.game not in GAMES:
        raise BadInput("this link is for a game that this release does not have")
    if not record.seed.isprintable():
        raise BadInput("this link has a seed that is not text")
    return record


def read_seed(text: str) -> str:
    """The seed at the end of a link. The address bar escapes letters beyond ASCII."""
    first, *escapes = text.split("%")
    try:
        raw = first.encode() + b"".join(bytes.fromhex(e[:2]) + e[2:].encode() for e in escapes)
        seed = raw.decode()
    except ValueError:
        seed = ""
    if not is_seed(seed):
        raise BadInput(f"a seed is up to {MAX_SEED_LENGTH} letters and digits")
    return seed


def game_state(session: Session[Any, Any, Any], site: str = "") -> dict[str, Any]:
    """What `window.gameState()` returns and `bytefall replay` prints."""
    link = replay_link(session.record, site)
    # VS has rules of its own, but to a player it is a mode of ByteFall.
    game = session.record.game.removesuffix("-vs")
    return {"game": game, **session.summary._asdict(), "link": link}
