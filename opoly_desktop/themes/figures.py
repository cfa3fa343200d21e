"""Rents and building costs that follow from a price, in about the proportions of the shipped boards."""

from collections.abc import Sequence

from opoly_desktop.games.rules import Rules

_BY_BUILDINGS = (0.08, 0.4, 1.15, 3.0, 3.9, 4.8)
_BY_NEIGHBOURS = (0.45, 0.8, 1.4, 2.2)
_BUILDING = 0.6


def lot_rents(price: int, rules: Rules) -> tuple[int, ...]:
    return scaled(_BY_NEIGHBOURS if rules.rent_by_neighbours else _BY_BUILDINGS, price, rules)


def scaled(rents: Sequence[float], by: float, rules: Rules) -> tuple[int, ...]:
    """Each is higher than the last, however low the price."""
    rising = [0]
    for rent in rents:
        rising.append(max(_round(rent * by, rules), rising[-1] + rules.smallest_note))
    return tuple(rising[1:])


def transport_rents(price: int, count: int, rules: Rules) -> tuple[int, ...]:
    """Doubles up to the fourth, then rises evenly, so that a board of many does not ruin everyone."""
    first = _round(price / 8, rules)
    return tuple(first * (2**owned if owned < 4 else 4 * (owned - 1)) for owned in range(count))


def utility_multiples(count: int, rules: Rules) -> tuple[int, ...]:
    return tuple((4 + 6 * owned) * (1 if rules.smallest_note < 100 else 25) for owned in range(count))


def building_cost(prices: Sequence[int], rules: Rules) -> int:
    """Even, because a building is sold for half."""
    return 2 * _round(sum(prices) / len(prices) * _BUILDING / 2, rules, coarse=True)


def _round(amount: float, rules: Rules, coarse: bool = False) -> int:
    """To two figures, or three from 1,000 on, in notes that exist."""
    step = max(
        rules.smallest_note, 10 ** (len(str(int(amount))) - 2 - (amount >= 1000)), 5 if coarse and amount > 10 else 1
    )
    return max(1, round(amount / step)) * int(step)
