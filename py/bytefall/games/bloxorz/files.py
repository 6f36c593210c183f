"""Stages from and to files and share codes. Whatever is read has been validated."""

import json
from typing import Final

from bytefall.games.bloxorz.stage import Stage
from bytefall.games.bloxorz.validator import validate
from bytefall.games.rules import newer_game
from bytefall.kit import codes
from bytefall.kit.errors import BadInput, Unknown, excerpt
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import Decoder, parse_json, too_large

MAX_STAGE_FILE_BYTES: Final = 4 * 2**20
MAX_STAGE_CODE_BYTES: Final = 64 * 2**10  # once unpacked; the most tangled wiring needs 36 KB


def read_stage_file(content: bytes, what: str = "this file") -> tuple[Stage, ...]:
    """The stages in a JSON file that holds one, a list of them, or one on each line."""
    if len(content) > MAX_STAGE_FILE_BYTES:
        raise too_large(what, MAX_STAGE_FILE_BYTES)
    entries = parse_json(content, what, _StageList)
    if not entries:
        raise BadInput(f"{what} holds no stage")
    stages = []
    for number, entry in enumerate(entries, start=1):
        try:
            stage = from_plain(Stage, entry, "stage")
            validate(stage)
        except BadInput as error:
            raise BadInput(f"{what}: {_label(entry, number)}: {error}") from None
        stages.append(stage)
    return tuple(stages)


def stage_file(stage: Stage) -> str:
    """JSON with a line for each row and each switch, so that the file shows the board."""
    fields = []
    for key, value in to_plain(stage).items():
        text = json.dumps(value)
        if value and isinstance(value, list):
            lines = ",\n".join(f"    {json.dumps(item)}" for item in value)
            text = f"[\n{lines}\n  ]"
        fields.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def stage_code(stage: Stage) -> str:
    """Text that is safe in a link. It lists the fields in order, without their names."""
    return codes.pack(stage)


def read_stage_code(code: str) -> Stage:
    data = codes.unpack(code, "this stage code", MAX_STAGE_CODE_BYTES)
    try:
        stage = from_plain(Stage, data, "stage", positional=True)
        validate(stage)
    except Unknown:
        raise newer_game() from None
    return stage


class _StageList(Decoder):
    def parse(self, text: str) -> list[object]:
        lines = [line for line in text.split("\n") if line.strip()]
        # `bytefall export bloxorz` prints a whole object on every line.
        if len(lines) > 1 and all(line[0] == "{" and line.rstrip()[-1] == "}" for line in lines):
            numbered = enumerate(lines, start=1)
            return [parse_json(line, f"{self.what}: stage {at}") for at, line in numbered]
        data = super().parse(text)
        return data if isinstance(data, list) else [data]


def _label(entry: object, number: int) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    return f"stage {number} ({excerpt(name)})" if name else f"stage {number}"
