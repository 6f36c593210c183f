"""The figures that benchmarks report."""

import statistics


def percentile(values: list[float], percent: int) -> float:
    """From 1 to 100, interpolated between the two nearest values."""
    if percent == 100 or len(values) == 1:  # `quantiles` gives neither
        return max(values)
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
