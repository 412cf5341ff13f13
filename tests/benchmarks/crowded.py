"""Casino tables of 36 cards, and the moves on them that are hardest to judge."""

from cardlab import Rank, casino
from cardlab.cards import PACK, without, write_cards

RULES = [
    *map(casino.Rules.named, casino.Rules.presets),
    casino.Rules.named("royal", five_of_spades=True),
    casino.Rules.named("royal", hand_values=True),
    casino.Rules.named("nordic", building=True),
    casino.Rules.named("reverse", face_values=True, high_aces=True),
    casino.Rules.named("reverse", face_values=True, hand_values=True, five_of_spades=True),
]


def low_value(card):
    return 1 if card.rank is Rank.ACE else int(card.rank)


def position(rng):
    """Low cards make the most groups, so most tables lean to them. Some have builds."""
    rules, blur = rng.choice(RULES), rng.choice([0, 3, 8, 1000])
    cards = sorted(PACK, key=lambda card: low_value(card) + blur * rng.random())
    table, rest = cards[:36], rng.sample(cards[36:], 16)
    if rng.random() < 0.3:  # an ace in the hand
        ace = min(table, key=low_value)
        table[table.index(ace)], rest[0] = rest[0], ace
    hands, builds = [rest[:4], rest[4:8]], []
    for _build in range(rng.choice([0, 0, 3, 12]) * rules.building):
        owner = rng.randrange(2)
        value = low_value(rng.choice(hands[owner]))
        pairs = [(a, b) for a in table for b in table if a < b]
        pairs = [pair for pair in pairs if sum(map(low_value, pair)) == value]
        if pairs:
            pair = rng.choice(pairs)
            build = {"cards": pair, "value": value, "owner": owner}
            try:
                casino.position(hands, builds=[*builds, build], rules=rules)
            except ValueError:
                continue
            table, builds = without(table, pair), [*builds, build]
    return casino.position(hands, table=table, builds=builds, rules=rules)


def moves(state, rng):
    """Big choices whose sum divides by the value, so that arithmetic alone cannot refuse them."""
    for card in state.hands[0]:
        yield f"trail {card}"
        yield f"{card} takes {write_cards(state.table)}"
        for _move in range(4):
            value = rng.randint(8, 16)
            if chosen := _divisible(state.table, value, low_value(card), rng):
                yield f"{card} builds {value} with {chosen}"
            special = {"2S": 15, "TD": 16} if state.rules.hand_values else {}
            if chosen := _divisible(state.table, special.get(str(card), int(card.rank)), 0, rng):
                yield f"{card} takes {chosen}"


def _divisible(table, value, extra, rng):
    fitting = [card for card in table if low_value(card) <= value]
    if rng.random() < 0.5:  # without the lowest cards, fewer choices can be split
        lowest = rng.randint(2, 4)
        fitting = [card for card in fitting if low_value(card) >= lowest]
    for _try in range(100):
        chosen = rng.sample(fitting, rng.randint(len(fitting) * 2 // 3, len(fitting)))
        if (sum(map(low_value, chosen)) + extra) % value == 0:
            return write_cards(chosen)
    return ""
