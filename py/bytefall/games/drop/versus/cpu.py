"""The CPU's next move: its level's skill, leaning the way that its style does."""

from typing import Final, NamedTuple

from bytefall.games.drop.search.bot import SKILLS, Question, Skill, choose_column
from bytefall.games.drop.search.lookahead import Race, Rival, View, view_of
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.cpu_exploits import useful_exploit
from bytefall.games.drop.versus.options import BOTS, BotName, LevelName
from bytefall.games.drop.versus.state import RIVAL, Match, SideName
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

_GREED: Final = 0.15  # the judge's cost for one point, when points and danger weigh the same


class Fight(NamedTuple):
    """How hard a level fights. Depth and pace alone barely part the levels: a faster side meets
    more rises, and one large attack beats any board."""

    restraint: float  # comes off its greed, so that it passes up large attacks
    heeds_waiting: bool = False  # whether it plans for the blocks that are about to land
    watches_rival: bool = False  # whether it times its attacks by the other board


_FIGHTS: Final[dict[LevelName, Fight]] = {
    "easy": Fight(restraint=3),
    "normal": Fight(restraint=1.4),
    "hard": Fight(restraint=0.7),
    "insane": Fight(restraint=0, heeds_waiting=True),
    "oracle": Fight(restraint=0, heeds_waiting=True, watches_rival=True),
}


def skill_of(level: LevelName, bot_name: BotName) -> Skill:
    skill, bot = SKILLS[level], BOTS[bot_name]
    return skill._replace(
        careless_percent=skill.careless_percent + bot.careless_percent,
        greed=_GREED * bot.points_weight / bot.danger_weight - _FIGHTS[level].restraint,
    )


def view_for(match: Match, name: SideName, level: LevelName) -> View:
    side, fight = match.side(name), _FIGHTS[level]
    return view_of(side.game)._replace(
        waiting=side.waiting if fight.heeds_waiting else 0,
        rival=rival_of(match, name) if fight.watches_rival else None,
    )


def rival_of(match: Match, name: SideName) -> Rival:
    own, rival = match.side(name), match.side(RIVAL[name])
    seen, target, race = view_of(rival.game), match.settings.target, None
    if match.match_type.has_pool:
        race = Race(rival.score, own.score, pooled=True)
    elif match.match_type.has_target:
        race = Race(target - own.score, target - rival.score, pooled=False)
    return Rival(seen.board, seen.drops_to_rise, rival.charge, rival.waiting + own.charge, race)


def question_for(match: Match) -> Question:
    level, dice = match.settings.level, stream(match.seed, f"cpu thought {match.cpu.game.drops}")
    return Question(view_for(match, "cpu", level), skill_of(level, match.settings.bot), dice)


def cpu_move(match: Match) -> Work[str]:
    """It may be worked out well before it is due, and again if blocks cross in the meantime."""
    if useful_exploit(match):
        return moves.CPU_EXPLOIT
    view, skill, dice = question_for(match)
    return moves.cpu_drop((yield from choose_column(view, skill, Rng(dice))))
