"""Trains one of ORACLE's networks and rewrites its weights. It needs `pip install .[train]`."""

import argparse

from bench.oracle_train import points, risk
from bytefall.games.drop.oracle.network import weights_file

MILLIONS = {("risk", 7): 40, ("risk", 8): 16, ("points", 7): 31, ("points", 8): 5, ("breach", 7): 7}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("name", choices=["risk", "points", "breach"])
parser.add_argument("size", type=int, choices=[7, 8])
parser.add_argument("--millions", type=int, help="of moves to learn from")
options = parser.parse_args()
name, size = options.name, options.size
if (name, size) not in MILLIONS:
    parser.error(f"there is no {name} network for {size}x{size}")
millions = options.millions or MILLIONS[name, size]
trained = risk.train(size, millions) if name == "risk" else points.train(name, size, millions)
weights_file(name, size).write_bytes(trained)
