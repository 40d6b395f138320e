"""Estimates from repeated live runs."""

from math import comb, sqrt

_Z_95 = 1.959964


def wilson_interval(passes: int, runs: int) -> tuple[float, float]:
    """The 95% score interval, which unlike the normal one stays honest at 0 of n and n of n."""
    centre = passes + _Z_95**2 / 2
    spread = _Z_95 * sqrt(passes * (runs - passes) / runs + _Z_95**2 / 4)
    scale = runs + _Z_95**2
    # The ends are exact, where rounding would leave the observed rate just outside.
    return (centre - spread) / scale if passes else 0.0, (centre + spread) / scale if passes < runs else 1.0


def pass_hat_k(passes: int, runs: int, k: int) -> float:
    """The unbiased estimate of the chance that `k` runs in a row all pass."""
    return comb(passes, k) / comb(runs, k)
