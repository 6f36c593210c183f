"""The restore points in the browser's database, by way of the glue's `restorePoints` service."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bytefall.career.shared.backup import Backup
from bytefall.career.shared.backup_log import Reason
from bytefall.career.shared.restore_points import Point, newest_first, point_of, pushed_out
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.ui.shell.browser import Browser


class Database:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.points: list[Point] | None = None  # as last listed, the newest first
        self.works = True

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        def listed(rows: list[Any] | None) -> None:
            self.works, points = rows is not None, []
            for row in rows or ():
                with suppress(BadInput):
                    points.append(from_plain(Point, row, "a restore point"))
            self.points = newest_first(points)
            then()

        self._browser.restore_points.list_all(listed)

    def find(self, point_id: str) -> Point | None:
        return next((point for point in self.points or () if point.id == point_id), None)

    def add(
        self, copy: Backup, copy_id: str, reason: Reason, then: Callable[[Point | None], object]
    ) -> None:
        """`then` hears of the point once it is safely stored, or of None if there is no room."""

        def put() -> None:
            points = self.points or []
            point = point_of(copy, copy_id, reason, self._browser.now, points)
            # While the player tries them in turn, the list keeps its order.
            if reason == "restore" and (equal := self.find(point.id)):
                then(equal)
                return
            self._browser.restore_points.put(
                to_plain(point),
                copy.as_file(),
                pushed_out(points, point),
                then=lambda stored: self.refresh(lambda: then(point if stored else None)),
            )

        self.refresh(put)

    def read(self, point: Point, then: Callable[[str | None], object]) -> None:
        self._browser.restore_points.get(point.id, then)
