"""What axe finds serious or critical."""

from functools import cache
from pathlib import Path

from playwright.sync_api import Page

_SOURCE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
# A rule has one impact, so those that can only find lesser faults need not run.
_LEAVE_OUT_LESSER_RULES = """axe.configure({ rules: axe._audit.rules
  .filter(({ impact }) => ["minor", "moderate"].includes(impact))
  .map(({ id }) => ({ id, enabled: false })) })"""
_FAULTS = """async (within) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""


@cache
def _script() -> str:
    return f"{_SOURCE.read_text(encoding='utf-8')};\n{_LEAVE_OUT_LESSER_RULES}"


def load(page: Page) -> None:
    if page.evaluate("() => !window.axe"):
        page.evaluate(_script())


def faults(page: Page, within: str | None = None) -> list[str]:
    """In a page that has loaded it, as that looks once its animations have ended."""
    found: list[str] = page.evaluate(_FAULTS, within)
    return found
