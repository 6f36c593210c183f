"""Reads and writes as much of WebAssembly's binary format as Pyodide's module uses."""

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

IMPORTS, GLOBALS, EXPORTS, ELEMENTS, CODE, DATA, DATA_COUNT = 2, 6, 7, 9, 10, 11, 12  # sections
FUNCTION, GLOBAL = 0, 3  # kinds of import and export
TRAP: Final = b"\0\0\x0b"  # a function's body: no locals, `unreachable`, `end`

_HEADER: Final = b"\0asm\1\0\0\0"
_I32_CONST, _END, _BR_TABLE = 0x41, 0x0B, 0x0E
_NAMING_A_FUNCTION: Final = (0x10, 0x12, 0xD2)  # call, return_call, ref.func
# A run of any other instructions but `br_table`, by the operands that they take. N is a number.
_OTHER_INSTRUCTIONS: Final = re.compile(
    rb"""(?:
        [\x00\x01\x05\x0a\x0b\x0f\x19-\x1b\x45-\xc4\xd1]
      | [\x02-\x04\x06-\x09\x0c\x0d\x18\x20-\x26\x3f-\x42\xd0] N
      | [\x11\x13\x28-\x3e] N N
      | \x43 .{4} | \x44 .{8} | \x1c\x01 .
      | \xfc (?: [\x00-\x07] | [\x09\x0b\x0d\x0f-\x11] N | [\x08\x0a\x0c\x0e] N N )
    )*+""".replace(b"N", rb"[\x80-\xff]*[\x00-\x7f]"),
    re.DOTALL | re.VERBOSE,
)
# Between two segments, fewer zeros than this are smaller than a new segment's heading.
_LONG_GAP: Final = re.compile(rb"\0{24,}")


class Import(NamedTuple):
    module: str
    name: str
    kind: int
    type: bytes


class Export(NamedTuple):
    name: str
    kind: int
    number: int


class Reader:
    def __init__(self, content: bytes) -> None:
        self.content, self.at = content, 0

    def take(self, count: int) -> bytes:
        self.at += count
        return self.content[self.at - count : self.at]

    def byte(self) -> int:
        return self.take(1)[0]

    def number(self) -> int:
        value = shift = 0
        while (byte := self.byte()) >= 0x80:
            value |= (byte - 0x80) << shift
            shift += 7
        return value | byte << shift

    def sized(self) -> bytes:
        return self.take(self.number())

    def constant(self) -> int:
        """An expression that gives an address."""
        start, value, end = self.byte(), self.number(), self.byte()
        if (start, end) != (_I32_CONST, _END):
            raise ValueError(f"no constant before byte {self.at}")
        return value

    def each(self) -> range:
        """For the items of a list, which its length precedes."""
        return range(self.number())


def number(value: int) -> bytes:
    """Also right where a signed number is expected, as the last byte leaves the sign bit clear."""
    encoded = bytearray()
    while value >= 0x40:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def listed(items: Iterable[bytes]) -> bytes:
    items = list(items)
    return number(len(items)) + b"".join(items)


def constant(value: int) -> bytes:
    return bytes([_I32_CONST, *number(value), _END])


class Module:
    """The sections that trimming changes are taken apart. The rest are kept as they are."""

    def __init__(self, content: bytes) -> None:
        reader = Reader(content.removeprefix(_HEADER))
        self._sections: dict[int, bytes] = {}
        while reader.at < len(reader.content):
            section = reader.byte()
            self._sections[section] = reader.sized()
        self.imports = list(_read_imports(Reader(self._sections[IMPORTS])))
        self.exports = list(_read_exports(Reader(self._sections[EXPORTS])))
        self.globals = list(_read_globals(Reader(self._sections[GLOBALS])))
        self.table = _read_table(Reader(self._sections[ELEMENTS]))
        self.memory = _read_memory(Reader(self._sections[DATA]))
        code = Reader(self._sections[CODE])
        first = sum(each.kind == FUNCTION for each in self.imports)
        self.bodies = {first + count: code.sized() for count in code.each()}

    def exported(self, name: str) -> int:
        return next(each.number for each in self.exports if each.name == name)

    def address_of(self, name: str) -> int:
        imported = sum(each.kind == GLOBAL for each in self.imports)
        return Reader(self.globals[self.exported(name) - imported][2:]).constant()

    def to_bytes(self) -> bytes:
        segments = list(_segments(self.memory))
        slots = listed(map(number, self.table.values()))
        sections = self._sections | {
            IMPORTS: listed(
                sized(module.encode()) + sized(name.encode()) + bytes([kind, *type_])
                for module, name, kind, type_ in self.imports
            ),
            GLOBALS: listed(self.globals),
            EXPORTS: listed(
                sized(name.encode()) + bytes([kind, *number(index)])
                for name, kind, index in self.exports
            ),
            ELEMENTS: listed([b"\0" + constant(min(self.table)) + slots]),
            DATA_COUNT: number(len(segments)),
            CODE: listed(map(sized, self.bodies.values())),
            DATA: listed(segments),
        }
        return _HEADER + b"".join(bytes([key]) + sized(body) for key, body in sections.items())


def functions_named_in(body: bytes) -> Iterator[int]:
    reader = Reader(body)
    for _ in reader.each():
        reader.number(), reader.byte()  # so many locals of a type
    while run := _OTHER_INSTRUCTIONS.match(body, reader.at):
        reader.at = run.end()
        if reader.at == len(body):
            return
        instruction = reader.byte()
        if instruction in _NAMING_A_FUNCTION:
            yield reader.number()
        elif instruction == _BR_TABLE:
            for _ in range(reader.number() + 1):
                reader.number()
        else:
            raise ValueError(f"unknown instruction {instruction:#x}")


def _read_imports(reader: Reader) -> Iterator[Import]:
    for _ in reader.each():
        module, name, kind = reader.sized().decode(), reader.sized().decode(), reader.byte()
        type_ = reader.take(2) if kind == GLOBAL else number(reader.number())
        yield Import(module, name, kind, type_)


def _read_exports(reader: Reader) -> Iterator[Export]:
    for _ in reader.each():
        yield Export(reader.sized().decode(), reader.byte(), reader.number())


def _read_globals(reader: Reader) -> Iterator[bytes]:
    for _ in reader.each():
        start = reader.at
        reader.take(2), reader.constant()  # its type and its value
        yield reader.content[start : reader.at]


def _read_table(reader: Reader) -> dict[int, int]:
    """The function in each slot. A pointer to a C function is the number of its slot."""
    reader.take(2)  # one segment, of the first table
    first = reader.constant()
    return {first + count: reader.number() for count in reader.each()}


def _read_memory(reader: Reader) -> bytearray:
    memory = bytearray()
    for _ in reader.each():
        reader.byte()  # the first memory
        address = reader.constant()
        memory += bytes(address - len(memory)) + reader.sized()
    return memory


def _segments(memory: bytearray) -> Iterator[bytes]:
    start = 0
    for gap in _LONG_GAP.finditer(memory + bytes(24)):
        if gap.start() > start:
            yield b"\0" + constant(start) + sized(bytes(memory[start : gap.start()]))
        start = gap.end()
