"""Positions of seeded rounds, in every preset and with some house rules."""

import random
from functools import cache, reduce

from cardlab import casino, hearts
from cardlab.cards import PACK, Suit
from cardlab.casino.engine.listing import legal_moves
from cardlab.hearts.engine.state import Phase, State
from tests.deals import casino_options, hearts_options

TABLES = [
    (hearts, 6, "standard", {}),
    (hearts, 7, "classic", {}),
    (hearts, 10, "standard", {"club_opens": False, "kitty_exchange": False}),
    (hearts, 3, "plain", {"target": None}),
    (hearts, 4, "plain", {}),
    *((casino, 2, preset, {}) for preset in casino.Rules.presets),
    (casino, 3, "standard", {"five_of_spades": True, "owner_may_trail": True}),
    (casino, 3, "reverse", {"high_aces": True}),
    (casino, 4, "standard", {"partners": True}),
    (casino, 4, "royal", {"partners": True}),
    (casino, 4, "nordic", {"building": True, "partners": True}),
]


def some_moves(state, rng):
    """Legal moves, of which passes and discards are drawn at random, with a bias to whole suits."""
    if state.game == "casino":
        return [*legal_moves(state.turn_of(state.turn), 3)]
    if due := state.cards_due:
        hand = state.hands[state.turn]
        by_length = sorted(hand, key=lambda card: sum(each.suit is card.suit for each in hand))
        choices = [by_length[:due], hand[-due:], *(rng.sample(hand, due) for _ in range(3))]
        return [*dict.fromkeys(map(state.giving_up, choices))]
    return [*state.legal_moves()]


def towards_a_moon(state, rng):
    """Seat 0 plays high, and the others low unless they can throw."""
    moves = some_moves(state, rng)
    if state.phase is not Phase.PLAY:
        return moves[0]
    is_void = state.layer and moves[0].suit is not state.layer[0].suit
    return (max if (state.turn == 0) != bool(is_void) else min)(moves, key=lambda card: card.rank)


def turns(state, choose, seed):
    rng = random.Random(seed)
    while not state.is_over:
        yield state
        state = state.play(choose(state, rng))


def at_random(state, rng):
    return rng.choice(some_moves(state, rng))


def in_a_match(state, *totals):
    return state.changed(totals=totals)


def moon_rounds():
    """Seat 0 holds the top of the packs."""
    for players, preset, target in (6, "standard", 100), (4, "plain", None):
        rules = hearts.Rules.named(preset, passing=False, target=target)
        cards = sorted(
            sum(hearts.deal(players, seed=0, rules=rules).hands, ()), key=lambda card: -card.rank
        )
        size = len(cards) // players
        yield hearts.position(
            [cards[:size], *(cards[size + seat :: players - 1] for seat in range(players - 1))],
            rules=rules,
        )


def moon_choice(*totals, **options):
    points = [card for card in PACK if card.suit is Suit.HEARTS]
    rules = hearts.Rules.named("plain", **options)
    state = hearts.position(["AS", "QS", "2S"], taken=[points, "", ""], rules=rules)
    return in_a_match(state.play("AS").play("QS").play("2S"), *totals)


def close_finishes(seeds):
    """The last cards of Casino under any rules, with totals at which they may decide the game."""
    for seed in seeds:
        rng = random.Random(seed)
        rules = casino.Rules(**casino_options(rng) | {"target": 21})
        players = 4 if rules.partners else rng.choice([2, 2, 3])
        states = [*turns(casino.deal(players, seed=seed, rules=rules), at_random, seed)]
        scored = states[-1].play(at_random(states[-1], rng)).points
        totals = [max(0, rng.randint(19, 21) - points) for points in scored]
        yield from (in_a_match(state, *totals) for state in states[-4:])


