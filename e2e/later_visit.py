"""The server's half of `later_visit.js`."""

from http import HTTPStatus
from pathlib import Path

from bytefall.cli.site.server import SUB_PATH, PagesHandler

LATER_VISIT = Path(__file__).with_suffix(".js")


class SnapshotKeeper(PagesHandler):
    kept: dict[str, tuple[str, bytes]] = {}  # by path: where its parts end, and its content

    def do_PUT(self) -> None:
        content = self.rfile.read(int(self.headers["Content-Length"]))
        self.kept[self.path] = self.headers["ends"], content
        self._answer(HTTPStatus.OK, {})

    def do_GET(self) -> None:
        if self.path in self.kept:
            ends, content = self.kept[self.path]
            self._answer(HTTPStatus.OK, {"ends": ends, "Cache-Control": "no-store"}, content)
        elif self.path.startswith(f"{SUB_PATH}snapshots/"):
            self._answer(HTTPStatus.NO_CONTENT, {"Cache-Control": "no-store"})
        else:
            super().do_GET()
