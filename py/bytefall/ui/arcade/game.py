"""A game being played, whichever of the seven it is: how its board answers the controller."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.arcade import records
from bytefall.career.arcade.records import Reward
from bytefall.career.arcade.save import Progress
from bytefall.career.arcade.scoring import TIME, AnySession
from bytefall.games.arcade.common import Hint
from bytefall.games.rules import Refused
from bytefall.play.origin import Played
from bytefall.ui.arcade import nudges
from bytefall.ui.arcade.board_view import CANVAS
from bytefall.ui.arcade.cards import PAUSED_CARD
from bytefall.ui.arcade.messages import Awards, News
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import Display, GameSpec
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

NEXT_BUTTON: Final = "arcade-next"
FROM_SOLUTION: Final = "From the solution"
_ENDED: Final = "arcade-ended"


def spec_of(setup: Setup) -> GameSpec[Progress, Any, Any, Reward]:
    """All but its `credit`, which needs the game's board."""
    count_score = partial(records.with_score_so_far, game=setup.game, mode=setup.ranked_as)
    return GameSpec(
        setup.game.rules,
        give_up=lambda progress, _origin, session, _now: count_score(progress, session),
        before_aid=count_score,
    )


class ArcadeGame(Display[Any, Any, Reward]):
    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        setup: Setup,
        session: AnySession,
        watched: Callable[[], bool],
        *,
        embedded: bool,
    ) -> None:
        self._shell, self._browser, self._career = shell, shell.browser, career
        self.setup = setup
        self.picture = records.picture_name(setup.mode, session)
        self.news, self.awards = News(shell), Awards(shell)
        self._ending = False  # the last move is being acted out
        self._only_where = False  # the hint being searched for is to be a nudge
        spec = spec_of(setup)._replace(credit=self._credit)
        self.controller = GameController(
            shell, career, spec, setup.origin, session, self, watched, embedded=embedded
        )
        self.board = setup.game.board(shell, CANVAS, session.state, self.controller.play)
        shell.browser.listen(_ENDED, self._hear_of_ending)

    @property
    def session(self) -> AnySession:
        return self.controller.session

    @property
    def is_daily(self) -> bool:
        """The day's one attempt, as against practice on the same puzzle afterwards."""
        return self.setup.daily is not None and not self.controller.practice

    @property
    def is_best(self) -> bool:
        return records.BEST in self.session.record.marks and not self.controller.practice

    @property
    def can_undo(self) -> bool:
        """A loss can be taken back once it has been shown. A win stands."""
        session = self.session
        lost = self.controller.shows_result and session.summary.status == "lost"
        open_ended = not session.over or lost
        return self.setup.game.can_undo and bool(session.record.moves) and open_ended

    def best_in_words(self) -> str:
        kind = self.setup.game
        to_beat = records.rival(self._career.now, kind, self.setup.ranked_as, self.picture)
        return records.best_in_words(kind, to_beat)

    def share_text(self) -> str:
        daily, session = self.setup.daily, self.session
        if not daily or not session.over:
            return ""
        done = self.board.progress(session.state)
        return records.share_text(self.setup.game, session, daily.day, done)

    def undo(self) -> None:
        if self.controller.over:
            self.session.mark("practice")  # the loss has been counted, and a game counts once
        self.controller.undo()
        self._step_back("Move undone.")

    def start_over(self) -> None:
        self.controller.start_over()
        self._step_back("Back at the start.")

    def ask_for_hint(self, *, only_where: bool = False) -> None:
        """A nudge is an aid like any hint, since finding the place is most of the reasoning."""
        self._only_where = only_where
        if found := self.board.nudge or self.board.hint:
            self._show_hint(found)
        elif not self.controller.thinking:
            self.controller.think(self.setup.game.hint(self.session.state), self._show_hint)

    def follow_hint(self) -> None:
        for move in self.board.hint.moves if self.board.hint else ():
            if not self.controller.play(move):
                break

    def dismiss_hint(self) -> None:
        self.board.hint = self.board.nudge = None
        self.board.redraw()

    def close(self) -> None:
        self.controller.close()
        self._clear_messages()
        self.awards.stop()

    # What the controller asks

    @property
    def busy(self) -> bool:
        return self._ending

    @property
    def wants_clock(self) -> bool:
        kind = self.setup.game
        return kind.measure is TIME and (self.controller.begun or kind.timed_at_once)

    def pause(self) -> None:
        self._shell.router.open_card(PAUSED_CARD)

    def run(self) -> None:
        """The board's tools may have changed while it was hidden."""
        self.board.redraw()
        if self.board.gives_aid and "hint" not in self.session.record.marks:
            self.controller.take_hint()

    def stop(self) -> None:
        """Time spent studying a daily counts, although no move has yet saved it."""
        if self.is_daily and self.wants_clock and not self.controller.begun:
            self.controller.keep()

    def animate(self, played: Played[Any, Any], reward: Reward | None) -> None:
        self._clear_messages()
        self._ending = self.controller.over
        motion = self.board.perform(self.session.state, played.events, _ENDED)
        self.news.tell(motion.headlines)
        if reward:
            self._take(reward)
        awards = "" if self._ending else self.awards.present()
        self._browser.say(" ".join(motion.words) + awards)

    def refuse(self, refusal: Refused) -> None:
        reason = str(refusal)
        self._shell.feedback.refuse(reason[0].upper() + reason[1:])
        self.board.refuse(refusal)

    def show_result(self) -> None:
        kind, session, challenge = self.setup.game, self.session, self.setup.challenge
        ending = kind.ending(session.summary.status, self.board.revealed())
        figure = records.figure_in_words(kind, session)
        best = " A new best." if self.is_best else ""
        race = f" {challenge.verdict(session.state)}" if challenge else ""
        self._browser.say(f"{ending}. {figure}.{best}{race}{self.awards.present()}")
        self._browser.view.focus(NEXT_BUTTON)
        if best:
            self._browser.sound.play("reward")

    # Details

    def _credit(self, progress: Progress, played: Played[Any, Any]) -> tuple[Progress, Reward]:
        setup, began_on = self.setup, self._career.save.began_on(played.origin.slot)
        return records.credit(
            progress,
            played,
            setup.game,
            setup.ranked_as,
            began_on=began_on,
            share=self.share_text(),
        )

    def _take(self, reward: Reward) -> None:
        self.awards.add(reward.achievements)
        if reward.best:
            self.session.mark(records.BEST)
            self.controller.keep()

    def _hear_of_ending(self, _: object) -> None:
        self._ending = False
        self.controller.caught_up()

    def _show_hint(self, hint: Hint) -> None:
        self.controller.take_hint()
        self.board.point_out(hint, only_where=self._only_where)
        self._browser.sound.play("reward", -5)
        source = f"{FROM_SOLUTION}. " if hint.from_solution else ""
        self._browser.say(nudges.words_for(hint) if self._only_where else source + hint.reason)

    def _step_back(self, words: str) -> None:
        self._clear_messages()
        self.board.step_back(self.session.state)
        self._browser.say(words)

    def _clear_messages(self) -> None:
        self.board.hint = self.board.nudge = None
        self.news.clear()
        self._shell.feedback.clear_refusal()
