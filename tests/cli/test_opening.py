"""The recorded opening is held equal to live play, and Python takes over from any point in it."""

import json
import random
from functools import cache
from itertools import product

import pytest

from bytefall.career.shared.storage import MemoryStorage
from bytefall.cli.site.opening import CARDS, is_recorded, record_opening
from bytefall.cli.site.recordings import packed
from bytefall.ui.shell.recording import name_controls
from tests.ui.playback import Playback, picture_after, send, shown_by
from tests.ui.tab import NOON, Tab

BRANCHES = list(product(*(card.moves or [""] for card in CARDS[:-1])))
DECEMBER = NOON + 200 * 24 * 3600 * 1000


@cache
def opening(*, calm=False):
    """As the glue has it, once it is unpacked."""
    parts = []

    def fill(found):
        return parts[found["@"]] if "@" in found else found

    for part in json.loads(packed(record_opening(calm=calm))):
        parts.append(json.loads(json.dumps(part), object_hook=fill))
    return parts[-1]


def press(control, *values):
    return "view", [control, *values]


def answer_to(move):
    return press(f"#drop-{move}" if move else "#lesson-next")


def played_to(moves):
    playback = Playback(opening())
    for signal in [press("#start"), *map(answer_to, moves)]:
        playback.signal(*signal)
        while playback.cues:
            playback.signal(*playback.cues.pop(0))
    return playback


def heard_and_seen(calls):
    """Apart from the view and the board at rest. Actors are numbered afresh on each card."""
    found = []
    for call in filter(is_recorded, calls):
        if call[:2] == ("stage", "play"):
            found.append([[*step[:2], *step[3:]] for step in call[3]["steps"]])
        elif call[:2] not in {("view", "render"), ("stage", "show"), ("stage", "apply")}:
            found.append(call)
    return found


class SideBySide:
    def __init__(self, *, calm=False, now=NOON):
        self.live, self.playback = Tab("bytefall", now=now), Playback(opening(calm=calm))
        self.live.signal("device", {"reduced_motion": calm, "vibrates": True})
        self.signal(*press("#start"))

    def signal(self, name, value=None):
        live, playback = self.live, self.playback
        made, recorded = len(live.calls), len(playback.calls)
        send(live, name, value)
        playback.signal(name, value)
        assert heard_and_seen(playback.calls[recorded:]) == heard_and_seen(live.calls[made:])
        assert picture_after(playback.calls) == picture_after(live.calls)

    def settle(self):
        while self.playback.cues:
            assert self.playback.cues.pop(0) == self.live.cues[0]
            self.signal(*self.live.cues.pop(0))
            self.compare()
        self.compare()

    def compare(self):
        assert self.playback.tree == shown_by(self.live)
        game = self.playback.step["game"]
        assert game | {"link": Tab.surroundings.site + game["link"]} == self.live.state


@pytest.mark.sweep
@pytest.mark.parametrize("moves", BRANCHES, ids="".join)
@pytest.mark.parametrize(("calm", "now"), [(False, NOON), (True, DECEMBER)])
def test_every_branch_plays_as_it_does_live_there_and_back(moves, calm, now):
    both = SideBySide(calm=calm, now=now)
    for signal in [*map(answer_to, moves), *[press("#lesson-back")] * len(moves)]:
        both.signal(*signal)
        both.settle()


@pytest.mark.parametrize("seed", range(4))
def test_wrong_taps_keys_and_fingers_are_answered_as_they_are_live(seed):
    dice, both = random.Random(seed), SideBySide()
    for _ in range(40):
        controls = name_controls(both.live.tree)[1]
        card = both.live.router.place.state["lesson"]["answers"]
        if len(card) == len(CARDS) - 1:
            break
        moves = CARDS[len(card)].moves
        if moves and dice.random() < 0.6:
            for phase in ("down", "move", "up"):
                cell = dice.randint(-2, 8), dice.randint(-2, 9)
                both.signal(*press("div.well", [phase, *cell, False]))
        elif moves and dice.random() < 0.3:
            both.signal("drop-key", str("ABCDEFG".index(dice.choice(moves)) + 1))
        else:
            choices = ["#lesson-next"] * 4 + ["#lesson-back", "div.speech", "#pause", "#drop-G"]
            both.signal(*press(dice.choice([name for name in choices if name in controls])))
        both.settle()
        if both.live.timers.pop("annoyed", None):
            both.signal("timer", "annoyed")
            both.compare()


@pytest.mark.parametrize("card", range(len(CARDS)))
def test_python_takes_over_on_any_card_and_says_nothing_twice(card):
    playback = played_to(BRANCHES[-1][:card])
    playback.signal(*press("div.speech"))
    tab = playback.hand_over()
    assert shown_by(tab) == playback.tree
    assert picture_after(tab.calls) == picture_after(playback.calls)
    assert not {call[:2] for call in tab.calls} & {("voice", "speak"), ("device", "say")}
    assert tab.page.career.now.welcomed


@pytest.mark.parametrize("cues", range(3))
def test_python_takes_over_in_the_middle_of_a_chain_and_the_board_plays_on(cues):
    playback = played_to(BRANCHES[0][:8])
    playback.signal(*answer_to("D"))
    for _ in range(cues):
        playback.signal(*playback.cues.pop(0))
    tab = playback.hand_over()
    assert shown_by(tab) == playback.tree
    assert [call[1] for call in tab.calls if call[0] == "stage"] == ["define"]
    tab.finish_animation()
    assert CARDS[9].words in tab.text


@pytest.mark.parametrize(
    ("card", "control", "words"),
    [
        (1, "#lesson-exit", "RULES & RECORDS"),
        (4, "#lesson-play", "CLASSIC"),
        (len(CARDS) - 1, "#lesson-next", "This is a layer"),
    ],
)
def test_a_tap_that_leads_out_of_the_recording_is_kept_for_python(card, control, words):
    playback = played_to(BRANCHES[0][:card])
    playback.signal(*press(control))
    assert words in playback.hand_over().text


def test_a_kept_tap_finds_its_button_though_blocked_storage_adds_an_alert():
    playback = played_to(BRANCHES[0][:2])
    playback.signal(*press("#lesson-exit"))
    tab = playback.hand_over(local=MemoryStorage(0), session=MemoryStorage(0))
    assert tab.alerts and tab.router.screen == "menu"
