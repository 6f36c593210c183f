import sys
import zipfile

from bytefall.cli.site.imports import needs_of
from bytefall.web import packs

PAGE = """
import json
from typing import TYPE_CHECKING
from toy.parts import wheel
if TYPE_CHECKING:
    import toy.types
def later():
    from toy.late import thing
    from toy.music import play
"""


def test_a_page_needs_what_it_can_import_up_to_the_entrance_of_a_pack(tmp_path):
    sources = dict.fromkeys(["__init__", "parts/__init__", "parts/wheel", "late", "types"], "")
    for name, text in (sources | {"page": PAGE, "music": "import wave"}).items():
        path = tmp_path / f"toy/{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    needs = needs_of(["toy.page"], {"toy": tmp_path / "toy"}, stop_at={"toy.music"})
    assert {name[4:-3] for name in needs.files} == {*sources, "page"} - {"types"}
    assert ("json" in needs.stdlib, "wave" in needs.stdlib) == (True, False)


def test_a_pack_adds_modules_to_a_package_that_came_from_elsewhere(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "extra.zip", "w") as pack:
        pack.writestr("bytefall/kit/extra.py", "ANSWER = 42")
    monkeypatch.setattr(packs, "_FOLDER", tmp_path)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, packs.PackFinder()])
    from bytefall.kit.extra import ANSWER

    assert ANSWER == 42
