"""Which browsers the tests and benchmarks drive. `tasks.py` imports this before any set-up."""

from __future__ import annotations

import os
import shutil

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# The shell has no windows or toolbars to build, so it opens a page soonest.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # WebGL runs in software; compositing the page through it as well would take a whole core.
    "--disable-gpu-compositing",
    "--enable-unsafe-swiftshader",
    # The shell would round each letter's width to a whole pixel, which no phone does.
    "--font-render-hinting=none",
]


def system_chromium():
    """BYTEFALL_BROWSER, or one on PATH; None leaves the choice to Playwright."""
    on_path = map(shutil.which, _NAMES)
    return os.environ.get("BYTEFALL_BROWSER") or next(filter(None, on_path), None)


def system_firefox() -> str | None:
    """None leaves the choice to Selenium."""
    return shutil.which("firefox-esr") or shutil.which("firefox")


def launch_options(*flags):
    return {"executable_path": system_chromium(), "args": [*_FLAGS, *flags]}
