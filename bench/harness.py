"""What the browser benchmarks share."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from e2e.browsers import launch_options

# Runs before the page's own scripts, and notes when it says that it is ready.
NOTE_READY = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""

NOTE_MEMORY = """{
  const real = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const made = await real(...values);
    window.pythonMemory ??= made.exports?.memory;
    return made;
  };
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield browser
        browser.close()
