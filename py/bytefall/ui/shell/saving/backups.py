"""Taking backups, and the one way to replace or erase progress: with a restore point first."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Final, NamedTuple

from bytefall.career.shared import backup_log
from bytefall.career.shared.backup import Backup, import_backup, make_backup, read_backup
from bytefall.career.shared.backup_log import LEFTOVERS, BackupLog, Reason
from bytefall.career.shared.restore_points import Point, copy_of_device, copy_of_leftover, id_of
from bytefall.career.shared.save import Save
from bytefall.career.today import catching_up
from bytefall.career.today.save import SAVE as DIARY
from bytefall.career.today.save import Diary
from bytefall.career.today.summary import write_summary
from bytefall.career.today.under_way import on_every_page
from bytefall.kit.calendar import date_of, when
from bytefall.kit.errors import BadInput
from bytefall.ui.shell.saving.database import Database
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action

NO_COPY_CARD: Final = "no-copy"

_MOST_TRIES: Final = 3
_FOUND_ELSEWHERE: Final = (
    "Other progress was found under a mistyped address. It is a restore point now, in BACKUP."
)
_NO_ROOM_TO_PRUNE: Final = (
    "{} holds more unfinished games than it keeps, and there is no room for a restore point."
    " The oldest stay until you have taken a file."
)


class Change(NamedTuple):
    """Something that replaces or erases progress."""

    reason: Reason
    saves: Collection[str]  # the names of those that it touches
    make: Callable[[str], object]  # given the id of its restore point; may raise BadInput


def _with_damage(news: str, backup: Backup) -> str:
    damaged = backup.damaged_titles()
    return f"{news} Damaged in it: {', '.join(damaged)}." if damaged else news


class Backups:
    def __init__(self, shell: Shell, start_again: Callable[[str], None]) -> None:
        self._start_again = start_again
        self._shell = shell
        self._browser = shell.browser
        self.database = Database(shell.browser)
        self.busy = False
        self.fault = ""
        self.held: Change | None = None  # it waits for a file, as there is no room for a point
        self._copy_taken: Backup | None = None

    # Taking a copy

    def current(self, *, overtaken_too: bool = False) -> Backup:
        unsaved = self._shell.saves.unsaved(overtaken_too=overtaken_too)
        return make_backup(self._browser.local, self._browser.now.epoch_ms, unsaved)

    @property
    def log(self) -> BackupLog:
        return Save(backup_log.SAVE, self._browser.local).progress

    def note(self, **changes: Any) -> None:
        self._shell.note_in(backup_log.SAVE, **changes)

    def save_file(self, then: Action = lambda: None, *, overtaken_too: bool = False) -> None:
        now = self._browser.now

        def taken() -> None:
            self.note(taken=now)
            then()

        backup = self.current(overtaken_too=overtaken_too)
        self.hand_over(f"bytefall-backup-{date_of(now.local_day)}.json", backup.as_file(), taken)

    def download(self, point: Point) -> None:
        name = f"bytefall-restore-point-{date_of(point.made.local_day)}-{point.number}.json"
        self._read(point, partial(self.hand_over, name))

    def hand_over(self, name: str, text: str, then: Action = lambda: None) -> None:
        """In the app the player may cancel, and then `then` never runs."""
        self._browser.files.save(name, text, lambda saved: saved and then())

    # Replacing progress

    def bring_in(self, backup: Backup) -> None:
        def replace(point_id: str) -> None:
            self._replace(backup, _with_damage("The backup was imported.", backup))
            # The diary takes in the days of a backup that has none of its own.
            imported = tuple(dict.fromkeys((*backup.saves, DIARY.name)))
            self.note(before_import=point_id, imported=imported)
            self.note(brought_in=id_of(self._stored()), opened_as="")

        self.protect(Change("import", backup.saves, replace))

    def add_days(self, backup: Backup) -> None:
        """Joins its days, medals and rallies to this device's, and replaces nothing."""

        def add(theirs: Diary) -> None:
            self.busy = False
            self.protect(Change("import", [DIARY.name], lambda _: join(theirs)))

        def join(theirs: Diary) -> None:
            self._shell.open_career(DIARY).change(catching_up.joined, theirs)
            self._shell.saves.commit()
            if not self._shell.saves.open(DIARY).is_ahead:
                self._sum_up()
                news = "Its days, medals and rallies were added to yours."
                self._start_again(_with_damage(news, backup))

        if not self.busy:
            self.busy = True
            self._browser.work("add-days", catching_up.diary_of_backup(backup), add)

    def restore(self, point: Point, only: Collection[str] = ()) -> None:
        """All of its saves, or `only` some."""

        def replace(backup: Backup, _: str) -> None:
            news = f"Your saves are back as they were on {when(point.made)}."
            self._replace(backup, "The import was undone." if only else news)
            brought_in = id_of(self._stored()) if only else point.id
            self.note(before_import="", imported=(), brought_in=brought_in, opened_as="")

        def read(text: str) -> None:
            backup = read_backup(text.encode())
            if only:
                saves = {name: save for name, save in backup.saves.items() if name in only}
                backup = backup._replace(saves=saves)
            self.protect(Change("restore", backup.saves, partial(replace, backup)))

        self._read(point, read)

    def reset(self, saves: Collection[str], erase: Action) -> None:
        self.protect(Change("reset", saves, lambda _: erase()))

    def protect(self, change: Change, tries: int = _MOST_TRIES) -> None:
        """Makes the change once what it replaces is in a restore point, or else in a file."""
        if self.busy or self._shell.saves.closed:
            return
        self.busy, self.fault = True, ""
        copy = self._copy()

        def stored(point: Point | None) -> None:
            self.busy = False
            if point is None:
                self.held, self._copy_taken = change, None
                self._shell.router.open_card(NO_COPY_CARD)
            elif self._still_holds(copy, change):
                self.attempt(partial(change.make, point.id))
            elif tries > 1:
                self.protect(change, tries - 1)
            else:
                self.fault = "another tab keeps changing your saves. Close it, and try again"

        self._keep(copy, change.reason, stored)

    def take_copy(self) -> None:
        """As a file, in place of the restore point that the `held` change has no room for."""
        copy = self._copy()
        name = f"bytefall-restore-point-{date_of(self._browser.now.local_day)}.json"
        self.hand_over(name, copy.as_file(), partial(setattr, self, "_copy_taken", copy))

    @property
    def copy_is_taken(self) -> bool:
        return self._copy_taken is not None

    def go_ahead(self) -> None:
        change, copy = self.held, self._copy_taken
        self._copy_taken = None
        if change and copy and self._still_holds(copy, change):
            self.held = None
            self._shell.router.back()
            self.attempt(partial(change.make, ""))
        elif change:
            self._shell.feedback.refuse("CHANGED SINCE: SAVE IT AGAIN")

    def attempt(self, action: Action) -> None:
        self.fault = ""
        try:
            action()
        except BadInput as fault:
            self.fault = str(fault)

    # What a page does by itself

    def note_restored(self) -> None:
        """The page has just opened on saves that were imported or restored."""
        self.note(opened_as=id_of(self._copy()))

    def prune(self, save: Save[Any]) -> None:
        message = _NO_ROOM_TO_PRUNE.format(save.kind.title)

        def prune() -> None:
            self._shell.alerts.dismiss(message)
            save.prune()

        def stored(point: Point | None) -> None:
            if point:
                prune()
            else:
                self._shell.alerts.show(message, {"SAVE AS A FILE": partial(self.save_file, prune)})

        self._keep(self._copy(), "pruning", stored)

    def leftovers(self) -> dict[str, Backup]:
        now_ms, texts = self._browser.now.epoch_ms, map(self._browser.local.get, LEFTOVERS)
        found = zip(LEFTOVERS, texts, strict=True)
        return {key: copy_of_leftover(text, now_ms) for key, text in found if text is not None}

    def file_leftovers(self) -> None:
        def stored(key: str, point: Point | None) -> None:
            if point:
                self._browser.local.put(key, None)
                if LEFTOVERS[key] == "earlier import":
                    self.note(before_import=point.id)
                else:
                    self._shell.alerts.show(_FOUND_ELSEWHERE)
                self.file_leftovers()

        if leftovers := self.leftovers():
            key, copy = leftovers.popitem()
            self._keep(copy, LEFTOVERS[key], partial(stored, key))

    # Details

    def _copy(self) -> Backup:
        browser = self._browser
        return copy_of_device(browser.local, browser.now.epoch_ms, self._shell.saves.unsaved())

    def _stored(self) -> Backup:
        return copy_of_device(self._browser.local, 0, {})

    def _keep(self, copy: Backup, reason: Reason, then: Callable[[Point | None], object]) -> None:
        log, copy_id = self.log, id_of(copy)
        self.database.add(
            copy, log.brought_in if copy_id == log.opened_as else copy_id, reason, then
        )

    def _still_holds(self, copy: Backup, change: Change) -> bool:
        """Another tab may have played on while the copy was being stored."""

        def touched(backup: Backup) -> str:
            saves = {name: backup.saves.get(name) for name in change.saves}
            return id_of(backup._replace(saves=saves))

        return touched(copy) == touched(self._copy())

    def _read(self, point: Point, then: Callable[[str], object]) -> None:
        def read(text: str | None) -> None:
            if text is None:
                self.fault = "that restore point could not be read"
            else:
                self.attempt(partial(then, text))

        self.database.read(point, read)

    def _sum_up(self) -> None:
        local = self._browser.local
        write_summary(local, Save(DIARY, local).progress, self._browser.now, on_every_page(local))

    def _replace(self, backup: Backup, news: str) -> None:
        import_backup(self._browser.local, backup)
        if DIARY.name not in backup.saves:
            self._shell.note_in(DIARY, caught_up=False)
        self._sum_up()
        # Starting again is the one sure way to forget all that was read from the old saves.
        self._start_again(news)
