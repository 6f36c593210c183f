"""Starts a page in the browser. Each page's <script type="py"> calls `run`."""

import gc
import json
import sys
from typing import Any

import glue
from pyscript.ffi import create_proxy

from bytefall.ui.registry import make_page
from bytefall.ui.shell.browser import Browser, DeviceFacts, Surroundings
from bytefall.ui.shell.runner import Runner
from bytefall.web.packs import PackFinder


class _GlueStorage:
    """The glue catches the browser's errors, and gives undefined, so None, for a missing key."""

    def __init__(self, area: Any) -> None:
        self.get = area.get
        self.put = area.put


def run(page: str) -> None:
    sys.meta_path.append(PackFinder())
    surroundings, device = json.loads(glue.facts)
    local, session = _GlueStorage(glue.local), _GlueStorage(glue.session)
    browser = Browser(Surroundings(**surroundings), local, session)
    browser.device_facts = DeviceFacts(**device)
    runner = Runner(make_page(page, browser))
    # What has been loaded stays for good, so no collection need hold a frame to look through it.
    gc.freeze()
    # These two proxies are the only ones ever made, and they last as long as the page.
    glue.connect(create_proxy(runner.receive), create_proxy(runner.game_state))
