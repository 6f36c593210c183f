"""How long a daily or endless stage takes to deal."""

from time import process_time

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
        times.sort()
        median, high = times[SEEDS // 2], times[SEEDS * 95 // 100]
        print(
            f"{level}: median {median:.3f} s, 95th percentile {high:.3f} s, most {times[-1]:.3f} s"
        )
