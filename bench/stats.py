"""The figures that benchmarks report."""

import statistics


def mean_and_error(values: list[float]) -> tuple[float, float]:
    """The error is the standard one, and 0 for a single value."""
    spread = statistics.stdev(values) if len(values) > 1 else 0
    return statistics.mean(values), spread / len(values) ** 0.5


def percentile(values: list[float], percent: int) -> float:
    """From 1 to 100, interpolated between the two nearest values."""
    if percent == 100 or len(values) == 1:  # `quantiles` gives neither
        return max(values)
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
