"""Takes out of Pyodide's WebAssembly the modules and tables that no page uses.

Nothing is renumbered or moved: a function that cannot be reached becomes a trap, and a table
becomes zeros, both of which compress to nothing.
"""

import struct
from collections.abc import Collection
from typing import Final

from bytefall.cli.site.trimming import wasm

# The linker keeps each C file's functions together. A row names the export with which a stretch of
# unused files begins, and the first export after it.
_UNUSED_CODE: Final = (
    ("PyInit__ctypes", "PyInit_zlib"),  # also _posixsubprocess and _bz2
    ("PyInit__hmac", "PyInit_array"),  # also _sqlite3, _lzma and _zstd
    ("PyInit__lsprof", "PyInit__queue"),  # also _pickle
    ("PyInit__remote_debugging", "PyInit__struct"),
    ("PyInit__zoneinfo", "PyInit_math"),
    ("PyInit__decimal", "PyInit_binascii"),
    ("PyInit_pyexpat", "PyInit_unicodedata"),  # also _elementtree and the CJK codecs
    ("PyInit_xxsubtype", "PyUnstable_AtExit"),  # CPython's tests of its C interface
    ("PyInit__symtable", "_Py_Get_Getpath_CodeObject"),  # also the libraries mpdecimal and Expat
    ("lzma_version_number", "adler32_z"),  # the libraries of xz, SQLite, Zstandard and bzip2
)
# Data has no names. A row has the address of its first table, and of the first thing after it.
_UNUSED_DATA: Final = (
    (800_320, 1_389_792),  # the CJK codecs' mappings, up to the docstring of `encode`
    (1_574_000, 2_020_320),  # characters' names, which `unicodedata.name` and `lookup` read
    (2_823_040, 2_962_398),  # the C library's own CJK mappings, which only `iconv` reads
)
_BUILT_IN_MODULE: Final = struct.Struct("<II")  # pointers to its name and to its `PyInit_` function


def trim_binary(module: wasm.Module, exports: Collection[str]) -> None:
    """`exports` are those that are still wanted."""
    unused = _unused_slots(module)
    _unlist_modules(module, unused)
    for start, end in _UNUSED_DATA:
        module.memory[start:end] = bytes(end - start)
    module.exports = [each for each in module.exports if each.name in exports]
    _define_imported_globals(module)

    entrances = {function for slot, function in module.table.items() if slot not in unused}
    entrances |= {each.number for each in module.exports if each.kind == wasm.FUNCTION}
    unreachable = module.bodies.keys() - _reachable(module, entrances)
    module.bodies |= dict.fromkeys(unreachable, wasm.TRAP)


def _unused_slots(module: wasm.Module) -> set[int]:
    """Only a function's first slot is its own. Any other is that of an identical function, which
    the optimiser merged with it, and which may be in use unless it lies among unused ones.
    """
    unused = {each for names in _UNUSED_CODE for each in range(*map(module.exported, names))}
    first_slots = {function: slot for slot, function in reversed(module.table.items())}
    own = {first_slots[function] for function in unused & first_slots.keys()}
    merged = {slot for slot, function in module.table.items() if function in unused} - own
    return own | {slot for slot in merged if {slot - 1, slot + 1} <= own}


def _unlist_modules(module: wasm.Module, unused: set[int]) -> None:
    """So that importing one is an ImportError, which the standard library is ready for."""
    (start,) = struct.unpack_from("<I", module.memory, module.address_of("PyImport_Inittab"))
    end = start
    kept = bytearray()
    while any(row := _BUILT_IN_MODULE.unpack_from(module.memory, end)):
        end += _BUILT_IN_MODULE.size
        if row[1] not in unused:
            kept += _BUILT_IN_MODULE.pack(*row)
    module.memory[start:end] = kept.ljust(end - start, b"\0")


def _define_imported_globals(module: wasm.Module) -> None:
    """They point to WebGL's and the console's functions, for a library that might be loaded. To
    fill them in, the script compiles a tiny module for each one at every start.
    """
    imported = [each for each in module.imports if each.kind == wasm.GLOBAL]
    module.imports = [each for each in module.imports if each.kind != wasm.GLOBAL]
    module.globals[:0] = [each.type + wasm.constant(0) for each in imported]


def _reachable(module: wasm.Module, entrances: set[int]) -> set[int]:
    reached, waiting = set(), set(entrances)
    while waiting:
        reached.add(function := waiting.pop())
        if function in module.bodies:
            waiting |= set(wasm.functions_named_in(module.bodies[function])) - reached
    return reached
