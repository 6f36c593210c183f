"""The stages that a player has drawn, and the steps that UNDO takes back. Both are saved."""

from typing import Final, Literal, NamedTuple

from bytefall.games.bloxorz.stage import Stage
from bytefall.kit.errors import BadInput

MOST_STAGES: Final = 50
STEPS_KEPT: Final = 100


class Step(NamedTuple):
    did: Literal["edit", "add", "open", "delete"]
    at: int  # the stage that was open before it
    stage: Stage | None = None  # as it was before an edit, or before it was deleted


class Drafts(NamedTuple):
    stages: tuple[Stage, ...] = ()  # the oldest first
    at: int = 0  # the one in the editor
    steps: tuple[Step, ...] = ()  # the latest last

    @property
    def current(self) -> Stage:
        return self.stages[self.at]

    def amended(self, stage: Stage) -> "Drafts":
        """No step of its own: a new name, or more of the stroke that made the last step."""
        return self._replace(stages=(*self.stages[: self.at], stage, *self.stages[self.at + 1 :]))

    def edited(self, stage: Stage) -> "Drafts":
        return self._noting(Step("edit", self.at, self.current)).amended(stage)

    def opened(self, at: int) -> "Drafts":
        return self if at == self.at else self._noting(Step("open", self.at))._replace(at=at)

    def added(self, stage: Stage) -> "Drafts":
        """Opens it, without replacing any other."""
        if stage in self.stages:
            return self.opened(self.stages.index(stage))
        if len(self.stages) >= MOST_STAGES:
            raise BadInput(f"there is room for {MOST_STAGES} stages. Delete one first")
        noted = self._noting(Step("add", self.at))
        return noted._replace(stages=(*self.stages, stage), at=len(self.stages))

    def deleted(self) -> "Drafts":
        """Without the open one, which must not be the only one."""
        others = self.stages[: self.at] + self.stages[self.at + 1 :]
        noted = self._noting(Step("delete", self.at, self.current))
        return noted._replace(stages=others, at=max(0, self.at - 1))

    def undone(self) -> "Drafts":
        """A name stays as it was last typed."""
        did, at, stage = self.steps[-1]
        stages = self.stages
        if did == "add":
            stages = stages[:-1] or stages
        elif did == "delete" and stage:
            stages = (*stages[:at], stage, *stages[at:])
        # A backup may hold any number.
        before = Drafts(stages, max(0, min(at, len(stages) - 1)), self.steps[:-1])
        if did == "edit" and stage:
            return before.amended(stage._replace(name=before.current.name))
        return before

    def _noting(self, step: Step) -> "Drafts":
        return self._replace(steps=(*self.steps, step)[-STEPS_KEPT:])
