"""Trains one of ORACLE's networks and rewrites its file. It needs `pip install .[train]`."""

import argparse

from bench.oracle_train import match, points, risk
from bench.oracle_train.model import as_file, load, new_model
from bytefall.games.drop.oracle.weights import weights_file

TRAINERS = {"risk": risk, "points": points, "breach": points, "match": match}
MILLIONS = {
    ("risk", 7): 112,
    ("risk", 8): 12,
    ("points", 7): 220,
    ("points", 8): 8,
    ("breach", 7): 6,
    ("match", 7): 6,
    ("match", 8): 32,
}
WITH_ROW_UNITS = {("risk", 7)}  # they double the file and slow the search

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("name", choices=TRAINERS)
parser.add_argument("size", type=int, choices=[7, 8])
parser.add_argument("--millions", type=int, help="of moves to learn from")
parser.add_argument("--resume", action="store_true", help="from the present file")
options = parser.parse_args()
name, size = options.name, options.size
if (name, size) not in MILLIONS:
    parser.error(f"there is no {name} network for {size}x{size}")
model = new_model(size, banks=2 if (name, size) in WITH_ROW_UNITS else 1)
if options.resume:
    load(model, name)
TRAINERS[name].train(model, name, options.millions or MILLIONS[name, size])
weights_file(name, size).write_bytes(as_file(model))
