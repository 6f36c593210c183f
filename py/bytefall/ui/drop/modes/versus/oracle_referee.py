"""A match against ORACLE, which thinks in a worker. Without one it thinks in the page, in slices.

Both give the same move, so it does not matter which of them answers.
"""

import json
from functools import partial
from typing import Final

from bytefall.games.drop.versus.cpu import question_for
from bytefall.games.drop.versus.cpu_exploits import useful_exploit
from bytefall.games.drop.versus.moves import cpu_drop
from bytefall.ui.drop.modes.versus.referee import THOUGHT
from bytefall.ui.drop.modes.versus.referee import Contest
from bytefall.ui.drop.modes.versus.referee import Referee

PATIENCE_MS: Final = 3000  # with a worker that has started, and then says nothing


class OracleReferee(Referee):
    def __init__(self, table: Contest) -> None:
        super().__init__(table)
        self._question = ""  # the one that waits for its answer
        self._browser.listen("oracle", self._hear)

    def think(self) -> None:
        if self._browser.waiting_on(THOUGHT):
            return
        if useful_exploit(self._table.match):
            self._question = ""
            super().think()
            return
        self._question = json.dumps(question_for(self._table.match))
        self._browser.call("oracle", "ask", self._question)
        self._browser.after(THOUGHT, PATIENCE_MS, self._think_in_page)

    def stop(self) -> None:
        self._question = ""
        super().stop()

    def _awaits(self, question: str) -> bool:
        return question == self._question and self._browser.waiting_on(THOUGHT)

    def _hear(self, news: tuple[str, int | None]) -> None:
        """No column means that the worker is starting, is busy or has failed."""
        question, column = news
        if not self._awaits(question):
            self._browser.keep_view()
        elif column is None:
            self._think_in_page()
        else:
            self._browser.cancel(THOUGHT)
            self._finish_thought(cpu_drop(column))

    def _think_in_page(self) -> None:
        # The timer stands for the thought while the pack is on its way.
        self._browser.after(THOUGHT, PATIENCE_MS, self._think_in_page)
        self._browser.load("oracle", partial(self._unpack, self._question))

    def _unpack(self, question: str, arrived: bool) -> None:
        if not self._awaits(question):
            return
        self._browser.cancel(THOUGHT)
        if arrived:
            super().think()
        else:
            page = self._table.page
            page.alert("ORACLE did not load. Check your connection, then press RESUME.")
            page.pick_tab("game", "paused")
