"""Seeded rules and decks for the tests that need many."""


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
