"""The server's half of `later_visit.js`."""

from http import HTTPStatus
from pathlib import Path

from bytefall.cli.site.server import SUB_PATH, PagesHandler

LATER_VISIT = Path(__file__).with_suffix(".js")


class SnapshotKeeper(PagesHandler):
    kept: dict[str, bytes] = {}  # by path

    def do_PUT(self) -> None:
        self.kept[self.path] = self.rfile.read(int(self.headers["Content-Length"]))
        self._answer(HTTPStatus.OK, {})

    def do_GET(self) -> None:
        if self.path in self.kept:
            self._answer(HTTPStatus.OK, {"Cache-Control": "no-store"}, self.kept[self.path])
        elif self.path.startswith(f"{SUB_PATH}snapshots/"):
            self._answer(HTTPStatus.NO_CONTENT, {"Cache-Control": "no-store"})
        else:
            super().do_GET()
