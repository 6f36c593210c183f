"""The BACKUP card: take a copy of every save, compare one with this device's, and import it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bytefall.career import backup
from bytefall.career.backup import MAX_BACKUP_BYTES, Backup
from bytefall.career.registry import SAVE_KINDS
from bytefall.career.save import set_aside_texts
from bytefall.kit.calendar import date_of
from bytefall.kit.errors import BadInput
from bytefall.kit.text import size_in_words
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.page import Page
from bytefall.ui.common.sharing import Clipboard, pick_text_file
from bytefall.ui.common.widgets import button, card, confirm_button, divider, heading


class BackupCard:
    def __init__(self, page: Page[Any]) -> None:
        self.page = page
        self.storage = page.browser.local
        self.clipboard = Clipboard(page)
        self.pasted = ""
        self.fault = ""
        self.offered: Backup | None = None

    def view(self) -> Node:
        fault = h("p.fault", self.fault, role="alert") if self.fault else None
        if self.offered:
            return card(
                self.page, "BACKUP", self._comparison(self.offered), fault, scroll="compare"
            )
        return card(self.page, "BACKUP", self._export(), self._import(fault), self._recovery())

    def _export(self) -> Child:
        return [
            heading("TAKE A COPY"),
            h("p", "One backup holds your progress in every game here, and your settings."),
            h(
                "div.row",
                button("SAVE FILE", self._save_file, ".primary"),
                self.clipboard.button("COPY CODE", lambda: self._current().as_code()),
            ),
        ]

    def _import(self, fault: Child) -> Child:
        pick = partial(pick_text_file, self.page, MAX_BACKUP_BYTES, self._offer, self._show_fault)
        limit = size_in_words(MAX_BACKUP_BYTES)
        return [
            divider(),
            heading("IMPORT"),
            h("p", f"Open a file or paste a code, up to {limit}. You see both saves first."),
            h(
                "textarea.field",
                value=self.pasted,
                on_input=lambda text: setattr(self, "pasted", text[: MAX_BACKUP_BYTES + 1]),
                aria_label="Backup code",
                placeholder="Paste a code",
                spellcheck="false",
                autocapitalize="off",
                rows=3,
            ),
            h(
                "div.row",
                button("OPEN FILE", pick),
                button("READ CODE", partial(self._try, lambda: self._offer(self.pasted))),
            ),
            fault,
        ]

    def _recovery(self) -> Child:
        rows: list[Child] = []
        if backup.can_undo_import(self.storage):
            undo = partial(self._replace_saves, lambda: backup.undo_import(self.storage))
            rows += [
                h("p", "Undoing brings back the saves as they were before the last import."),
                confirm_button(self.page, "UNDO IMPORT", undo),
            ]
        for kind in SAVE_KINDS:
            for number, text in enumerate(set_aside_texts(self.storage, kind.name), start=1):
                name = f"{kind.name}-damaged-{number}.txt"
                save = partial(self.page.browser.call, "files", "save", name, text)
                rows.append(button(f"DAMAGED {kind.title.upper()} SAVE {number}", save))
        return [divider(), heading("RECOVER"), rows] if rows else None

    def _comparison(self, offered: Backup) -> Child:
        current = self._current()
        rows = [
            h(
                "tr",
                h("th", kind.title, scope="row"),
                h("td", current.describe(kind)),
                h("td", offered.describe(kind) if kind.name in offered.saves else "stays as it is"),
            )
            for kind in SAVE_KINDS
        ]
        titles = [h("th", title, scope="col") for title in ("SAVE", "THIS DEVICE", "THE BACKUP")]
        replace = partial(self._replace_saves, lambda: backup.import_backup(self.storage, offered))
        return [
            heading("IMPORT THIS BACKUP?"),
            h("table.table", h("thead", h("tr", titles)), h("tbody", rows)),
            h("p.note", "The backup replaces what is on this device. You can undo it afterwards."),
            h(
                "div.row",
                button("CANCEL", partial(self._try, lambda: setattr(self, "offered", None))),
                button("IMPORT", replace, ".primary"),
            ),
        ]

    def _current(self) -> Backup:
        now_ms = self.page.browser.now.epoch_ms
        return backup.make_backup(self.storage, now_ms, self.page.save.unsaved())

    def _save_file(self) -> None:
        name = f"bytefall-backup-{date_of(self.page.browser.now.local_day).isoformat()}.json"
        self.page.browser.call("files", "save", name, self._current().as_file())

    def _offer(self, text: str) -> None:
        self.offered = backup.read_backup(text)
        self.fault = ""

    def _replace_saves(self, replace: Callable[[], None]) -> None:
        if self._try(replace):
            # Starting again is the one sure way to forget all that was read from the old saves.
            self.page.browser.call("navigation", "reload")

    def _try(self, action: Callable[[], None]) -> bool:
        self.fault = ""
        try:
            action()
        except BadInput as fault:
            self._show_fault(fault)
        return not self.fault

    def _show_fault(self, fault: BadInput) -> None:
        self.fault = f"Not imported: {fault}."
