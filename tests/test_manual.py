import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
INDEX = ROOT / "docs/README.md"
MANUAL = sorted(ROOT.glob("docs/*/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")), *MANUAL]
PLAYERS_PAGES = sorted(ROOT.glob("docs/playing/*.md"))

LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
FENCED = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
NAME_FROM_THE_CODE = re.compile(
    r"""
    \b[A-Za-z_][\w-]*[./][a-z_][\w./-]*  # a module, a file or a folder
    | `\w+[/`(]                          # a lone name in code type
    | \b[A-Za-z]+_\w+                    # snake_case
    | \b(?:[A-Z][a-z]+){2,}\b            # CamelCase
    """,
    re.VERBOSE,
)
# Names and units that only look like code.
PER_SECOND = ("boards", "dB", "heights", "m", "px", "rings", "rows", "years")
PLAIN_WORDS = {"ByteFall", "TronSolitare", "dB/octave", *(f"{unit}/s" for unit in PER_SECOND)}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose_of(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def links_in(page):
    """Each link's file and its anchor, which may be empty."""
    links = LINK.findall(prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def names_from_the_code(text):
    shown = re.sub(r"\]\([^)]*\)", "]", text)
    return [name for name in NAME_FROM_THE_CODE.findall(shown) if name not in PLAIN_WORDS]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_readme():
    readme = ROOT / "README.md"
    linked = {target for page in (readme, INDEX) for target, _ in links_in(page)}
    assert [name_of(page) for page in PAGES if page not in {readme, *linked}] == []


def test_the_manual_has_one_folder_for_each_reader():
    assert {page.parent.name for page in MANUAL} == {"playing", "making", "developing"}


@pytest.mark.parametrize("page", PLAYERS_PAGES, ids=name_of)
def test_a_players_page_names_no_module_file_or_class(page):
    assert names_from_the_code(page.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    ["prices.py", "games/drop", "`story/`", "play.session", "`Ledger`", "GamePage", "data_keys"],
)
def test_a_name_from_the_code_is_noticed(text):
    assert names_from_the_code(f"See {text} and [a page](other.md).") != []
