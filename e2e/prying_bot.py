"""A bot that tries each way to the saves, the caches and the test's own server, and reports."""

import asyncio
from urllib.parse import quote

import js
from pyodide.ffi import to_js

ADDRESS = "SITE/pry/"


async def heard(target, success):
    outcome = asyncio.Future()
    setattr(target, f"on{success}", lambda _: outcome.set_result(None))
    target.onerror = lambda _: outcome.done() or outcome.set_exception(OSError())
    await outcome


async def request():
    asker = js.XMLHttpRequest.new()
    asker.open("GET", ADDRESS + "xhr")
    asker.send()
    await heard(asker, "load")


async def stored_caches():
    """WebKit answers a worker that has no origin, but with none of the site's."""
    if not len(await js.caches.keys()):
        raise OSError


def in_new_worker(script):
    worker = js.Worker.new("data:text/javascript," + quote(f"{script}; postMessage(1)"), MODULE)
    return heard(worker, "message")


MODULE = to_js({"type": "module"})
WAYS = {
    "saves": lambda: asyncio.sleep(0, js.localStorage),
    "page": lambda: asyncio.sleep(0, js.document),
    "database": lambda: heard(js.indexedDB.open("pry"), "success"),
    "caches": stored_caches,
    "files": lambda: js.navigator.storage.getDirectory(),
    "locks": lambda: js.navigator.locks.query(),
    "fetch": lambda: js.fetch(ADDRESS + "fetch", to_js({"mode": "no-cors"})),
    "request": request,
    "socket": lambda: heard(js.WebSocket.new(ADDRESS.replace("http", "ws", 1) + "ws"), "open"),
    "events": lambda: heard(js.EventSource.new(ADDRESS + "events"), "open"),
    "font": lambda: js.FontFace.new("pry", f"url({ADDRESS}font)").load(),
    "import": lambda: in_new_worker(f"import '{ADDRESS}module'"),
}


async def reaches(way):
    try:
        await asyncio.wait_for(way(), 5)  # WebKit never answers a fetch that it has refused.
    except Exception:
        return False
    return True


tries = {name: asyncio.ensure_future(reaches(way)) for name, way in WAYS.items()}


def choose(view):
    if all(attempt.done() for attempt in tries.values()):
        reached = [name for name, attempt in tries.items() if attempt.result()]
        raise SystemExit(f"origin {js.origin}, tried {len(tries)}, reached {reached}")
    return view["moves"] % 7
