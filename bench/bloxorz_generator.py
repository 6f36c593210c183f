"""How long a daily or endless stage takes to deal."""

from time import process_time

from bench.stats import percentile
from bytefall.games.bloxorz.generator import LEVELS, generate
from bytefall.kit.work import finish

SEEDS = 60

if __name__ == "__main__":
    for level in LEVELS:
        times = []
        for seed in range(SEEDS):
            began = process_time()
            finish(generate(level, str(seed)))
            times.append(process_time() - began)
        median, high, most = (percentile(times, percent) for percent in (50, 95, 100))
        print(f"{level}: median {median:.3f} s, 95th percentile {high:.3f} s, most {most:.3f} s")
