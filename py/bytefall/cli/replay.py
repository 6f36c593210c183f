"""Replay a link and print the state of its game."""

import argparse
from collections.abc import Iterator
from urllib.parse import urlsplit

from bytefall.cli.inputs import Result
from bytefall.kit.codes import tidy
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.links import altered, game_state, read_replay
from bytefall.play.playback import Playback
from bytefall.play.record import Record
from bytefall.play.registry import GAMES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "link", metavar="LINK", help="a replay or challenge link, from any copy of the site"
    )


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    link = tidy(arguments.link)
    record = record_in(link)
    playback = Playback(GAMES[record.game].rules(), record)
    try:
        finish(playback.run_to_end())
    except BadInput as fault:
        raise altered(fault) from None
    yield game_state(playback.session) | {"link": link}


def record_in(link: str) -> Record:
    try:
        address = urlsplit(link)
    except ValueError as fault:
        raise BadInput(f"this is not a link: {fault}") from None
    record = read_replay(address.fragment)
    game = GAMES[record.game]
    page = address.path.rpartition("/")[2]
    # GitHub Pages also serves a page without its extension.
    if game.page not in (page, f"{page}.html"):
        raise BadInput(f"this is a game of {record.game}, so its page must be {game.page}")
    return record
