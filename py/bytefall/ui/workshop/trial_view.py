"""A trial's progress and its chart."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.games.rules import Summary
from bytefall.kit.words import counted
from bytefall.ui.shell.cards import tabs
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.chart import Series, chart
from bytefall.ui.workshop.drafts import file_name
from bytefall.ui.workshop.trial import SLOW_GAMES, SLOW_MOVES, Rival, Trial

_MEASURE: Final = Remembered("measure", str, "score")


def trial_view(shell: Shell, trial: Trial, watch: Callable[[str], object]) -> Child:
    game = trial.bot.game
    measures = {"score": "SCORE", "moves": f"{game.move.upper()}S"}
    measure, picker = tabs(shell, "Measure", _MEASURE, measures)
    own = [getattr(result, measure) for result in trial.results]
    series = [Series("YOUR BOT", own, _wins(trial.results), own=True)]
    series += [_rival_series(trial, rival, measure, own) for rival in trial.rivals]
    return [
        _progress(trial),
        h(
            "div.scroller",
            picker,
            chart(series),
            h("p.note", "A dot is a game. The bar and the figure are the median."),
            _invitations(trial),
            _command(trial),
            tabindex=0,
            role="region",
            aria_label="Results",
        ),
        _controls(trial, own, watch),
    ]


def _rival_series(trial: Trial, rival: Rival, measure: str, own: list[int]) -> Series:
    results = trial.results_of(rival)
    values = [getattr(result, measure) for result in results]
    beaten = sum(ours > theirs for ours, theirs in zip(own, values, strict=False))
    cut_short = sum(result.status == "playing" for result in results)
    notes = [
        f"you lead in {beaten}/{len(values)}" if values else "",
        _wins(results),
        f"{cut_short} cut short" if cut_short else "",
    ]
    return Series(rival.level.upper(), values, ", ".join(filter(None, notes)))


def _wins(results: list[Summary]) -> str:
    wins = sum(result.status == "won" for result in results)
    return counted(wins, "win") if wins else ""


def _progress(trial: Trial) -> Node:
    done, (played, wanted) = len(trial.results), trial.progress
    if not trial.running:
        words = "DONE" if done == len(trial.seeds) and played == wanted else "STOPPED"
    elif not trial.bot.awake:
        words = "STARTING THE SANDBOX"
    else:
        words = f"{trial.level or 'YOUR BOT'}: {trial.bot.game.move} {trial.game.summary.moves:,}"
    percent = 100 * played // wanted if trial.running and wanted else 100 * done // len(trial.seeds)
    return h(
        "div.progress",
        h("p", h("span", words.upper()), " ", h("span", f"{done}/{len(trial.seeds)} GAMES")),
        h("span.gauge", style={"--percent": f"{percent}%"}),
        role="progressbar",
        aria_label="Games played",
        aria_valuenow=percent,
    )


def _invitations(trial: Trial) -> Child:
    slow = [rival for rival in trial.rivals if rival.most_moves]
    if not (trial.uninvited or slow):
        return None
    buttons = [
        button(f"+ {level.upper()}", partial(trial.invite, level)) for level in trial.uninvited
    ]
    return [
        h("div.row", buttons) if buttons else None,
        h(
            "p.note",
            f"The stronger levels think for long. Each plays the first {SLOW_GAMES} seeds, "
            f"and is cut short at {SLOW_MOVES} {trial.bot.game.move}s.",
        ),
    ]


def _command(trial: Trial) -> Child:
    draft, seeds = trial.bot.draft, trial.seeds
    command = f"bytefall bot {draft.game} --file {file_name(draft)}"
    return [
        h("p.note", "The same games, from a terminal:"),
        h("pre.code", f"{command} --games {len(seeds)} --seed {seeds[0]}"),
    ]


def _controls(trial: Trial, own: list[int], watch: Callable[[str], object]) -> Child:
    if trial.running:
        return button("STOP", trial.end, ".danger")
    seeds = {}
    if own:
        seeds = {"WATCH WORST": own.index(min(own)), "WATCH BEST": own.index(max(own))}
    if trial.bot.failed and trial.bot.awake:
        seeds = {"WATCH THE GAME THAT FAILED": len(own)}
    buttons = [button(label, partial(watch, trial.seeds[at])) for label, at in seeds.items()]
    return h("div.row", buttons) if buttons else None
