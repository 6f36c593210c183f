"""BOT's banner, and the layer under it in which the glue dims the screen and draws the frames."""

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.ui.drop.controls import LESSON_BACK, LESSON_EXIT
from bytefall.ui.drop.features.tutorial import voice
from bytefall.ui.drop.features.tutorial.guard import Guard
from bytefall.ui.drop.features.tutorial.prompts import keys_asked, prompt
from bytefall.ui.drop.features.tutorial.sums import sum_view
from bytefall.ui.drop.features.tutorial.tutorial import Tutorial
from bytefall.ui.drop.modes.versus.faces import face
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h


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
        aria_label="Tutorial",
        data_layer="banner",
        data_watching=tutorial.watching,
        tabindex=-1,
    )


def _way_on(tutorial: Tutorial) -> Child:
    step, bookmark = tutorial.step, tutorial.shown
    if step.asks:
        return h(
            "p.prompt", prompt(step), h("small", f"KEY {keys_asked(step, tutorial.shell.settings)}")
        )
    label, action = "NEXT", tutorial.next
    if tutorial.on_last_card:
        label, action = "MAIN MENU" if bookmark.lesson == TUTORIAL else "RULES", tutorial.finish
    elif bookmark.at == 0 and bookmark.lesson == TUTORIAL:
        label = "BEGIN"
    return button(label, action, "#lesson-next.primary", data_keys="Enter Space")


def over_the_page(tutorial: Tutorial, view: Node) -> Node:
    """The page's view, with every control guarded and the lesson's card on top."""
    if not tutorial.game:
        return view
    guard = Guard(tutorial.step, tutorial.game.state, tutorial.next, tutorial.refuse)
    return h(view["$"], guard.cover(view)["_"], spotlight(tutorial), banner(tutorial))
