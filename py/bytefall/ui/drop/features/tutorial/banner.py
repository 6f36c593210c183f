"""BOT's banner, and the layer under it in which the glue dims the screen and draws the frames."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.career.shared.settings import Settings
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.drop.controls import COLUMNS, LESSON_BACK, LESSON_EXIT
from bytefall.ui.drop.features.tutorial import voice
from bytefall.ui.drop.features.tutorial.guard import asked_controls, prompt
from bytefall.ui.drop.features.tutorial.step import Step
from bytefall.ui.drop.features.tutorial.sums import sum_view
from bytefall.ui.drop.modes.versus.faces import face
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.key_names import keys_for
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h


_UNLABELLED: Final = {"#exploit": "THE EXPLOIT", "#slot-1": "THE OFFER"}


def spotlight(tutorial: Tutorial) -> Node:
    return h(
        "div#spotlight",
        key="spotlight",
        aria_hidden=True,
        data_watching=tutorial.watching,
        data_nudging=tutorial.annoyed,
    )


def banner(tutorial: Tutorial) -> Node:
    step, bookmark = tutorial.step, tutorial.shown
    speech = h(
        "div.speech",
        face("BOT", "annoyed" if tutorial.annoyed else step.mood),
        heading(bookmark.lesson),
        h("p.words", voice.typed(step.words)),
        sum_view(tutorial.sum),
        on_click=tutorial.finish_line,
        key=step.words,
        data_typing=tutorial.typing,
        style={"--line": f"{voice.length_ms(step.words)}ms"},
    )
    controls = h(
        "div.lesson-controls",
        button("EXIT", tutorial.exit, "#lesson-exit.quiet", data_keys=LESSON_EXIT),
        bookmark.at > 0
        and button("BACK", tutorial.back, "#lesson-back.quiet", data_keys=LESSON_BACK),
        step.offers_play and button("PLAY NOW", tutorial.play_now, "#lesson-play.accent"),
        _way_on(tutorial),
    )
    return h(
        "section#banner.panel",
        speech,
        controls,
        key="banner",
        aria_label=Tutorial,
        data_layer="banner",
        data_watching=tutorial.watching,
        tabindex=-1,
    )


def _way_on(tutorial: Tutorial) -> Child:
    step, bookmark = tutorial.step, tutorial.shown
    if step.asks:
        return h("p.prompt", prompt(step), h("small", f"KEY {_keys(step, tutorial.shell.settings)}"))
    label, action = "NEXT", tutorial.next
    if tutorial.on_last_card:
        label, action = "MAIN MENU" if bookmark.lesson == TUTORIAL else "RULES", tutorial.finish
    elif bookmark.at == 0 and bookmark.lesson == TUTORIAL:
        label = "BEGIN"
    return button(label, action, "#lesson-next.primary", data_keys="Enter Space")


def _keys(step: Step, settings: Settings) -> str:
    keys = [keys_for(settings, COLUMNS[COLUMN_NAMES.index(name)]) for name in _columns(step)]
    return _either(keys or ["ENTER"])


def _columns(step: Step) -> list[str]:
    return [move for move in step.moves if move in COLUMN_NAMES]


def _either(options: list[str]) -> str:
    *others, last = options
    return f"{', '.join(others)} OR {last}" if others else last


def over_the_page(tutorial: Tutorial, view: Node) -> Node:
    """The page's view, with every control guarded and the lesson's card on top."""
    if not tutorial.game:
        return view
    guard = Guard(tutorial.step, tutorial.game.state, tutorial.next, tutorial.refuse)
    return h(view["$"], guard.cover(view)["_"], spotlight(tutorial), banner(tutorial))
