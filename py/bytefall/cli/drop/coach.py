"""Print the coach's verdict on each drop of a ByteFall replay."""

import argparse
from collections.abc import Iterator

from bytefall.cli.inputs import Result
from bytefall.cli.replay import record_in
from bytefall.games.drop.coach.reasons import explain
from bytefall.kit.codes import tidy
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.links import altered
from bytefall.ui.drop.features.coach.analysis import Analysis


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="a replay or challenge link of ByteFall")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    analysis = Analysis(record_in(tidy(arguments.link)))
    try:
        finish(analysis.survey())
    except BadInput as fault:
        raise altered(fault) from None
    for drop in range(analysis.drops):
        opinion = finish(analysis.opinion(drop))
        if not opinion.excuse:
            yield {
                "drop": drop + 1,
                "played": opinion.played,
                "best": opinion.best,
                "goal": opinion.goal,
                "cost": opinion.cost,
                "reason": finish(explain(analysis.position(drop), opinion)).text,
            }
