"""Records what this checkout plays, deals and stores, for every later release to be held to.

python -m bench.record_corpus N    writes tests/fixtures/release-N, which must be new
"""

import json
import sys

from bench.record_corpus import deals, replays, storage
from tests.corpus.fixtures import FOLDER


def main(number):
    folder = FOLDER / f"release-{int(number)}"
    folder.mkdir()
    for name, part in {"replays": replays, "deals": deals, "storage": storage}.items():
        lines = [json.dumps(row, separators=(",", ":")) + "\n" for row in part.record()]
        (folder / f"{name}.jsonl").write_text("".join(lines))
        print(f"{name}: {len(lines)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
