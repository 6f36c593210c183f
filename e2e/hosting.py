"""Serving a built site from a thread."""

import threading
from contextlib import contextmanager

from bytefall.cli.site.server import PagesHandler, PagesServer


@contextmanager
def hosted(site, handler=PagesHandler):
    with PagesServer(site, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
