"""One type size for a box throughout a deck, which a few long texts do not drag down."""

from collections.abc import Iterable

_WORTH_SPARING = 1.4
"""The few are set on their own only if the rest can then be this much larger."""
_NEARLY = 0.85


def shared_size(own_sizes: Iterable[float]) -> float:
    """From the largest size that each card allows. A card that allows less keeps its own."""
    sizes = sorted(own_sizes)
    few = max(len(sizes) // 10, min(3, (len(sizes) + 1) // 4))
    usual = sizes[few]
    if usual < sizes[0] * _WORTH_SPARING:
        return sizes[0]
    return next(size for size in sizes if size >= usual * _NEARLY)
