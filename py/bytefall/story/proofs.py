"""What the build checks of the texts, so that a slip of the pen never reaches a player."""

from collections.abc import Iterator, Mapping
from typing import Final

from bytefall.games.drop.story_keys import CHAPTERS, INTRODUCES, SEASONS, Season
from bytefall.kit.errors import BadInput
from bytefall.story.library import ASIDES, INFORMANT, NAMED_FROM, SEASON_SCRIPTS, TEXTS
from bytefall.story.script import Piece, Script, read_script

LONGEST_PIECE: Final = 900  # letters
_MESSAGES: Final = ("im", "email", "call", "voicemail")
_NAMES: Final = (*SEASON_SCRIPTS.values(), "between", "inbox")


def read_texts() -> dict[str, str]:
    """Every text, by the name of its script."""
    try:
        return {name: (TEXTS / f"{name}.txt").read_text("utf-8-sig") for name in _NAMES}
    except (OSError, UnicodeDecodeError) as fault:
        raise BadInput(f"a story text cannot be read as UTF-8: {fault}") from None


def check_texts(texts: Mapping[str, str]) -> None:
    """Raises BadInput for the first fault."""
    scripts = {name: read_script(name, text) for name, text in texts.items()}
    for find_faults in (_in_shape, _in_words):
        for fault in find_faults(scripts):
            raise BadInput(fault)


def _in_shape(scripts: Mapping[str, Script]) -> Iterator[str]:
    for name, script in scripts.items():
        for moment, pieces in script.items():
            lengths = [len(_words(piece)) for piece in pieces]
            if not lengths or not 0 < min(lengths) <= max(lengths) <= LONGEST_PIECE:
                yield f"{name}.txt, @ {moment}: each piece needs 1 to {LONGEST_PIECE} letters"
    for season, name in SEASON_SCRIPTS.items():
        yield from (f"{name}.txt: {fault}" for fault in _in_season(season, scripts[name]))
    wanted = {"terminal": ["terminal"], "intro": ["email", "im"]} | {at: ["im"] for at in ASIDES}
    for moment, kinds in wanted.items():
        if _kinds(scripts["between"].get(moment, ())) != kinds:
            yield f"between.txt: @ {moment} must hold {' and '.join(kinds)}"
    for moment, pieces in scripts["inbox"].items():
        is_file = moment in map(str, range(SEASONS[0].files.stop))
        if not (is_file and {*_kinds(pieces)} <= {"im", "email"}):
            yield f"inbox.txt: @ {moment} must be 0 or a file of GHOSTS, with only im and email"


def _in_season(season: Season, script: Script) -> Iterator[str]:
    numbers = [str(number + 1) for number in range(len(season.files))]
    if list(script) != ["season", *numbers]:
        yield f"it must hold @ season, then @ 1 to @ {numbers[-1]} in order"
    head = script["season"]
    if _kinds(head) != ["about", "chapters"] or len(head[1].lines) != CHAPTERS:
        yield f"@ season must hold about, then chapters with {CHAPTERS} lines"
    for number in numbers:
        first, *others = _kinds(script[number])
        if first != "file" or not {*others} <= {*_MESSAGES} or "im" in others[:-1]:
            yield f"@ {number} must hold a file, then any calls and emails, then one im at most"


def _in_words(scripts: Mapping[str, Script]) -> Iterator[str]:
    ghosts = scripts[SEASON_SCRIPTS[SEASONS[0]]]
    for file, items in INTRODUCES.items():
        words = " ".join(map(_words, ghosts[str(file)]))
        for item in items:
            if item not in words:
                yield f"ghosts.txt, @ {file}: it introduces {item}, but nobody mentions it"
    early = [*scripts["between"].values(), ghosts["season"]]
    for file in range(NAMED_FROM):
        early += [ghosts.get(str(file), ()), scripts["inbox"].get(str(file), ())]
    for piece in (piece for pieces in early for piece in pieces):
        if INFORMANT in piece.title + _words(piece):
            yield f"{piece.id} names {INFORMANT} before file {NAMED_FROM}"


def _kinds(pieces: tuple[Piece, ...]) -> list[str]:
    return [piece.kind for piece in pieces]


def _words(piece: Piece) -> str:
    return " ".join(line.text for line in piece.lines)
