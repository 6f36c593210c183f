"""The tally with each friend. A round has an id, so it counts once however often it is heard of."""

from typing import Final, Literal

from bytefall.career.shared.recent import LONGEST_CODE_KEPT
from bytefall.career.today.save import Diary, Friend, Turn
from bytefall.play.links import code_of
from bytefall.play.rally import Rally, is_id
from bytefall.play.record import Record

Outcome = Literal["W", "L", "D"]

FRIENDS_KEPT: Final = 40
ROUNDS_KEPT: Final = 300  # with each
_ANSWER_LETTERS_KEPT: Final = LONGEST_CODE_KEPT  # room for dozens of ordinary games
_TURN_LETTERS_KEPT: Final = LONGEST_CODE_KEPT


def outcome(own: tuple[int, ...], theirs: tuple[int, ...]) -> Outcome:
    return "D" if own == theirs else "W" if own > theirs else "L"


def with_round(diary: Diary, friend_id: str, name: str, round_id: str, result: Outcome) -> Diary:
    friend = _friend(diary, friend_id, name)
    rounds = _joined_rounds(friend.rounds, result + round_id)
    return _with_friend(diary, friend_id, friend._replace(rounds=rounds))


def has_tried(diary: Diary, friend_id: str, round_id: str) -> bool:
    return round_id in diary.answers or bool(counted_as(diary, friend_id, round_id))


def counted_as(diary: Diary, friend_id: str, round_id: str) -> str:
    """The round's outcome, or empty."""
    rounds = diary.friends.get(friend_id, Friend()).rounds.split()
    return next((each[0] for each in rounds if each[1:] == round_id), "")


def with_answer(diary: Diary, friend_id: str, round_id: str, played: Record) -> Diary:
    """Only the first try at a round is sent back."""
    code = code_of(played)
    if has_tried(diary, friend_id, round_id) or len(code) > LONGEST_CODE_KEPT:
        return diary
    answers = [*diary.answers.items(), (round_id, code)]
    while sum(len(kept) for _, kept in answers) > _ANSWER_LETTERS_KEPT:
        del answers[0]
    return diary._replace(answers=dict(answers))


def with_turn(diary: Diary, rally: Rally, title: str) -> Diary:
    """The link is kept, so that the player need not find it again."""
    is_own, deal = rally.sender in diary.ids, rally.round
    turn = Turn(rally.name, title, deal.game, deal.seed, rally.fragment)
    if is_own or has_tried(diary, rally.sender, rally.round_id):
        return diary
    if diary.turns.get(rally.sender) == turn or len(turn.fragment) > _TURN_LETTERS_KEPT:
        return diary
    turns = [*without_turn(diary, rally.sender).turns.items(), (rally.sender, turn)]
    while sum(len(kept.fragment) for _, kept in turns) > _TURN_LETTERS_KEPT:
        del turns[0]
    return diary._replace(turns=dict(turns))


def without_turn(diary: Diary, friend_id: str) -> Diary:
    if friend_id not in diary.turns:
        return diary
    return diary._replace(
        turns={key: each for key, each in diary.turns.items() if key != friend_id}
    )


def after_answering(diary: Diary, rally: Rally) -> Diary:
    turn = diary.turns.get(rally.sender)
    return without_turn(diary, rally.sender) if turn and turn.seed == rally.round.seed else diary


def turn_at(diary: Diary, played: Record) -> Turn | None:
    """A friend's challenge at the same deal, such as a daily."""
    deal = played.game, played.seed
    return next((turn for turn in diary.turns.values() if (turn.game, turn.seed) == deal), None)


def own_id(diary: Diary) -> str:
    """The one that new challenges carry. Empty until there is one."""
    return next(filter(is_id, diary.ids), "")


def with_id(diary: Diary, new_id: str) -> Diary:
    return diary._replace(ids=tuple(dict.fromkeys((*diary.ids, new_id))))


def tally(friend: Friend) -> tuple[int, int, int]:
    """The rounds won, lost and drawn."""
    outcomes = [each[0] for each in friend.rounds.split()]
    return outcomes.count("W"), outcomes.count("L"), outcomes.count("D")


def joined(own: Diary, other: Diary) -> Diary:
    friends = {key: friend for key, friend in other.friends.items() if key not in own.friends}
    for key, friend in own.friends.items():
        more = other.friends.get(key, Friend())
        friends[key] = friend._replace(rounds=_joined_rounds(friend.rounds, more.rounds))
    ids = tuple(dict.fromkeys((*own.ids, *other.ids)))
    return own._replace(name=own.name or other.name, ids=ids, friends=_latest(friends))


def _friend(diary: Diary, friend_id: str, name: str) -> Friend:
    friend = diary.friends.get(friend_id, Friend())
    return friend._replace(name=name or friend.name)


def _joined_rounds(own: str, other: str) -> str:
    known = {each[1:] for each in own.split()}
    new = [each for each in other.split() if each[1:] not in known]
    return " ".join([*own.split(), *new][-ROUNDS_KEPT:])


def _with_friend(diary: Diary, friend_id: str, friend: Friend) -> Diary:
    if diary.friends.get(friend_id) == friend:
        return diary
    others = {key: each for key, each in diary.friends.items() if key != friend_id}
    return diary._replace(friends=_latest(others | {friend_id: friend}))


def _latest(friends: dict[str, Friend]) -> dict[str, Friend]:
    return dict(list(friends.items())[-FRIENDS_KEPT:])
