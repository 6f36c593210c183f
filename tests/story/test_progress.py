import pytest

from bench.story import play_through
from bytefall.career.drop import records, story_start
from bytefall.career.drop.achievements.story import GROUPS
from bytefall.career.drop.purse import Purse
from bytefall.games.drop import moves
from bytefall.games.drop.board import parse_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.search.bot import Skill
from bytefall.games.drop.state import Settings
from bytefall.games.drop.story_keys import LAST_FILE
from bytefall.games.rules import Refused
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.story import library, progress
from tests.ui.drop.stories import reader, with_a_chain

NOW = Moment(20_000 * DAY_MS)


class Game:
    def __init__(self, profile):
        self.profile = profile
        self.state = start(story_start.next_settings(profile), "test")

    @property
    def story(self):
        return self.profile.story

    def play(self, *made):
        for move in made:
            after, events = step(self.state, move)
            outcome = progress.after_move(self.profile, "test", self.state, after, events, NOW)
            self.profile, self.state = outcome.profile, after
        return self

    def crack(self, keys=1):
        for _ in range(keys):
            if self.state.key.cracked:
                self.play(moves.GO_DEEPER)
            self.state = self.state._replace(score=self.state.key.target, queue=(7,) * 4)
            self.play("A")
        return self

    def get_traced(self):
        self.state = self.state._replace(board=parse_board(["=......"] * 7, 7), queue=(7,) * 4)
        return self.play("A")


def test_a_crack_brings_its_keys_its_file_and_its_gifts_at_once():
    game = Game(reader(2)._replace(purse=Purse())).crack()

    assert game.profile.purse.keys == 1350 // 150 + 10 * len(game.profile.achievements)
    assert (game.story.files, game.story.new_files) == (3, (3,))
    assert game.story.kit == {"HEAD START": 2}
    assert game.profile.notices[0].kind in ("story", "achievement")
    assert "+2 HEAD START IN YOUR KIT" in [notice.detail for notice in game.profile.notices]


def test_a_later_trace_keeps_the_file_and_the_keys():
    game = Game(reader()).crack().play(moves.GO_DEEPER)
    keys = game.profile.purse.keys
    game.get_traced()

    assert (game.story.files, game.profile.history[0].ending) == (1, "TRACED")
    assert game.profile.purse.keys >= keys


def test_a_disconnect_is_cracked_in_the_history_and_sets_classics_best():
    profile = Game(reader()).crack().play(moves.DISCONNECT).profile
    game = profile.history[0]

    assert (records.title_of(game.mode, game.difficulty), game.ending) == ("STORY", "CRACKED")
    assert records.board_name(story_start.next_settings(profile)) == records.board_name(Settings())


def test_a_finished_season_opens_the_next_in_the_same_game():
    game = Game(reader(17)).crack(5)
    told = [(notice.title, notice.detail) for notice in game.profile.notices]

    assert ("SEASON OPENED", "THE TRACE") in told
    assert game.crack().story.files == 19


def test_the_kit_is_spent_before_the_players_own_and_neither_below_nothing():
    game = Game(reader(12, kit={"RNG": 1}, stock={"RNG": 1}))
    game.play(progress.use_move(game.profile, game.state, "RNG"), "A")
    assert (game.story.kit, game.profile.stock) == ({}, {"RNG": 1})
    game.play(progress.use_move(game.profile, game.state, "RNG"), "A")
    assert game.profile.stock == {}

    with pytest.raises(Refused, match="you have no RNG"):
        Game(reader(12)).play(moves.tool("RNG", own=False))


def test_what_is_brought_is_paid_for_at_the_first_drop_and_cannot_be_used_twice():
    profile = reader(12, bringing=("RNG", "SWAP"), stock={"RNG": 1, "SWAP": 1, "HEAD START": 1})
    game = Game(profile._replace(patches_on={"story": ("HEAD START",)}))
    assert game.state.brought == ("RNG",)
    with pytest.raises(Refused, match="you have no RNG"):
        game.play(moves.tool("RNG", own=True))

    assert game.play("A", "B").profile.stock == {"SWAP": 1}


def test_the_free_exploit_waits_until_it_is_introduced():
    free = [Game(reader(files)._replace(free_exploit="RNG")).state.free_exploit for files in (4, 5)]

    assert free == [None, "RNG"]


def test_toll_is_paid_and_the_kit_grows():
    game = Game(reader(9))
    item, keys = game.state.key.offers[0], game.profile.purse.keys
    game.play(progress.buy_move(game.profile, item, NOW))

    assert game.story.kit == {item: 1}
    assert 0 < game.profile.counters["keys spent"] < keys
    with pytest.raises(Refused, match="not enough"):
        progress.buy_move(game.profile._replace(purse=Purse()), item, NOW)


def test_each_aside_comes_once_and_only_when_far_enough_in():
    assert Game(reader(0)).get_traced().story.asides == {}
    traced = Game(reader(1)).get_traced().profile
    assert progress.waiting_aside(traced) == library.between("traced")[0]

    seen = progress.mark_seen(traced, library.between("traced"))
    assert progress.waiting_aside(Game(seen).get_traced().profile) is None
    assert Game(reader(1)).crack().play(moves.DISCONNECT).story.asides == {"disconnected": 2}


@pytest.mark.parametrize(("files", "days", "comes"), [(3, 3, 1), (3, 2, 0), (2, 9, 0), (18, 9, 1)])
def test_three_days_away_bring_a_message(files, days, comes):
    profile = progress.come_back(reader(files, played_on=NOW.local_day - days), NOW)

    assert len(profile.story.asides) == comes


def test_a_reset_starts_the_story_over():
    profile = records.reset(Game(reader(2)).crack().profile)

    assert (profile.story.begun, profile.story.files, profile.story.kit) == (False, 0, {})


def test_every_achievement_can_be_earned():
    game = Game(reader())
    game.state = with_a_chain(game.state, 5)
    assert game.play("A").story.known == 1
    game.crack(10).play(moves.GO_DEEPER)
    game.play(progress.buy_move(game.profile, game.state.key.offers[0], NOW))
    game.crack(LAST_FILE - 10).play(moves.DISCONNECT)

    assert {row.name for row in GROUPS["STORY"]} <= game.profile.achievements.keys()


@pytest.mark.sweep
def test_a_bot_recovers_every_file_and_message_once_and_in_order():
    campaign = play_through(Skill(depth=1), "quick")
    story = campaign.profile.story

    assert [file for file, _ in campaign.recovered] == list(range(1, LAST_FILE + 1))
    came = [piece.id for piece in library.messages(story) if piece not in library.everyday(0)]
    assert list(story.new_messages) == came
