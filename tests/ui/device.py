"""What a browser's tabs share: its storage, its database, its locks and its downloads."""

import weakref


class Device:
    def __init__(self):
        self.points = {}  # by id: what is listed of each restore point, and its text
        self.database_room = None  # in points; None for no limit
        self.database_works = True
        self.persistent = False
        self.grants_persistence = False
        self.downloads = []  # each file's name and text
        self.takes_files = True  # in the app, saving a file can be cancelled
        self.queues = {}  # by lock: the tab that holds it, then those that wait for it

    def answer(self, service, method, *values):
        """The signal with which the glue would answer a call, if any."""
        match service, method, values:
            case "restorePoints", "list", [signal]:
                points = [point for point, _ in self.points.values()]
                return signal, points if self.database_works else None
            case "restorePoints", "get", [point_id, signal]:
                return signal, self.points.get(point_id, (None, None))[1]
            case "restorePoints", "put", [point, text, pushed_out, signal]:
                return signal, self._put(point, text, pushed_out)
            case "storage", "persist" | "isPersistent", [signal]:
                self.persistent |= method == "persist" and self.grants_persistence
                return signal, self.persistent
            case "files", "save", [name, text, *signal]:
                self.downloads += [(name, text)] * self.takes_files
                return (*signal, self.takes_files) if signal else None
        return None

    def claim(self, tab, lock):
        """Returns the tab that loses it, if one does."""
        queue = self.queues.get(lock, [])
        loser = queue[0] if queue and queue[0] is not tab else None
        waiting = [other for other in queue[1:] if other is not tab]
        self.queues[lock] = [tab, *waiting, *filter(None, [loser])]
        return loser

    def release(self, tab, lock):
        """Returns the tab that gets it, if one does."""
        queue = self.queues.get(lock, [])
        self.queues[lock] = rest = [other for other in queue if other is not tab]
        return rest[0] if rest and queue[0] is tab else None

    def _put(self, point, text, pushed_out):
        room = self.database_room
        if not self.database_works or (room is not None and len(self.points) >= room):
            return None
        self.points = {key: row for key, row in self.points.items() if key not in pushed_out}
        self.points[point["id"]] = point, text
        return True


_DEVICES = weakref.WeakKeyDictionary()


def device_of(storage):
    """Tabs that are given one storage are on one device."""
    return _DEVICES.setdefault(storage, Device())
