"""Which Chromium the browser tests and benchmarks drive."""

import os
import shutil

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
]


def system_chromium():
    """BYTEFALL_BROWSER, or one on PATH; None leaves the choice to Playwright."""
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("BYTEFALL_BROWSER") or next(filter(None, on_path), None)


def launch_options():
    return {"executable_path": system_chromium(), "args": _QUIET}
