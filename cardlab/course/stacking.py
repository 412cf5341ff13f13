"""To stack a pack so that it deals a given example, the engine is asked where each card goes."""

from cardlab.cards import Card, Cards, missing
from cardlab.game import GAMES, State
from cardlab.language import _


def top_of_the_pack(example: State) -> Cards:
    """Return the cards from the top down. The others lie under these, in any order."""
    piles = [list(pile) for pile in _piles(example)]
    top = []
    for place in range(sum(map(len, piles))):
        if (receiver := _receiver(place, example)) is None or not piles[receiver]:
            raise ValueError(_("No deal begins with these hands."))
        top.append(piles[receiver].pop(0))
    return tuple(top)


def _piles(state: State) -> list[Cards]:
    return [*state.hands, getattr(state, "table", ())]


def _receiver(place: int, example: State) -> int | None:
    """Return the pile that loses the card at this place when it is swapped with another pile's."""

    def dealt(deck: list[Card]) -> list[Cards]:
        deal, players = GAMES[example.game].deal, len(example.hands)
        return _piles(deal(players, rules=example.rules, dealer=example.dealer, deck=deck))

    deck = [*example.rules.pack]
    before = dealt(deck)
    for other in reversed(range(len(deck))):
        swapped = deck[:]
        swapped[place], swapped[other] = deck[other], deck[place]
        for pile, pair in enumerate(zip(before, dealt(swapped), strict=True)):
            if deck[place] in missing(*pair):
                return pile
    return None