@cache
def under_house_rules(seeds=1):
    """Turns of rounds with a value drawn for every option. Many of the costs are zero."""
    found = []
    for seed in range(16 * seeds):
        rng = random.Random(seed)
        players = rng.choice([3, 4, 6])
        free = [
            {"heart_points": 0},
            {"queen_points": 0},
            {"heart_points": 0, "queen_points": 0},
            {},
        ]
        rules = hearts.Rules(**hearts_options(rng, players) | free[seed % 4])
        play = towards_a_moon if seed % 3 == 0 else at_random
        states = [*turns(hearts.deal(players, seed=seed, rules=rules), play, seed)]
        found += states[: 2 * players] + rng.sample(states[2 * players :], 20)
        free = [{"most_cards": 0}, {"most_spades": 0, "each_spade": False}, {"sweep": 0}]
        rules = casino.Rules(**casino_options(rng) | free[seed % 3])
        players = 4 if rules.partners else rng.choice([2, 3])
        found += rng.sample(
            [*turns(casino.deal(players, seed=seed, rules=rules), at_random, seed)], 12
        )
    return found


def variant_tips():
    """A choice on which each variant's own tip bears, often enough for any two moves to meet."""
    for hand, table, rules in [
        ("AC 7H", "7C KD", casino.Rules(high_aces=True)),
        ("5H 9C", "7D", "royal"),
        ("AC 9H", "8S 6C 9D", "nordic"),
        ("3C 9H", "5D KD", "reverse"),
        ("8C QH", "QS 5D 3H", "spade"),
        ("5S 8H", "KC 9D", casino.Rules(five_of_spades=True)),
    ]:
        yield from [casino.position([hand, "4D JH"], table=table, rules=rules)] * 12


def rare():
    """What random play seldom reaches."""
    partners = casino.Rules(partners=True)
    eight = {"cards": "5D 3S", "value": 8, "owner": 2}
    yield casino.position(
        ["8C AS 8D", "2C 4H", "8H 9C", "KD 6S"],
        table="7H QC",
        builds=[eight],
        rules=partners,
    )
    yield casino.position(["8C 2H", "KD 4H"], table="5D 3S", rules="reverse")
    yield from variant_tips()
    points = [card for card in PACK if card.suit is Suit.HEARTS]
    yield hearts.position(["2C 9D", "3C 4D", "5C 6D"], taken=[points, "QS", ""], rules="plain")
    taken = ["", points[:5], ""]
    start = hearts.position(
        ["KH 2C", "9H 3C", "AH QH"], taken=taken, hearts_broken=True, rules="plain"
    )
    yield start.play("KH").play("9H")
    yield in_a_match(casino.position(["6S", ""], table="AH 5S 9C", last_capture=1), 10, 20)
    yield hearts.position(["QS 3C", "AS 2C", "4D 5C"], rules="plain")
    void = hearts.position(["AD 2C", "QS 3C", "4D 5C"], rules="plain").play("AD")
    for totals in (90, 50, 20), (90, 20, 50), (10, 50, 20), (30, 50, 20):
        yield in_a_match(void, *totals)
    for hands, plays in [
        (
            ["QS 3D 2C", "QS 4D 3C", "2S 5D 9D", "2S 6D 4C", "3S 7D 5C", "3S 8D 6C"],
            "QS QS 2S 2S 3S 3S 3D 4D",
        ),
        (["AS 2C", "QS 3C", "JS 2S", "3S 4C", "4S 5C", "AS 6C"], "AS QS"),
        (["2S 2C", "3H 3C", "3S QS", "4S 4C", "5S 5C", "AS 6S"], "2S 3H 3S 4S 5S"),
    ]:
        yield reduce(State.play, plays.split(), hearts.position(hands))
    yield moon_choice(40, 80, 30)
    yield moon_choice(60, 80, 30)
    yield moon_choice(10, 20, 30)
    yield from close_finishes(range(8))


@cache
def positions(seeds=1):
    found = [*rare()]
    for seed in range(seeds):
        for place, (game, players, preset, options) in enumerate(TABLES):
            rules = game.Rules.named(preset, **options)
            start = game.deal(players, seed=100 * seed + place, rules=rules)
            found += turns(start, at_random, seed)
    for start in moon_rounds():
        found += turns(start, towards_a_moon, 0)
    return found
