"""The BACKUP card: take a copy, compare one with this device's and import it, or go back."""

from functools import partial
from typing import Any, Final

from bytefall.career.registry import SAVE_KINDS
from bytefall.career.shared.backup import MAX_BACKUP_BYTES, Backup, describe, read_backup
from bytefall.career.shared.restore_points import POINTS_KEPT, Point
from bytefall.career.shared.save import set_aside_texts
from bytefall.career.shared.save_format import SaveKind
from bytefall.kit.calendar import when
from bytefall.kit.errors import BadInput
from bytefall.kit.text import size_in_words
from bytefall.ui.shell.cards import card, confirm_button, dialog
from bytefall.ui.shell.saving.backups import Backups
from bytefall.ui.shell.sharing import Clipboard, pick_file
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h

_MADE: Final = {
    "import": "Before an import",
    "reset": "Before RESET PROGRESS",
    "restore": "Before a restore",
    "pruning": "Before old unfinished games were cleared",
    "earlier import": "Before an import, some time ago",
    "other address": "Found under a mistyped address",
}
_ALL_DAMAGED: Final = "every save in this backup is damaged"
_GO_AHEAD: Final = {"import": "IMPORT NOW", "reset": "RESET NOW", "restore": "RESTORE NOW"}


class BackupCard:
    """It is made each time that the card opens, and shows the saves as they were then."""

    def __init__(self, shell: Shell, backups: Backups, news: str) -> None:
        self._shell = shell
        self._news = news  # of the import or the restore that has just been made
        self._backups = backups
        self._clipboard = Clipboard(shell.browser, lambda: backups.note(taken=shell.browser.now))
        self._device = backups.current()
        self._leftovers = backups.leftovers()
        self._pasted = ""
        self._rows: Child = None  # of the comparison
        self._offered: Backup | None = None
        backups.fault = ""
        backups.database.refresh()

    def view(self) -> Node:
        if offered := self._offered:
            choices = h(
                "div.row",
                button("CANCEL", self._cancel),
                button("IMPORT", partial(self._backups.bring_in, offered), ".primary"),
            )
            add = button(
                "ONLY ADD ITS DAYS AND RALLIES", partial(self._backups.add_days, offered), ".accent"
            )
            body = self._comparison(offered)
            return card(
                self._shell, "BACKUP", body, foot=[self._fault(), add, choices], scroll="compare"
            )
        news = h("p.good-news", self._news, role="status") if self._news else None
        transfer = h("div.transfer", h("div", self._export()), divider(), h("div", self._import()))
        parts = transfer, self._recovery()
        return card(self._shell, "BACKUP", parts, head=news, foot=self._fault())

    def _export(self) -> Child:
        backups = self._backups
        taken = backups.log.taken
        return [
            heading("TAKE A COPY"),
            h("p", "One backup holds your progress in every game here, and your settings."),
            h(
                "div.row",
                button("SAVE FILE", backups.save_file, ".primary"),
                self._clipboard.button("COPY CODE", lambda: backups.current().as_code()),
            ),
            h("p.note", f"Last backup: {when(taken) if taken else 'never, on this device'}."),
            [h("p.fault", words) for words in self._damage()],
        ]

    def _damage(self) -> list[str]:
        device = self._device
        return [
            f"The {kind.title} save is damaged. A backup takes its spare copy."
            if kind.name in device.saves
            else f"The {kind.title} save is damaged. A backup holds it, but cannot import it."
            for kind in SAVE_KINDS
            if kind.name in device.damaged
        ]

    def _import(self) -> Child:
        def take(_name: str, content: bytes) -> None:
            self._offer(content)

        pick = partial(pick_file, self._shell.browser, MAX_BACKUP_BYTES, take, self._show_fault)
        limit = size_in_words(MAX_BACKUP_BYTES)
        return [
            heading("IMPORT"),
            h("p", f"Open a file or paste a code, up to {limit}. You see both saves first."),
            h(
                "textarea.field",
                value=self._pasted,
                on_input=lambda text: setattr(self, "_pasted", text[: MAX_BACKUP_BYTES + 1]),
                aria_label="Backup code",
                placeholder="Paste a code",
                spellcheck="false",
                autocapitalize="off",
                rows=2,
            ),
            h(
                "div.row",
                button("OPEN FILE", pick),
                button("READ CODE", lambda: self._offer(self._pasted.encode(errors="replace"))),
            ),
        ]

    def _fault(self) -> Child:
        fault = self._backups.fault
        return h("p.fault", f"Nothing was changed: {fault}.", role="alert") if fault else None

    def _recovery(self) -> Child:
        backups, database = self._backups, self._backups.database
        undo = database.find(backups.log.before_import)
        if not database.works:
            about = "This browser keeps none, so you are asked to take a file instead."
        else:
            about = (
                f"One is made before every import, restore and reset. The last {POINTS_KEPT} stay."
            )
        rows = [self._point(point) for point in database.points or ()]
        return [
            divider(),
            heading("RESTORE POINTS"),
            h("p.note", about),
            undo
            and confirm_button(
                self._shell, "UNDO IMPORT", partial(backups.restore, undo, backups.log.imported)
            ),
            h("ol.restore-points", rows) if rows else None,
            database.works and database.points == [] and h("p.note", "There is none yet."),
            self._loose_files(),
        ]

    def _point(self, point: Point) -> Node:
        backups, made = self._backups, when(point.made)
        holds = [
            h("li", h("strong", f"{title}:"), f" {words}") for title, words in point.holds.items()
        ]
        restore = confirm_button(
            self._shell, "RESTORE", partial(backups.restore, point), about=point.id
        )
        return h(
            "li.panel",
            h("h3", h("time", made), " ", h("small", _MADE.get(point.reason, ""))),
            point.id == backups.log.brought_in and h("p.note", "You restored this one last."),
            h("ul", holds or h("li", "No progress yet")),
            h("div.row", restore, button("DOWNLOAD", partial(backups.download, point))),
            key=point.id,
        )

    def _loose_files(self) -> Child:
        """What storage holds besides: damaged saves, and what could not become a restore point."""
        files = {
            f"DAMAGED {kind.title.upper()} SAVE {number}": (
                f"{kind.name}-damaged-{number}.txt",
                text,
            )
            for kind in SAVE_KINDS
            for number, text in enumerate(set_aside_texts(self._shell.browser.local, kind.name), 1)
        }
        for key, copy in self._leftovers.items():
            if self._shell.browser.local.get(key) is not None:
                files[f"SAVES KEPT AS {key.upper()}"] = f"bytefall-{key}.json", copy.as_file()
        hand_over = self._backups.hand_over
        buttons = [button(label, partial(hand_over, *file)) for label, file in files.items()]
        return [divider(), heading("RECOVER"), buttons] if buttons else None

    def _comparison(self, offered: Backup) -> Child:
        titles = [h("th", title, scope="col") for title in ("THIS DEVICE", "THE BACKUP")]
        made = self._shell.browser.now._replace(epoch_ms=offered.made_ms)
        damaged = ", ".join(offered.damaged_titles())
        return [
            heading("IMPORT THIS BACKUP?"),
            h("p.note", f"It was taken on {when(made)}."),
            h("p.fault", f"Damaged in it: {damaged}. The rest can be imported.")
            if damaged
            else None,
            h("table.table.comparison", h("thead", h("tr", titles)), self._rows),
            h(
                "p.note",
                "IMPORT replaces what is on this device. ONLY ADD keeps it all, and adds the days,"
                " medals and rallies that it lacks. A restore point is made first.",
            ),
        ]

    def _offer(self, content: bytes) -> None:
        try:
            offered = read_backup(content)
            if not offered.saves:
                raise BadInput(
                    _ALL_DAMAGED if offered.damaged else "this backup has no saves in it"
                )
        except BadInput as fault:
            self._show_fault(fault)
            return
        self._backups.fault = self._news = ""
        self._offered, device = offered, self._backups.current()
        self._rows = [
            h(
                "tbody",
                h("tr", h("th", kind.title, scope="rowgroup", colspan=2)),
                h(
                    "tr",
                    h("td", self._summary(device, kind, "nothing saved")),
                    h("td", self._summary(offered, kind, "stays as it is")),
                ),
            )
            for kind in SAVE_KINDS
            if any(kind.name in each.saves | each.damaged for each in (device, offered))
        ]

    def _summary(self, backup: Backup, kind: SaveKind[Any], absent: str) -> Child:
        contents, damaged = backup.contents(kind), kind.name in backup.damaged
        if not contents and kind.name in backup.saves:
            return "from a newer release"
        if not contents:
            return "damaged" if damaged else absent
        played = self._shell.browser.now._replace(epoch_ms=contents.played_ms)
        return [
            describe(kind, contents),
            " (its spare copy)" if damaged else None,
            h("small", f" Last played {when(played)}") if contents.played_ms else None,
        ]

    def _cancel(self) -> None:
        self._offered, self._backups.fault = None, ""

    def _show_fault(self, fault: BadInput) -> None:
        self._backups.fault, self._news = str(fault), ""


def no_copy_card(shell: Shell, backups: Backups) -> Node:
    label = _GO_AHEAD[backups.held.reason] if backups.held else ""
    taken = backups.copy_is_taken
    return dialog(
        shell,
        "NO RESTORE POINT",
        h("p", "This browser has no room for a copy of your saves, so nothing has been replaced."),
        h("p.note", "Take the copy as a file first. BACKUP can import it again."),
        button("SAVE THE COPY", backups.take_copy, "" if taken else ".primary"),
        button(label, backups.go_ahead, ".danger", disabled=not taken),
        close="CANCEL",
    )
