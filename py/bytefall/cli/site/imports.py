"""Which modules a page needs, worked out from the import statements that it can reach."""

import ast
import sys
from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Needs(NamedTuple):
    files: dict[str, Path]  # by their path inside an archive
    stdlib: set[str]


def needs_of(
    entries: Iterable[str], packages: dict[str, Path], stop_at: Container[str] = ()
) -> Needs:
    """Follows imports through `packages`, those inside functions too, but not for type checking."""
    needs = Needs({}, set())
    waiting, seen = list(entries), set()
    while waiting:
        module = waiting.pop()
        if module in seen:
            continue
        seen.add(module)
        top, *parts = module.split(".")
        if top in sys.stdlib_module_names:
            needs.stdlib.add(module)
        if top not in packages or module in stop_at:
            continue
        if path := _source_of(packages[top], *parts):
            needs.files[path.relative_to(packages[top].parent).as_posix()] = path
            waiting += [module.rpartition(".")[0], *_imports_in(path)]
    return needs


@cache
def _source_of(package: Path, *parts: str) -> Path | None:
    base = package.joinpath(*parts)
    path = base / "__init__.py" if base.is_dir() else base.with_suffix(".py")
    return path if path.is_file() else None


@cache
def _imports_in(path: Path) -> list[str]:
    return list(_imports_under(ast.parse(path.read_bytes())))


def _imports_under(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.module
        # What follows `import` may be a module too.
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _imports_under(child)
