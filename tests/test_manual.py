import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def links_in(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    return [(page.parent / target).resolve() for target in targets]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_page_is_linked_to_and_its_links_lead_somewhere(page):
    assert [link for link in links_in(page) if not link.exists()] == []
    assert page.name == "README.md" or any(page.resolve() in links_in(other) for other in PAGES)
