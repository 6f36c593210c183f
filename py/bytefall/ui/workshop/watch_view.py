"""A watched game, with its controls."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.kit.words import counted
from bytefall.play.links import challenge_link, replay_link
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, choice, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.options import Options
from bytefall.ui.workshop.watch import Watch

_PACES: Final = {"slow": "SLOW", "fast": "FAST", "max": "MAX"}


def watch_view(
    shell: Shell, watch: Watch, options: Options, start: Callable[[str], object], to_code: Action
) -> Child:
    """`start` has the bot play a seed."""
    record = watch.session.record
    again = button("AGAIN", partial(start, record.seed))
    if watch.bot.running:
        controls = _controls(watch)
    elif watch.bot.failed and shell.router.screen != "code":
        controls = h("div.row", button("BACK TO CODE", to_code, ".accent.narrow-only"), again)
    else:
        links = [
            h("a.button", "REPLAY", href=replay_link(record)),
            h("a.button.accent", "RACE ITS GHOST", href=challenge_link(record)),
        ]
        onward = button("NEXT SEED", lambda: start(options.seed_after(record.seed)))
        controls = h("div.row.afterwards", again, onward, links if record.moves else None)
    return [watch.show.view(), h("p.status", _status(watch), role="status"), controls]


def _status(watch: Watch) -> str:
    bot, (moves, _, status) = watch.bot, watch.session.summary
    if bot.running:
        if not bot.awake:
            return "STARTING THE SANDBOX"
        return f"{'PAUSED' if watch.paused else 'PLAYING'} // SEED {watch.session.record.seed}"
    ending = "STOPPED" if status == "playing" else status
    return f"{ending} after {counted(moves, bot.game.move)}".upper()


def _controls(watch: Watch) -> Node:
    toggle = ("play", "Carry on") if watch.paused else ("pause", "Pause")
    return h(
        "div.controls",
        icon_button(*toggle, watch.toggle_pause, data_keys="Space"),
        icon_button("last", "One move", watch.step, data_keys="ArrowRight", data_repeats=True),
        choice("Pace", _PACES, watch.pace, watch.set_pace),
        button("STOP", watch.end, ".danger"),
    )
