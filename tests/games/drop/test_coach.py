import pytest

from bytefall.games.drop.board import COLUMN_NAMES, parse_board
from bytefall.games.drop.coach.opinion import glance, judge
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.engine import RULES, start
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.puzzles.hints import right_columns
from bytefall.games.drop.puzzles.sets import puzzle_settings
from bytefall.games.drop.state import Infection, Settings
from bytefall.games.drop.versus.cpu import rival_of
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.session import Session
from tests.games.drop.positions import CHAIN, lost_match, new, with_game, with_side

SITE = "https://example.org/"


def position(rows, bit=7, **fields):
    state = start(Settings(), "test")
    state = state._replace(board=parse_board(rows.split(), 7), queue=(bit, 1, 1, 1), **fields)
    return Position(state, "safety")


def test_walking_over_the_line_from_a_safe_board_is_a_blunder():
    opinion = finish(judge(position("2...... " * 6 + "6666...", bit=5), 0))

    assert (opinion.grade, opinion.columns[0], opinion.cost) == ("blunder", 0, opinion.value)
    assert opinion.columns[opinion.best] == opinion.value


def test_a_column_under_an_ad_is_never_advised():
    free = finish(judge(position(CHAIN), 6))
    ad = Infection("ADWARE", left=3, look=0, column=free.best)

    shut = finish(judge(position(CHAIN, infections=(ad,)), (free.best - 1) % 7))

    assert shut.columns.keys() == free.columns.keys() - {free.best}


@pytest.mark.parametrize(
    ("rows", "fields", "excuse"),
    [
        (CHAIN, {"armed": "TROJAN"}, "exploit"),
        (CHAIN, {"infections": (Infection("SPYWARE", 2, 0),)}, "blind"),
        (CHAIN, {"infections": (Infection("MALWARE", 2, 0),)}, "blind"),
        (CHAIN, {"tainted": True}, "infected"),
        ("55.z3..", {}, "devices"),
    ],
)
def test_a_drop_is_not_blamed_when_the_search_cannot_stand_in_its_place(rows, fields, excuse):
    opinion = finish(judge(position(rows, **fields), 0))

    assert (opinion.excuse, opinion.cost) == (excuse, 0)


def test_a_trace_on_the_last_bit_is_a_mistake_although_the_score_stands():
    last = position("2...... " * 6 + "6666...", bit=3)._replace(goal="points", drops_left=1)

    assert finish(judge(last, 0)).grade in ("mistake", "blunder")


def test_a_trace_that_a_restore_point_undoes_is_not_called_too_late():
    full = position("======= " * 7, working=("RESTORE POINT",))

    assert finish(judge(full, 0)).excuse == "restored"


def test_a_previewed_bit_is_the_one_that_is_planned_for():
    two_left = position("55.5...", bit=5)._replace(goal="points", drops_left=2)

    for bit in (1, 4, 7):
        opinion = finish(judge(two_left._replace(previews=(bit,)), 0))

        state = two_left.state._replace(queue=(5, bit, 1, 1))
        after = RULES.step(state, COLUMN_NAMES[opinion.best])[0]
        assert opinion.value == max(RULES.step(after, name)[0].score for name in "ABCDEFG")


def in_a_match(match, look=judge):
    side, rival = match.player, rival_of(match, "player")
    return finish(look(Position(side.game, "win", waiting=side.waiting, rival=rival), 0))


def test_the_chance_of_winning_follows_both_boards_and_the_blocks():
    even = new()
    crowded = "======= " * 5
    behind = [with_game(even, "player", crowded), with_side(even, "player", waiting=12)]
    ahead = [with_game(even, "cpu", crowded), with_side(even, "cpu", waiting=12)]

    assert 40 <= in_a_match(even).value <= 60
    assert all(in_a_match(match).value < in_a_match(even).value for match in behind)
    assert all(in_a_match(match).value > in_a_match(even).value for match in ahead)


def test_the_drop_that_reaches_the_target_is_a_certain_win():
    match = with_game(new(match_type="DEATHMATCH"), "player", "55.55..")

    opinion = in_a_match(with_side(match, "player", score=1950), glance)

    assert [column for column, value in opinion.columns.items() if value == 100] == [2]


def coach(bytefall, session):
    status, lines, _ = bytefall("coach", replay_link(session.record, SITE))
    assert status == 0
    assert all(list(line) == ["drop", "played", "best", "goal", "cost", "reason"] for line in lines)
    assert all(
        line["reason"] and (line["cost"] > 0) == (line["played"] != line["best"]) for line in lines
    )
    return lines


def test_a_daily_is_judged_by_points_up_to_its_last_drop(bytefall):
    session = Session.new(RULES, Settings(mode="daily-decrypt", loadout=STANDARD_FIVE), "d")
    while not session.over:
        before = session.state
        tries = {name: RULES.step(before, name)[0] for name in "ABCDEFG"}
        session.play(min(tries, key=lambda at: sum(len(stack) ** 2 for stack in tries[at].board)))
    assert session.state.status == "won"

    lines = coach(bytefall, session)

    assert [line["drop"] for line in lines] == list(range(1, 41))
    assert " ".join(COLUMN_NAMES[line["played"]] for line in lines) == session.record.moves
    assert {line["goal"] for line in lines} == {"points"}


def test_a_puzzle_is_lost_by_the_one_drop_after_which_there_was_no_solution(bytefall):
    session = Session.new(RULES, puzzle_settings("normal", 60), "")
    session.play(COLUMN_NAMES[finish(right_columns(session.state))[0]])
    right = finish(right_columns(session.state))
    while not session.over:
        session.play(COLUMN_NAMES[min({*range(7)} - {*right})])

    first, fatal, *rest = coach(bytefall, session)

    assert (first["cost"], fatal["cost"], fatal["goal"]) == (0, 100, "solve")
    assert fatal["best"] in right and rest and not any(line["cost"] for line in rest)
    retried = Session.new(RULES, session.settings, "")
    for move in (
        COLUMN_NAMES[first["played"]],
        *fatal["reason"].split(". ")[1].split()[0].split("-"),
    ):
        retried.play(move)
    assert retried.state.status == "won"


def test_a_match_is_judged_by_the_players_own_drops(bytefall):
    session = lost_match()

    lines = coach(bytefall, session)

    assert [(line["played"], line["goal"]) for line in lines] == [
        (3, "win")
    ] * session.summary.moves
    assert lines[-1]["reason"].startswith("D goes over the line.")


def test_a_link_that_the_coach_cannot_take_is_refused_with_its_cause(bytefall):
    record = Session.new(RULES, Settings(), "a").record
    links = {
        "altered": replay_link(record._replace(moves="A H"), SITE),
        "games of ByteFall": replay_link(record._replace(game="tron"), SITE),
    }
    for cause, link in links.items():
        status, lines, error = bytefall("coach", link)
        assert (status, lines) == (2, []) and cause in error
