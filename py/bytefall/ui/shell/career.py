"""The one place where a player's progress changes. How it changes is up to `career/`."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec

from bytefall.career.shared.save import Save
from bytefall.career.shared.save_format import ProgressT
from bytefall.ui.shell.events import CareerChanged, Events

Arguments = ParamSpec("Arguments")


class Career(Generic[ProgressT]):
    def __init__(self, save: Save[ProgressT], events: Events) -> None:
        self.save = save
        self._events = events
        self._preview: ProgressT | None = None

    @property
    def now(self) -> ProgressT:
        return self.save.progress if self._preview is None else self._preview

    def change(
        self,
        rule: Callable[Concatenate[ProgressT, Arguments], ProgressT],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> None:
        """Takes `rule(progress, ...)` for the progress. If that raises, nothing changes."""
        self._catch_up()
        self.replace(rule(self.now, *arguments, **options))

    def update(self, **fields: Any) -> None:
        """For a choice that the player makes, where there is no rule to apply."""
        self._catch_up()
        progress: Any = self.now
        self.replace(progress._replace(**fields))

    def replace(self, progress: ProgressT) -> None:
        """For the answer of a rule that returns more than the progress."""
        if progress == self.now:
            return
        if self._preview is None:
            self.save.progress = progress
        else:
            self._preview = progress
        self._events.emit(CareerChanged(self.save.kind.name))

    def _catch_up(self) -> None:
        if self.save.kind.shared:
            self.save.catch_up()

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    def preview(self, progress: ProgressT | None) -> None:
        """Stands `progress` in for the player's own, and never saves it. None puts theirs back."""
        self._preview = progress
        self._events.emit(CareerChanged(self.save.kind.name))
