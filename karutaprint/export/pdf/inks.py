"""An approximate separation into CMYK, for when there is no ICC profile.

The textbook formula (C = 1 - R and so on) assumes perfect inks, and prints blues purple and greens
dark. This models process inks on coated paper instead (a Neugebauer model: a tint is the mix of
its solid overprints, weighted by area) and solves it for the inks that look nearest.
"""

Inks = tuple[float, float, float, float]

# Solid overprints in sRGB. Bit 0 of the index is cyan, bit 1 magenta and bit 2 yellow.
# Cyan lies outside sRGB, hence its negative red.
_SOLIDS = (
    (255, 255, 255),
    (-40, 168, 235),
    (236, 30, 138),
    (50, 46, 140),
    (262, 241, 25),
    (0, 160, 78),
    (235, 32, 34),
    (55, 54, 56),
)
_THROUGH_BLACK = 0.135
"""The share of the light that solid black ink lets through."""
_BLACK_STARTS = 0.3
_TINT_CURVE = 0.12
_WEIGHTS = (0.3, 0.5, 0.2)


def separate(red: float, green: float, blue: float) -> Inks:
    """Cyan, magenta, yellow and black for an sRGB colour, all from 0 to 1."""
    black = max(0, (1 - max(red, green, blue) - _BLACK_STARTS) / (1 - _BLACK_STARTS))
    light = 1 - black * (1 - _THROUGH_BLACK)
    target = [255 * channel / light for channel in (red, green, blue)]
    cover = [1 - min(255, channel) / 255 for channel in target]
    for ink in (0, 1, 2) * 6:
        cover[ink] = _best_cover(ink, cover, target)
    cyan, magenta, yellow, black = (c + _TINT_CURVE * c * (1 - c) for c in (*cover, black))
    return cyan, magenta, yellow, black


def _best_cover(ink: int, cover: list[float], target: list[float]) -> float:
    """The mix is linear in each ink alone, so this is one step of least squares."""
    first, second = (ink + 1) % 3, (ink + 2) % 3
    p, q = cover[first], cover[second]
    shares = (1 - p) * (1 - q), p * (1 - q), (1 - p) * q, p * q
    others = 0, 1 << first, 1 << second, 1 << first | 1 << second
    along = length = 0.0
    for channel, weight in enumerate(_WEIGHTS):
        without = slope = 0.0
        for share, index in zip(shares, others, strict=True):
            without += share * _SOLIDS[index][channel]
            slope += share * (_SOLIDS[index | 1 << ink][channel] - _SOLIDS[index][channel])
        along += weight * slope * (target[channel] - without)
        length += weight * slope * slope
    return min(1, max(0, along / length))
