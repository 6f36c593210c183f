"""The player's progress: drops to solve again, the commonest kind of mistake, and accuracy."""

from bytefall.career.drop.coaching import Coaching
from bytefall.games.drop.coach.mistakes import MISTAKES
from bytefall.kit.words import counted
from bytefall.ui.game.chart import Bar, bar_chart
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h


def progress_screen(shell: Shell, coaching: Coaching, drill: Action) -> Node:
    today = shell.browser.now.local_day
    due = len(coaching.due(today))
    solve = button(
        f"SOLVE {counted(due, 'position').upper()}" if due else "NOTHING TO SOLVE TODAY",
        drill,
        ".primary",
        disabled=not due,
        data_keys="Enter",
    )
    sections = [_accuracy(coaching), _mistakes(coaching), _lessons(coaching, today)]
    return card(
        shell,
        "YOUR PROGRESS",
        h("div.coach-sections", [h("div", each) for each in sections]),
        foot=solve,
    )


def _accuracy(coaching: Coaching) -> Child:
    if not coaching.games:
        begins = "Open the coach on a game of your own, and the chart begins."
        return [h("h2.sub-heading", "ACCURACY"), h("p.note", begins)]
    bars = [Bar(game.day, game.accuracy / 100, [f"{game.accuracy}%"]) for game in coaching.games]
    latest = (
        f"Latest {coaching.games[-1].accuracy}%. It is the share of drops that were BEST or GOOD."
    )
    return [bar_chart("ACCURACY, GAME BY GAME", "100%", ["Accuracy"], bars), h("p.note", latest)]


def _mistakes(coaching: Coaching) -> Child:
    made = coaching.mistakes()
    counts = {mistake: made[name] for name, mistake in MISTAKES.items() if made[name]}
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    commonest = [mistake for mistake in ranked if counts[mistake] == counts[ranked[0]]]
    title = h("h2.sub-heading", f"YOUR COMMONEST MISTAKE{'S' if len(commonest) > 1 else ''}")
    if not ranked:
        return [title, h("p.note", "None has been found yet.")]
    return [
        title,
        [h("p", h("strong", f"{mistake.title}."), " ", mistake.advice) for mistake in commonest],
        facts({mistake.title: counts[mistake] for mistake in ranked}),
        h("p.note", f"Slips, mistakes and blunders in {counted(len(coaching.games), 'game')}."),
    ]


def _lessons(coaching: Coaching, today: int) -> Child:
    due = coaching.due(today)
    later = [lesson.due - today for lesson in coaching.lessons if lesson not in due]
    words = "Your costliest drops come back on later days, until you find the better column."
    if later:
        when = "tomorrow" if min(later) == 1 else f"in {min(later)} days"
        words += f" {counted(later.count(min(later)), 'position')} will come back {when}."
    return [h("h2.sub-heading", "TO SOLVE AGAIN"), h("p.note", words)]
