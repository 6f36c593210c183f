"""Work in progress on the dev pages. It is no part of a backup: each tool has its EXPORT."""

from typing import Final, NamedTuple

from bytefall.career.shared.save_format import SaveKind


class Drafts(NamedTuple):
    mixes: dict[str, dict[str, dict[str, tuple[int, ...]]]] = {}  # by track, output and part
    animation: str = ""  # as the frame editor exports it


SAVE: Final = SaveKind("dev", "Dev pages", Drafts, lambda drafts: f"{len(drafts.mixes)} mixes")
