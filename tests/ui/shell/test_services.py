"""What each typed service calls is held against what the glue offers."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

import bytefall.ui
from bytefall.ui.shell.bridge import Service

UI = Path(bytefall.ui.__file__).parent
SOURCES = {path: path.read_text(encoding="utf-8") for path in UI.rglob("*.py")}
GLUE = [path.read_text(encoding="utf-8") for path in (UI.parents[2] / "js-glue").rglob("*.js")]
MADE_BY = {"storage": "storage|locks", "viz": "makeViz|inputs"}


def services():
    for path, source in SOURCES.items():
        if "(Service):" in source:
            import_module(".".join(("bytefall.ui", *path.relative_to(UI).with_suffix("").parts)))
    return sorted(Service.__subclasses__(), key=lambda service: service.name)


def methods_called(service):
    calls = (
        node
        for node in ast.walk(ast.parse(inspect.getsource(service)))
        if isinstance(node, ast.Call)
    )
    return {
        call.args[0].value
        for call in calls
        if ast.unparse(call.func) in ("self._call", "self._ask")
    }


def glue_of(name):
    """The modules that make the service, and the one that adds to it in the Android app."""
    name = MADE_BY.get(name, name)
    maker = re.compile(rf"(function|const) ({name})\b ?[(=]|^      ({name}): \(", re.MULTILINE)
    return "".join(source for source in GLUE if maker.search(source))


@pytest.mark.parametrize("service", services(), ids=lambda service: service.name)
def test_the_glue_has_every_method_that_python_calls(service):
    called, glue = methods_called(service), glue_of(service.name)
    assert called
    for method in called:
        assert re.search(rf"(^ +(async )?|[{{,] ){method}([(:,]| }})", glue, re.MULTILINE), method


def modules_with(pattern):
    found = (path for path, source in SOURCES.items() if re.search(pattern, source))
    return {path.relative_to(UI).as_posix() for path in found}


def test_only_a_service_calls_the_glue():
    assert modules_with(r"outbox\.append") == {"shell/bridge.py"}


def test_progress_changes_in_one_place():
    assert modules_with(r"(?<!self)\.progress = ") == {"shell/career.py"}
