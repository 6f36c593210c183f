"""Writes a changing value as JSON, encoding only the parts that changed.

Stored values are never changed in place, so a part that is the same object has the same text.
Fields that were read but are not understood, which a newer release wrote, are written back.
"""

from functools import lru_cache
from json import JSONEncoder
from typing import Any

from bytefall.kit.plain import to_plain

dumps = JSONEncoder(separators=(",", ":")).encode


class Writer:
    __slots__ = ("_parts", "_text", "_unknown", "_value")

    def __init__(self, value: object = None, found: object = None) -> None:
        """`value` is what was made of the plain data `found`."""
        self._value = value
        self._text = ""
        self._parts: dict[object, Writer] = {}
        self._unknown: list[str] = []
        if isinstance(found, dict) and (members := _members(value)) is not None:
            for name, data in found.items():
                if name in members:
                    self._parts[name] = Writer(members[name], data)
                else:
                    self._unknown.append(_label(name) + dumps(data))
        elif isinstance(found, list) and isinstance(value, tuple) and _holds_records(value):
            pairs = zip(value, found, strict=True)
            self._parts = {id(item): Writer(item, data) for item, data in pairs}

    def write(self, value: object) -> str:
        if value is not self._value or not self._text:
            self._value, self._text = value, self._encode(value)
        return self._text

    def _encode(self, value: Any) -> str:
        if type(value) is int:  # most of what a move changes, and the encoder is slow to start
            return str(value)
        before = self._parts
        if (members := _members(value)) is not None:
            self._parts = parts = {name: before.get(name) or Writer() for name in members}
            fields = [_label(name) + parts[name].write(item) for name, item in members.items()]
            return f"{{{','.join(fields + self._unknown)}}}"
        if isinstance(value, tuple) and _holds_records(value):
            self._parts = parts = {id(item): before.get(id(item)) or Writer() for item in value}
            return f"[{','.join([parts[id(item)].write(item) for item in value])}]"
        # A dictionary of numbers or text needs no conversion, and may be long.
        return dumps(to_plain(value) if isinstance(value, tuple) else value)


@lru_cache(maxsize=512)
def _label(name: str) -> str:
    return f"{dumps(name)}:"


def _members(value: Any) -> dict[Any, Any] | None:
    """The named parts of a NamedTuple, or of a dictionary that holds more than scalars."""
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True))
    if isinstance(value, dict) and not {tuple, dict}.isdisjoint(_container_kinds(value)):
        return value
    return None


def _container_kinds(mapping: dict[Any, Any]) -> set[type]:
    return {tuple if issubclass(kind, tuple) else kind for kind in set(map(type, mapping.values()))}


def _holds_records(items: tuple[Any, ...]) -> bool:
    return bool(items) and hasattr(items[0], "_fields")
