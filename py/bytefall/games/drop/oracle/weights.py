"""The files that hold ORACLE's networks, and what their numbers stand for."""

import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final, Literal

NetworkName = Literal["risk", "points", "breach", "match"]

SEARCHES: Final[dict[NetworkName, str]] = {
    "risk": "safety",
    "points": "points",
    "breach": "points",
    "match": "match",
}
NETWORKS: Final = Path(__file__).with_name("networks")
ONE: Final = 2048  # a weight of 1
STORED_ZERO: Final = 0x8080  # added to each weight in a file: most then have the same high byte
RISK_BIAS: Final = -2.0  # the log-odds of a trace when no unit fires
POINTS: Final = 512  # what an output of 1 is worth, in a network for points
DROP_POINTS: Final = 48  # of each drop left, when no unit fires


def weights_file(name: NetworkName, size: int) -> Path:
    return NETWORKS / f"{name}-{size}x{size}.bin"


def read_weights(name: NetworkName, size: int) -> bytes:
    """Each bank's near rows and then its wide ones, as runs of unsigned 16-bit integers."""
    # In the browser each file is in the archive of the search that uses it, so that one's loader
    # reads it.
    search: Any = find_spec(f"{__package__}.{SEARCHES[name]}")
    path = Path(search.origin).parent / weights_file(name, size).relative_to(NETWORKS.parent)
    halves = zlib.decompress(search.loader.get_data(str(path)))
    weights, count = bytearray(len(halves)), len(halves) // 2
    weights[::2], weights[1::2] = halves[:count], halves[count:]
    return bytes(weights)


def packed(weights: bytes) -> bytes:
    """As a file holds them. The low bytes go before the high ones, so that they compress well."""
    compressor = zlib.compressobj(level=9, memLevel=9, strategy=zlib.Z_FILTERED)
    return compressor.compress(weights[::2] + weights[1::2]) + compressor.flush()
