"""The review's card: what there is to say, the board, and the ways from picture to picture."""

from functools import partial

from bytefall.games.arcade.review import Finding
from bytefall.ui.arcade.board_view import board_view
from bytefall.ui.arcade.review.reviewer import Reviewer
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h


def review_view(shell: Shell, reviewer: Reviewer) -> Node:
    game, board = reviewer.game, reviewer.board
    header = h(
        "header.bar",
        icon_button("back", "Back", shell.router.back, data_keys="Escape"),
        h("div.arcade-titles", h("h1", "REVIEW"), h("p", game.title)),
    )
    controls = [board.zoom.bar(live=False) if board.zoom else None, _controls(shell, reviewer)]
    parts = [header, _words(reviewer), board_view(board, game.title)]
    layout = h("div.arcade-review", parts, h("div.arcade-controls", controls), data_game=game.name)
    return screen("review", h("div.arcade", layout))


def _words(reviewer: Reviewer) -> Node:
    words: Child
    if not reviewer.review:
        percent = reviewer.percent
        bar = h(
            "span.replay-progress",
            style={"--played": f"{percent}%"},
            role="progressbar",
            aria_label="Moves judged",
            aria_valuenow=percent,
        )
        words = [f"Going through the game: {percent}%", bar]
    elif reviewer.pictures:
        words = reviewer.pictures[reviewer.at][1].hint.reason
    else:
        words = [h("strong", "NOTHING COSTLY // "), reviewer.review.all_clear]
    return h("section.arcade-hint", h("p.scroller", words, tabindex=0), aria_label="Verdict")


def _controls(shell: Shell, reviewer: Reviewer) -> Child:
    if not reviewer.review or not reviewer.pictures:
        return button("DONE" if reviewer.review else "CANCEL", shell.router.back)
    shown, _ = reviewer.pictures[reviewer.at]
    chips = [
        button(
            [finding.title.upper(), " ", h("small", finding.note.upper())],
            partial(reviewer.look_at, reviewer.first_of(finding)),
            aria_pressed=finding is shown,
            data_keys=str(number),
        )
        for number, finding in enumerate(reviewer.review.findings, start=1)
    ]
    return [
        h("div.choice.arcade-findings", chips, role="group", aria_label="Findings"),
        h(
            "div.arcade-toolbar",
            _step(reviewer, "left", "Step back", -1),
            _pictures(reviewer, shown),
            _step(reviewer, "right", "Step on", 1),
        ),
    ]


def _pictures(reviewer: Reviewer, finding: Finding) -> Node:
    first = reviewer.first_of(finding)
    if not finding.pictures[0].label:
        is_proof = not finding.pictures[0].played
        count = f"STEP {reviewer.at - first + 1} OF {len(finding.pictures)}"
        return h("p.arcade-status", count if is_proof else f"MOVE {finding.place + 1:,}")
    buttons = [
        button(
            picture.label.upper(),
            partial(reviewer.look_at, at),
            aria_pressed=at == reviewer.at,
            data_move=picture.label,
        )
        for at, picture in enumerate(finding.pictures, start=first)
    ]
    return h("div.choice", buttons, role="group", aria_label="The board")


def _step(reviewer: Reviewer, icon: str, label: str, by: int) -> Node:
    to = reviewer.at + by
    # Never `disabled`, which would take the focus away at either end.
    return icon_button(
        icon,
        label,
        partial(reviewer.look_at, to),
        aria_disabled=not 0 <= to < len(reviewer.pictures) or None,
        data_keys=f"Arrow{icon.title()}",
        data_repeats=True,
    )
