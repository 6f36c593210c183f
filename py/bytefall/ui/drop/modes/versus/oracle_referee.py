"""A match against ORACLE, which thinks in a worker. Without one it thinks in the page, in slices.

Both give the same move, so it does not matter which of them answers.
"""

import json
from typing import Final

from bytefall.games.drop.versus.cpu import question_for
from bytefall.games.drop.versus.cpu_exploits import useful_exploit
from bytefall.games.drop.versus.moves import cpu_drop
from bytefall.ui.drop.modes.versus.referee import THOUGHT, Contest, Referee
from bytefall.ui.drop.services import OracleWorker
from bytefall.ui.shell.pack import Pack

PATIENCE_MS: Final = 3000  # with a worker that has started, and then says nothing


_NOT_LOADED: Final = "ORACLE did not load. Check your connection, then press RESUME."


class OracleReferee(Referee):
    def __init__(self, contest: Contest) -> None:
        super().__init__(contest)
        self._worker = OracleWorker(self._browser)
        self._pack: Pack[bool] = Pack(contest.shell, "match", self._unpack, self._give_up)
        self._question = ""  # the one that waits for its answer
        self._browser.listen("oracle", self._hear)

    def think(self) -> None:
        if self._browser.waiting_on(THOUGHT):
            return
        if useful_exploit(self._match):
            self._question = ""
            super().think()
            return
        self._question = json.dumps(question_for(self._match))
        self._worker.ask(self._question)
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
        if self._pack.value:
            self._browser.cancel(THOUGHT)
            super().think()
        else:
            # The timer stands for the thought while the pack is on its way.
            self._browser.after(THOUGHT, PATIENCE_MS, self._think_in_page)
            self._pack.retry()

    def _unpack(self) -> bool:
        if self._question and self._awaits(self._question):
            self._browser.after(THOUGHT, 0, self._think_in_page)
        return True

    def _give_up(self) -> None:
        if self._question and self._awaits(self._question):
            self._browser.cancel(THOUGHT)
            self._contest.shell.alerts.show(_NOT_LOADED)
            self._controller.pause()
