"""Deal the hidden cards in a way that agrees with all that a view has shown."""

import random
from collections.abc import Iterable
from itertools import islice

from cardlab.cards import PACK, Card, Cards, Suit, deal_to_fit, face_up, in_order, shuffled, without
from cardlab.game import seats_from
from cardlab.hearts.engine import events
from cardlab.hearts.engine.moves import PASS_SIZE
from cardlab.hearts.engine.scoring import PENALTY_CARDS
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import lowest_club
from cardlab.hearts.engine.view import PUBLIC, View

ANY = frozenset(PACK)


def sample(view: View, rng: random.Random) -> State:
    piles = (*view.hands, view.buried, view.kitty)
    unseen = unseen_in(view)
    dealt = iter(deal_to_fit(slots_of(view, unseen), unseen, rng))
    *hands, buried, kitty = (face_up(pile) or in_order(islice(dealt, len(pile))) for pile in piles)
    choosers = seats_from(view.dealer + 1, len(hands))
    return State(
        **{name: getattr(view, name) for name in PUBLIC},
        turn=view.turn,
        dealer=view.dealer,
        totals=view.totals,
        events=view.history,
        hands=tuple(hands),
        kitty=kitty,
        buried=buried,
        taken=tuple(
            pile + buried if seat == view.kitty_winner else pile
            for seat, pile in enumerate(view.taken)
        ),
        passes=tuple(
            face_up(cards) or in_order(shuffled(hands[seat], rng)[:PASS_SIZE])
            for cards, seat in zip(view.passes, choosers, strict=False)
        ),
    )


def unseen_in(view: View) -> Cards:
    piles = (*view.hands, view.buried, view.kitty, *view.taken, view.trick)
    return without(PACK * view.rules.packs, face_up(card for pile in piles for card in pile))


def slots_of(view: View, unseen: Cards) -> list[frozenset[Card]]:
    """What each hidden card can be: those in the hands, then the buried ones, then the kitty."""
    possible, certain = _deductions(view, unseen)
    slots: list[frozenset[Card]] = []
    buried: list[frozenset[Card]] = []
    for seat, hand in enumerate(view.hands):
        if seat != view.seat and view.seat is not None:
            held = [card for card in certain[seat] if card in possible[seat]][: len(hand)]
            slots += [frozenset([card]) for card in held]
            slots += [frozenset(possible[seat])] * (len(hand) - len(held))
            buried += [frozenset([card]) for card in without(certain[seat], held)]
    buried = buried[: view.buried.count(None)]  # none, once they have been turned over
    others = (view.buried + view.kitty).count(None) - len(buried)
    return slots + buried + [ANY] * others


def _deductions(view: View, unseen: Cards) -> tuple[list[set[Card]], list[list[Card]]]:
    """For each seat, the cards that it may still hold and the cards that it was seen to get."""
    possible = [set(PACK) for _hand in view.hands]
    certain: list[list[Card]] = [[] for _hand in view.hands]
    opened = False
    led = Suit.CLUBS
    for event in view.history:
        match event:
            case events.Received(seat=seat, cards=cards):
                certain[seat] += cards
            case events.KittyTaken(seat=seat):
                possible[seat] = set(PACK)
            case events.Played(seat=seat, card=card):
                if card in certain[seat]:
                    certain[seat].remove(card)
                if event.on_first_trick and not opened:
                    _rule_out_openers(view, possible, seat, card)
                opened, led = True, card.suit if event.is_lead else led
                if card.suit is not led:
                    possible[seat] -= _of_suit(led, PACK)
                    if event.on_first_trick and card in PENALTY_CARDS:
                        possible[seat] &= PENALTY_CARDS
                if event.breaks_hearts and event.is_lead and card.suit is Suit.HEARTS:
                    possible[seat] = _of_suit(Suit.HEARTS, possible[seat])
    if view.phase is Phase.PLAY and view.first_trick and not opened and view.rules.club_opens:
        club = lowest_club(view.hand if view.leader == view.seat else unseen)
        if club:
            _rule_out_openers(view, possible, view.leader, club)
            if club not in certain[view.leader]:
                certain[view.leader].append(club)
    return possible, certain


def _rule_out_openers(view: View, possible: list[set[Card]], leader: int, club: Card) -> None:
    """Nobody holds a lower club than the opening lead, and nobody before the leader its twin."""
    if view.rules.club_opens and club.suit is Suit.CLUBS:
        seats = seats_from(view.dealer + 1, len(possible))
        for seat in seats:
            possible[seat] -= {card for card in PACK if card < club}
        for seat in seats[: seats.index(leader)]:
            possible[seat].discard(club)


def _of_suit(suit: Suit, cards: Iterable[Card]) -> set[Card]:
    return {card for card in cards if card.suit is suit}
