"""The result, HISTORY, BEST and the balances agree, and each change has its cause."""

import random
import re

import pytest

from bytefall.career.drop import records
from bytefall.career.drop.entries import POSTINGS_KEPT, gained_in, lost_in
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.ui.drop.features.rules import playing
from bytefall.ui.drop.features.store.info import TOPICS
from tests.games.drop.positions import new, with_game, with_side
from tests.ui.drop.careers import (
    at_the_menu,
    in_the_game,
    names_starting,
    play,
    press_starting,
    saved_profile,
    staged,
    veteran,
)
from tests.ui.drop.matches import in_the_match, watch
from tests.ui.drop.modes_play import game, opened, play_out, right_column, use, wrong_column
from tests.ui.drop.stories import reader
from tests.ui.tab import Tab

AT_THE_LINE = "=...... " * 7
LINKS = ("play/daily/decrypt", "play/daily/puzzle", "play/daily/breach", "play/puzzle/easy/1")
IN_A_GAME = ("For sale", "Use ", "Arm ", "BUY", "Pay", "HINT", "UNDO", "GO DEEPER", "DISCONNECT")


class Audit:
    """Plays at random, and checks the books after every press."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        purse = Purse(chance.randrange(400), *(chance.choice((0, 40, 998)) for _ in range(4)), 1)
        story = reader(chance.choice((1, 12))).story
        self.tab = at_the_menu(veteran(xp=chance.randrange(1500), purse=purse, story=story))
        self.profile = saved_profile(self.tab)
        self.results = 0

    def press(self, *openings):
        """One of the buttons whose names start so, if there is any."""
        names = [name for name in names_starting(self.tab, openings) if self._is_live(name)]
        if names:
            play(self.tab, self.chance.choice(names))
            watch(self.tab, 50)
            self.check()
        return bool(names)

    def shop(self):
        self.press("STORE")
        for _ in range(3):
            self.press("CLAIM", "Buy ", "Use a MASTER KEY")

    def play_a_game(self):
        chance = self.chance
        if chance.random() < 0.3:
            self.tab.signal("link", chance.choice(LINKS))
        else:
            mode = chance.choice(("classic", "story", "zen", "blitz", "vs"))
            self.tab.page.launcher.pick_mode(mode)
            self.press("PLAY", "RESUME")
            if self.press("START"):
                watch(self.tab, 4000)
        for _ in range(chance.choice((4, 60))):
            if chance.random() < 0.3 and self.press(*IN_A_GAME):
                self.press("BUY")
                self.press("NOT NOW")
            self.press(*(f"Drop in column {name}" for name in "ABC"))
        if self.press("Pause") and chance.random() < 0.7:
            self.press("QUIT", "RESTART")
            self.press("CONFIRM?")

    def come_back(self):
        now = self.tab.now + self.tab.clock + self.chance.choice((1, DAY_MS))
        self.tab = Tab("bytefall", local=self.tab.local, now=int(now))
        self.press("START")

    def check(self):
        before, self.profile = self.profile, self.tab.save.progress
        self._check_balance(before, self.profile)
        if self.profile.result and self.profile.result != before.result:
            self._check_result(self.profile)

    def _is_live(self, name):
        return not self.tab.find(name).get("disabled")

    @staticmethod
    def _check_balance(before, after):
        assert len(after.ledger) < POSTINGS_KEPT, "the test has outgrown the ledger"

        def opening_balance(profile):
            lines = [line for posting in profile.ledger for line in posting.entries]
            assert all(line.cause and any(line.gained) != any(line.lost) for line in lines)
            return profile.purse.plus(lost_in(lines)).less(gained_in(lines))

        assert opening_balance(after) == opening_balance(before)

    def _check_result(self, profile):
        self.results += 1
        result, past = profile.result, profile.result.game
        posting = next((old for old in profile.ledger if old.seed == result.seed), None)
        assert past.earned == gained_in(past.entries) == result.run.earned
        assert not past.entries or past.entries == posting.entries
        if MODES[past.mode].puzzle:
            return
        assert profile.history[0]._replace(replay="") == past
        board = records.board_name(Settings(past.difficulty, past.mode))
        if past.mode != "vs":
            assert profile.bests.get(board, 0) == max(result.run.best_before, past.for_best)
        if self.tab.find("REPLAY"):
            shown = self.tab.text
            assert ("NEW BEST" in shown) == result.new_best
            assert str(past.for_best) in re.findall(r"\d+", shown.replace(",", ""))
            for line in past.entries:
                sign, part = ("+", line.gained) if any(line.gained) else ("−", line.lost)
                assert f"{line.cause} {sign}{next(filter(None, part))} " in shown


@pytest.mark.parametrize("seed", range(6))
def test_the_books_balance_over_a_random_career(seed):
    audit = Audit(seed)
    for _ in range(7):
        audit.shop()
        audit.come_back()
        audit.play_a_game()
        audit.come_back()
    assert audit.results


def history(tab):
    play(tab, "MAIN MENU")
    press_starting(tab, "RULES & RECORDS")
    tab.press("RECORDS", "HISTORY")
    return tab.text


def test_a_themes_achievement_is_in_the_history_as_on_the_result():
    tab = in_the_game(staged(veteran(purse=Purse())).set(AT_THE_LINE, 5))
    play(tab, "A")

    total = f"+{saved_profile(tab).purse.keys} KEYS"
    assert "GREEN SCREEN +10 KEYS" in tab.text
    assert total in tab.text
    assert total in history(tab)


def test_a_peak_above_the_final_score_is_shown_and_explained():
    tab = in_the_game(staged().set(AT_THE_LINE, 5, score=631, peak=706))
    play(tab, "A")

    assert "Score 631" in tab.text
    assert "NEW BEST 706" in tab.text
    assert "peak of 706. Infected bits left you 75 below it" in tab.text
    assert "BEST706" in history(tab)
    assert "Peak, for BEST: 706" in tab.text


def test_attrition_says_what_was_drained():
    match = with_game(new(match_type="ATTRITION"), "player", AT_THE_LINE, 5)
    made = match.player.game._replace(score=706)
    tab = in_the_match(with_side(match, "player", game=made, score=631))
    watch(tab, 4000)
    play(tab, "A")

    assert "YOU 631NEW BEST 706" in tab.text
    assert "record the 706 points that you made. BOT drained 75" in tab.text


def test_a_game_from_a_release_without_the_ledger_still_adds_up():
    player = staged().set(AT_THE_LINE, 5)
    run = player.profile.runs["test"]._replace(earned=Purse(7))
    tab = in_the_game(player.has(runs={"test": run}))
    play(tab, "A")

    past = saved_profile(tab).history[0]
    assert "PLAY +7 KEYS" in tab.text
    assert gained_in(past.itemised) == past.earned


def test_a_puzzles_result_lists_the_undo_that_it_bought():
    tab = opened("play/puzzle/easy/1", Profile(purse=Purse(8)))
    play(tab, wrong_column(game(tab)))
    use(tab, "UNDO", "BUY?")
    play_out(tab, right_column)

    assert "BOUGHT // UNDO −8 KEYS" in tab.text
    assert "FIRST SOLVE +2 KEYS" in tab.text


def test_the_store_itemises_a_first_claim_and_the_ledger_keeps_it():
    tab = at_the_menu(Profile(welcomed=True))
    tab.press("STORE", "CLAIM")
    lines = ("DAILY DROP +25 KEYS +3 BUGS", "ACHIEVEMENT // DEAD DROP +10 KEYS")
    assert all(line in tab.text for line in lines)

    press_starting(tab, "35 KEYS")
    tab.press("LEDGER: GAINS AND LOSSES")

    assert tab.router.cards[-1] == "ledger"
    assert all(tab.reload().text.count(line) for line in lines)


@pytest.mark.parametrize(("level", "says_so"), [(0, True), (2, True), (3, False)])
def test_the_store_says_when_a_box_becomes_usable(level, says_so):
    tab = at_the_menu(veteran(xp=100 * level))
    tab.press("STORE")

    assert ("BLACK BOX I USABLE FROM LV 3" in tab.text) == says_so


def test_the_ledger_keeps_only_the_latest():
    profile = Profile()
    for number in range(3 * POSTINGS_KEPT):
        ledger = Ledger(profile, Moment(number))
        ledger.earn(Purse(bugs=1), "A TEST")
        profile = ledger.close()

    assert (len(profile.ledger), profile.ledger[0].at) == (POSTINGS_KEPT, Moment(number))


def in_zen():
    tab = at_the_menu(Profile(welcomed=True))
    play(tab, "ZEN", "PLAY", *"ABCDEFG", "Pause")
    return tab


def test_quitting_zen_shows_a_result_that_outlasts_a_refresh_and_a_replay():
    tab = in_zen()
    play(tab, "QUIT", "CONFIRM?")
    assert "SESSION ENDED" in tab.text

    tab = tab.reload()
    tab.press("REPLAY", "WATCH")
    tab.signal("back")
    assert "SESSION ENDED" in tab.text

    assert "7 drops" in history(tab)
    profile = saved_profile(tab)
    assert (len(profile.history), profile.runs, tab.save.games) == (1, {}, {})
    assert profile.history[0].replay


def test_restarting_zen_files_the_game():
    tab = in_zen()
    play(tab, "RESTART", "CONFIRM?")

    assert tab.state["moves"] == 0
    assert [past.drops for past in saved_profile(tab).history] == [7]


@pytest.mark.parametrize("page", [playing.bottom_row, TOPICS["BLACK BOXES"]])
def test_the_texts_say_how_long_an_infected_bit_costs_points(page):
    assert "until your next drop has ended" in str(page())
