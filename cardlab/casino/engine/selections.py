"""This lists each choice of loose cards that splits into groups of one value, largest first."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, combinations, product

from cardlab.cards import Card, Cards
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.values import table_values


class Selections:
    """The search looks at ranks alone, since no rule tells the suits on the table apart."""

    def __init__(self, loose: Cards, rules: Rules) -> None:
        self._rules = rules
        self._values = {card: table_values(card.rank, rules) for card in loose}
        self._loose = tuple(
            sorted(loose, key=lambda card: (self._values[card], card.rank), reverse=True)
        )

    def families(
        self,
        value: int,
        played: Card | None = None,
        may_leave: Callable[[Cards], bool] = lambda _left: True,
    ) -> Iterator[Iterator[Cards]]:
        """Yield the choices, in families that differ only in suits. `played` joins a group."""
        seen: set[tuple[Cards, Cards]] = set()

        def leftovers(undecided: Cards, left: Cards) -> Iterator[Cards]:
            if (undecided, left) in seen:
                return
            seen.add((undecided, left))
            if not undecided:
                yield left
                return
            # The highest card joins a group, or else stays behind with the rest of its rank.
            for rest in self._after_group(undecided[0], undecided[1:], value):
                yield from leftovers(rest, left)
            staying = tuple(card for card in undecided if card.rank is undecided[0].rank)
            if may_leave(left + staying):
                yield from leftovers(undecided[len(staying) :], left + staying)

        for start in self._after_group(played, self._loose, value) if played else [self._loose]:
            yield from map(self._in_all_suits, leftovers(start, ()))

    def _after_group(self, card: Card, others: Cards, value: int) -> Iterator[Cards]:
        """Return what remains of `others`, for each group that `card` can make with them."""
        for own in table_values(card.rank, self._rules):
            yield from self._after_taking(value - own, others)

    def _after_taking(self, total: int, cards: Cards) -> Iterator[Cards]:
        if total == 0:
            yield cards
        elif total > 0:
            for index, card in enumerate(cards):
                if index == 0 or card.rank is not cards[index - 1].rank:
                    for part in self._values[card]:
                        for rest in self._after_taking(total - part, cards[index + 1 :]):
                            yield cards[:index] + rest

    def _in_all_suits(self, left: Cards) -> Iterator[Cards]:
        wanted = Counter(card.rank for card in self._loose if card not in left)
        ways = (
            combinations([card for card in self._loose if card.rank is rank], count)
            for rank, count in wanted.items()
        )
        return (tuple(chain.from_iterable(way)) for way in product(*ways))
