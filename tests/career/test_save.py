import json
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.career.shared.save import Save, set_aside_texts
from bytefall.career.shared.save_format import SaveKind
from bytefall.career.shared.storage import MemoryStorage
from bytefall.career.shared.writer import Writer
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.kit.plain import to_plain
from bytefall.play.session import Session
from bytefall.play.slots import FINISHED_KEPT


class Badge(NamedTuple):
    name: str = ""
    level: int = 0


class Progress(NamedTuple):
    coins: int = 0
    badges: tuple[Badge, ...] = ()
    by_name: dict[str, Badge] = {}
    counts: dict[str, int] = {}


KIND = SaveKind("toy", "Toy", Progress, str)


def game(moves="A B C"):
    session = Session.new(RULES, Settings(), "seed")
    for move in moves.split():
        session.play(move)
    return session


def saved_with(coins, storage=None):
    storage = storage or MemoryStorage()
    save = Save(KIND, storage)
    save.progress = Progress(coins)
    save.commit()
    return storage


def test_progress_and_a_game_come_back_as_they_were_written():
    storage, session = MemoryStorage(), game()
    save = Save(KIND, storage)
    save.progress = Progress(3, (Badge("a", 1),))
    save.keep("main", session)
    save.commit()
    again = Save(KIND, storage)
    assert again.progress == save.progress
    assert again.resume("main", RULES).state == session.state


def test_opening_a_save_writes_nothing():
    storage = MemoryStorage()
    Save(KIND, storage).commit()
    assert storage.items == {}


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"format": 1}', "\0\0", "[" * 5000])
def test_a_damaged_save_gives_way_to_its_copy_and_is_set_aside(damage):
    storage = saved_with(7)
    storage.put("toy", damage)
    save = Save(KIND, storage)
    save.commit()
    assert (save.damage, save.progress.coins) == ("restored", 7)
    assert set_aside_texts(storage, "toy") == [damage]
    assert Save(KIND, storage).damage is None


def test_each_unreadable_save_is_kept_beside_the_earlier_ones():
    storage = MemoryStorage()
    for damage in ("first", "second"):
        storage.items |= {"toy": damage, "toy.copy": damage}
        save = Save(KIND, storage)
        save.commit()
        assert (save.damage, save.progress) == ("unreadable", Progress())
    assert set_aside_texts(storage, "toy") == ["first", "second"]


def test_an_unreadable_save_stays_put_while_there_is_no_room_to_set_it_aside():
    storage = MemoryStorage(capacity=150)
    storage.put("toy", "x" * 100)
    save = Save(KIND, storage)
    save.progress = Progress(1)
    save.commit()
    assert (save.obstacle, storage.get("toy")) == ("no-room", "x" * 100)


def test_an_unreadable_game_costs_only_that_game():
    storage = saved_with(7)
    save = Save(KIND, storage)
    save.keep("main", game())
    save.commit()
    storage.put("toy", storage.get("toy").replace("A B C", "A ? C"))
    save = Save(KIND, storage)
    assert save.resume("main", RULES) is None
    save.commit()
    assert (save.damage, save.progress.coins) == ("game-unreadable", 7)
    assert "A ? C" in set_aside_texts(storage, "toy")[0]


def test_missing_fields_take_defaults_and_unknown_ones_survive_at_any_depth():
    progress = {"hats": ["top"], "badges": [{"name": "a", "shine": 9}]}
    storage = MemoryStorage()
    storage.put("toy", json.dumps({"format": 1, "progress": progress, "games": {}, "extra": 1}))
    save = Save(KIND, storage)
    save.progress = save.progress._replace(coins=5, badges=(Badge("b"), *save.progress.badges))
    save.commit()
    written = json.loads(storage.get("toy"))
    assert (written["extra"], written["progress"]["hats"]) == (1, ["top"])
    assert written["progress"]["badges"][1] == {"name": "a", "level": 0, "shine": 9}


def test_a_save_in_a_newer_format_is_never_written_over():
    storage = MemoryStorage()
    storage.put("toy", '{"format": 99}')
    save = Save(KIND, storage)
    save.progress = Progress(1)
    save.commit()
    assert (save.obstacle, storage.items) == ("newer-release", {"toy": '{"format": 99}'})


def test_the_older_of_two_tabs_stops_writing():
    storage = saved_with(1)
    older = Save(KIND, storage)
    saved_with(2, storage)
    older.progress = Progress(3)
    older.commit()
    assert (older.obstacle, Save(KIND, storage).progress.coins) == ("other-tab", 2)


def test_full_storage_keeps_the_last_save_and_writing_resumes_with_room():
    storage = saved_with(1)
    save = Save(KIND, storage)
    storage.capacity = sum(map(len, storage.items.values()))
    save.keep("main", game())
    save.commit()
    assert save.obstacle == "no-room"
    assert Save(KIND, storage).progress.coins == 1
    assert "A B C" in save.unsaved()["toy"]
    storage.capacity *= 100
    save.keep("main", game("A B C D"))
    save.commit()
    assert save.obstacle is None
    assert Save(KIND, storage).games["main"].record.moves == "A B C D"


def test_the_oldest_finished_games_make_way_and_the_players_own_run_stays():
    save, finished = Save(KIND, MemoryStorage()), game("")
    while finished.state.status == "playing":
        finished.play("A")
    save.keep("under way", game())
    for number in range(2 * FINISHED_KEPT):
        save.keep(str(number), finished)
    assert "under way" in save.games
    assert len(save.games) == FINISHED_KEPT + 1


def test_short_games_left_aside_give_up_their_checkpoints_and_still_resume():
    save, long = Save(KIND, MemoryStorage()), game()
    long.record = long.record._replace(moves=" ".join("A" * 500))
    save.keep("long", long)
    for slot in "abcdefgh":
        save.keep(slot, game())

    assert [slot for slot, saved in save.games.items() if not saved.checkpoint] == ["a", "b", "c"]
    assert save.resume("a", RULES).state == game().state


def test_a_game_of_a_later_version_of_the_rules_is_left_for_that_release():
    storage = MemoryStorage()
    save, later = Save(KIND, storage), game()
    later.record = later.record._replace(version=99)
    save.keep("main", later)
    save.commit()
    before = dict(storage.items)

    assert save.resume("main", RULES) is None
    save.keep("main", game())
    save.commit()

    assert (save.obstacle, storage.items) == ("newer-release", before)


badges = st.builds(Badge, st.text(max_size=3), st.integers())
changes = st.one_of(
    st.tuples(st.just("coins"), st.integers()),
    st.tuples(st.just("badges"), st.lists(badges, max_size=3).map(tuple)),
    st.tuples(st.just("by_name"), st.dictionaries(st.sampled_from("abc"), badges)),
    st.tuples(st.just("counts"), st.dictionaries(st.sampled_from("abc"), st.integers())),
)


@given(st.lists(changes, max_size=12))
def test_writing_only_what_changed_gives_the_same_data_as_writing_it_all(changes):
    writer, progress = Writer(), Progress()
    for field, value in changes:
        progress = progress._replace(**{field: value})
        assert json.loads(writer.write(progress)) == json.loads(json.dumps(to_plain(progress)))
