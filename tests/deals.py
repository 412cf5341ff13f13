"""Seeded rules, decks and play, skewed towards what fair rounds seldom reach."""

from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from cardlab import IllegalMove, casino, hearts

RANKS = "23456789TJQKA"
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]
COSTLY = {card for card in PACK if card[1] == "H"} | {"QS"}


class Round(NamedTuple):
    game: object
    deck: list
    options: dict  # the other keywords of `deal`
    states: list

    def start_from(self, deck):
        return self.game.deal(deck=" ".join(deck), **self.options)


name = cache(str)  # it is asked for millions of times


def names(cards):
    return list(map(name, cards))


def skewed(rng, cards, weight):
    """The cards shuffled so that the heavier tend to come first."""
    return sorted(cards, key=lambda card: rng.expovariate(weight(card)))


def casino_options(rng):
    """A value for every field of Casino's rules, in a combination that is allowed."""
    switches = ("face_values", "high_aces", "hand_values", "five_of_spades", "lowest_wins")
    options = {name: rng.random() < 0.5 for name in (*switches, "owner_may_trail", "each_spade")}
    options |= {name: rng.randrange(4) for name in ("most_cards", "most_spades", "sweep")}
    options |= {
        "last_capture": rng.randrange(3),
        "target": rng.choice([None, 11, 21, 61]),
        "partners": rng.random() < 0.3,
        "building": rng.random() < 0.75,
        "face_capture": rng.choice(["any", "one", "one-or-three"]),
        "must_capture": False,
    }
    if not options["building"] and rng.random() < 0.7:
        options |= {"must_capture": True, "face_capture": "any"}
    return options


def hearts_options(rng, players):
    """A value for every field of Hearts' rules."""
    switches = ("even_hands", "passing", "club_opens", "kitty_exchange")
    return {name: rng.random() < 0.5 for name in switches} | {
        "packs": 1 if players <= 5 else 2,
        "heart_points": rng.choice([0, Fraction(1, 4), Fraction(1, 3), 1, 2]),
        "queen_points": rng.choice([0, 5, 13]),
        "moon_points": rng.choice([0, 26, 52]),
        "target": rng.choice([None, 50, 100]),
    }


def deck_and_passes(rng, hands, offset, dealer):
    """A deck and each seat's pass that lead to these hands, so that the pass undoes no skew."""
    players = len(hands)
    hands = [rng.sample(hand, len(hand)) for hand in hands]
    passes = [hands[(seat + offset) % players][:3] for seat in range(players)]
    dealt = [passed + hand[3:] for passed, hand in zip(passes, hands, strict=True)]
    laps = zip(*dealt[dealer + 1 :], *dealt[: dealer + 1], strict=True)
    return [card for lap in laps for card in lap], passes


def hearts_hands(rng, players, rules, style):
    """The hands as they are to be after the pass, and the kitty."""
    size = 52 * rules.packs // players
    size -= size % 2 if rules.even_hands else 0
    cards = rng.sample(PACK * rules.packs, 52 * rules.packs)
    if style == "moon":
        cards.sort(key=lambda card: -RANKS.index(card[0]))
        cards[size:] = rng.sample(cards[size:], len(cards) - size)
    elif style != "fair":
        # Neighbours get the same hand. An odd seat out gets hearts, so that it seldom follows suit.
        odd = players % 2 * (size + 1) // 2
        pack = rng.sample(PACK, 52)
        lone = sorted(pack, key=lambda card: card[1] != "H")[:odd]
        pack = [card for card in pack if card not in lone]
        cards = [card for at in range(0, len(pack), size) for card in pack[at : at + size] * 2]
        paired = players // 2 * 2 * size
        cards[paired:paired] = lone * 2
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
    first = rng.randrange(players)
    return hands[first:] + hands[:first], cards[players * size :]


def hearts_card(rng, state, style):
    cards, players = sorted(names(state.legal_moves())), len(state.hands)
    if style in ("fair", "moon"):
        return rng.choice(cards)
    layer = names(state.trick[len(state.trick) // players * players :])
    twins = [card for card in cards if layer.count(card) == 1]
    slips = 0.4 if not any(state.taken) else 0.1 if len(state.hands[state.turn]) > 6 else 0
    if style == "some dead" and layer and rng.random() < slips:
        return rng.choice(cards)
    held = [card for hand in state.hands for card in names(hand)]
    # A card whose twin has gone is played early, to leave twins for the last trick.
    return rng.choice(twins or [card for card in cards if held.count(card) == 1] or cards)


def hearts_round(rng, players, rules, style):
    """The styles are "fair", "moon", and for two packs "all dead" and "some dead"."""
    number, dealer = rng.randint(1, 8), rng.randrange(players)
    offset = [0, 1, -1, players // 2][number % 4] if rules.passing else 0
    hands, kitty = hearts_hands(rng, players, rules, style)
    deck, passes = deck_and_passes(rng, hands, offset, dealer)
    deck += kitty
    options = {"players": players, "rules": rules, "dealer": dealer, "round_number": number}
    state = hearts.deal(deck=" ".join(deck), **options)
    while not state.is_over:
        verb, *cards = str(next(iter(state.legal_moves()))).split()
        if verb == "pass":
            move = f"pass {' '.join(passes[state.turn])}"
        elif verb == "discard":
            hand = sorted(names(state.hands[state.turn]))
            move = f"discard {' '.join(rng.sample(hand, len(cards)) if style == 'fair' else kitty)}"
        elif verb == "moon":
            move = rng.choice(["moon self", "moon others"])
        else:
            move = hearts_card(rng, state, style)
        state = state.play(move)
    return Round(hearts, deck, options, state.since())


def casino_play(rng, state, verb):
    """The state after a move of that kind, if one is found, or else after any move."""
    hand, table = sorted(names(state.hands[state.turn])), sorted(names(state.table))
    tries = [f"trail {card}" for card in hand] if verb == "trail" else []
    if verb == "builds" and len(table) > 10:  # here the listing may never get to the builds
        pairs = product(hand, rng.sample(table, 4), range(2, 11))
        tries = [f"{card} builds {value} with {loose}" for card, loose, value in pairs]
    for move in rng.sample(tries, len(tries)):
        with suppress(IllegalMove):
            return state.play(move)
    listed = islice(state.legal_moves(), 40)  # a crowded table has millions
    moves = sorted(listed, key=lambda move: sorted(str(move).split()))
    return state.play(rng.choice([move for move in moves if verb in str(move)] or moves))


def casino_round(rng, players, rules, style):
    """The styles are "busy", with many builds and captures, and "crowded"."""
    low = rng.choice([1, 8])  # low cards combine in the most ways
    deck = skewed(rng, PACK, lambda card: low if card[0] in "A23456" else 1)
    options = {"players": players, "rules": rules, "dealer": rng.randrange(players)}
    state = casino.deal(deck=" ".join(deck), **options)
    trails = rng.choice([16, 24, 32, 48, 48]) if style == "crowded" else 0
    while not state.is_over:
        verb = "trail" if trails > 0 else rng.choice(["builds", "builds", "takes", ""])
        state = casino_play(rng, state, verb)
        trails -= 1
    return Round(casino, deck, options, state.since())
