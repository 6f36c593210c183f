import json
import re
import shutil
from pathlib import Path

import pytest

from bytefall.cli.site import bytecode
from bytefall.cli.site.imports import needs_of
from bytefall.cli.site.sources import PACKAGE
from bytefall.cli.site.trimming.pyodides import BINARY, trim, trimmed_pyodide, whole_pyodide
from bytefall.kit.errors import BadInput


@pytest.fixture(scope="module")
def probes(tmp_path_factory):
    """What `text_probe.py` finds under the whole Pyodide, and under the trimmed one."""
    job = tmp_path_factory.mktemp("job")
    shutil.copy(Path(__file__).with_name("text_probe.py"), job / "script.py")
    readers = needs_of(["bytefall.bots.source", "bytefall.kit.text"], {"bytefall": PACKAGE})
    for name, path in readers.files.items():
        (job / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, job / name)
    pyodides = whole_pyodide(), trimmed_pyodide()
    return [json.loads(bytecode.run_script(job, pyodide)) for pyodide in pyodides]


@pytest.mark.sweep
def test_text_in_every_script_is_handled_as_the_whole_pyodide_handles_it(probes):
    whole, trimmed = probes
    assert trimmed["text"] == whole["text"]
    assert {"casefold", "NFKC", "a bot"} < whole["text"].keys()


def test_what_is_trimmed_is_missing_and_does_not_crash(probes):
    whole, trimmed = probes
    assert (len(whole["modules"]), whole["name"]) == (3, "LATIN SMALL LETTER E WITH ACUTE")
    assert (trimmed["modules"], trimmed["name"]) == ([], None)


def test_nothing_asks_for_a_characters_name_as_it_runs():
    asking = re.compile(r"unicodedata\.(name|lookup)\(|from unicodedata|namereplace|\br\".*\\N\{")
    assert [path for path in PACKAGE.rglob("*.py") if asking.search(path.read_text("utf-8"))] == []


def test_a_page_that_imports_what_is_trimmed_fails_the_build():
    with pytest.raises(RuntimeError, match="No module named '_sqlite3'"):
        bytecode.stdlib_sources({"sqlite3"}, trimmed_pyodide())


def test_another_pyodide_fails_the_build(tmp_path):
    folder = shutil.copytree(whole_pyodide(), tmp_path / "pyodide")
    with (folder / BINARY).open("ab") as binary:
        binary.write(b"\0\2\1a")  # an empty section called "a"
    with pytest.raises(BadInput, match="Pyodide has changed"):
        trim(folder)
