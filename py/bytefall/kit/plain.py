"""Typed values to and from JSON's plain data, checked against their annotations.

A type may be built from None, bool, int, float, str, Any, Literal, unions, tuples, dicts with
string keys and NamedTuples. A NamedTuple is an object; its fields with defaults may be missing,
and fields that it does not know are ignored, unless the reading is strict.
"""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from bytefall.kit.errors import BadInput, Unknown, excerpt

T = TypeVar("T")

_NUMBER_LIMIT = 2**64
_SCALARS: dict[Any, tuple[tuple[type, ...], str]] = {
    bool: ((bool,), "true or false"),
    int: ((int,), "a whole number"),
    float: ((int, float), "a number"),
    str: ((str,), "text"),
    NoneType: ((NoneType,), "null"),
}


def to_plain(value: Any) -> Any:
    if isinstance(value, tuple):
        items = [to_plain(item) for item in value]
        fields = getattr(value, "_fields", None)
        return items if fields is None else dict(zip(fields, items, strict=True))
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    return value


def from_plain(
    kind: type[T], data: object, where: str, *, positional: bool = False, strict: bool = False
) -> T:
    """Builds a `kind`, or raises BadInput naming the field at fault, starting from `where`.

    With `positional`, a NamedTuple is read from a list, which is how `json.dumps` writes one.
    """
    value: T = _Reader(positional, strict).read(kind, data, where)
    return value


@cache
def layout(kind: Any) -> str:
    """A description of `kind` that changes whenever a field at any depth does."""
    if hasattr(kind, "_fields"):
        fields = (f"{name}:{layout(field)}" for name, field in _field_types(kind).items())
        return f"({','.join(fields)})"
    arguments = get_args(kind)
    if arguments and get_origin(kind) is not Literal:
        return f"[{','.join(map(layout, arguments))}]"
    return repr(arguments or kind)


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


def _wrong(where: str, wanted: str, data: object) -> BadInput:
    return BadInput(f"{where} must be {wanted}, not {excerpt(data)}")


class _Reader:
    def __init__(self, positional: bool, strict: bool) -> None:
        self.positional = positional
        self.strict = strict

    def read(self, kind: Any, data: object, where: str) -> Any:
        if kind in _SCALARS:
            types, wanted = _SCALARS[kind]
            if type(data) not in types:
                raise _wrong(where, wanted, data)
            if isinstance(data, int | float) and not abs(data) < _NUMBER_LIMIT:
                raise BadInput(f"{where} is out of range")
            return data
        if kind is Any:
            return data
        if hasattr(kind, "_fields"):
            return self.named_tuple(kind, data, where)
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is tuple:
            return self.sequence(arguments, data, where)
        if origin is dict:
            return self.mapping(arguments[1], data, where)
        if origin is Literal:
            return self.literal(arguments, data, where)
        if origin in (Union, UnionType):
            return self.union(arguments, data, where)
        raise TypeError(f"{kind} cannot be stored")

    def named_tuple(self, kind: Any, data: object, where: str) -> Any:
        if self.positional and isinstance(data, list) and len(data) >= len(kind._fields):
            if len(data) > len(kind._fields):
                raise Unknown(f"{where} has more than {len(kind._fields)} fields")
            data = dict(zip(kind._fields, data, strict=True))
        if not isinstance(data, dict):
            raise _wrong(where, "an object", data)
        if self.strict and (unknown := data.keys() - kind._fields):
            raise Unknown(f"{where} has no field {excerpt(min(unknown))}")
        values = {}
        for name, field in _field_types(kind).items():
            if name in data:
                values[name] = self.read(field, data[name], f"{where}.{name}")
            elif name not in kind._field_defaults:
                raise BadInput(f"{where}.{name} is missing")
        return kind(**values)

    def sequence(self, kinds: tuple[Any, ...], data: object, where: str) -> tuple[Any, ...]:
        if not isinstance(data, list):
            raise _wrong(where, "a list", data)
        if kinds[-1] is Ellipsis:
            kinds = kinds[:1] * len(data)
        elif len(kinds) != len(data):
            raise _wrong(where, f"a list of {len(kinds)}", data)
        return tuple(self.read(kinds[at], item, f"{where}[{at}]") for at, item in enumerate(data))

    def mapping(self, kind: Any, data: object, where: str) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise _wrong(where, "an object", data)
        return {
            key: self.read(kind, item, f"{where}[{excerpt(key)}]") for key, item in data.items()
        }

    def literal(self, options: tuple[Any, ...], data: object, where: str) -> object:
        if not any(type(data) is type(option) and data == option for option in options):
            fault = _wrong(where, f"one of {', '.join(map(str, options))}", data)
            raise Unknown(str(fault)) if isinstance(data, str) else fault
        return data

    def union(self, kinds: tuple[Any, ...], data: object, where: str) -> Any:
        faults = []
        for kind in kinds:
            try:
                return self.read(kind, data, where)
            except BadInput as fault:
                faults.append(fault)
        raise faults[0]
