"""The CPU's next move: its level's skill, leaning the way that its style does."""

from typing import Final

from bytefall.games.drop.search.bot import SKILLS, Skill, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.cpu_exploits import useful_exploit
from bytefall.games.drop.versus.options import BOTS, BotName, LevelName
from bytefall.games.drop.versus.state import Match
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

_GREED: Final = 0.4  # the judge's cost for one point, when points and danger weigh the same


def skill_of(level: LevelName, bot_name: BotName) -> Skill:
    skill, bot = SKILLS[level], BOTS[bot_name]
    return skill._replace(
        careless_percent=skill.careless_percent + bot.careless_percent,
        greed=_GREED * bot.points_weight / bot.danger_weight,
    )


def cpu_move(match: Match) -> Work[str]:
    """Only the CPU's own moves change the answer, so it may be worked out well before it is due."""
    if useful_exploit(match):
        return moves.CPU_EXPLOIT
    game = match.cpu.game
    skill = skill_of(match.settings.level, match.settings.bot)
    rng = Rng(stream(match.seed, f"cpu thought {game.drops}"))
    return moves.cpu_drop((yield from choose_column(view_of(game), skill, rng)))
