"""Trains one of ORACLE's networks and rewrites its file. It needs `pip install .[train]`."""

import argparse

from bench.oracle_train import match, points, risk
from bench.oracle_train.model import as_file, new_model
from bytefall.games.drop.oracle.weights import weights_file

TRAINERS = {"risk": risk, "points": points, "breach": points, "match": match}
MILLIONS = {
    ("risk", 7): 140,
    ("risk", 8): 16,
    ("points", 7): 100,
    ("points", 8): 8,
    ("breach", 7): 8,
    ("match", 7): 12,
    ("match", 8): 60,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("name", choices=TRAINERS)
parser.add_argument("size", type=int, choices=[7, 8])
parser.add_argument("--millions", type=int, help="of moves to learn from")
options = parser.parse_args()
name, size = options.name, options.size
if (name, size) not in MILLIONS:
    parser.error(f"there is no {name} network for {size}x{size}")
model = new_model(size)
TRAINERS[name].train(model, name, options.millions or MILLIONS[name, size])
weights_file(name, size).write_bytes(as_file(model))
