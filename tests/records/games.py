"""Seeded rounds, and what people might write about them."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from cardlab import casino, hearts
from cardlab.cards import PACK
from cardlab.records import Record
from cardlab.records.lines import Line
from cardlab.records.record import MARKS, Note, Question
from tests import deals

PLAIN_NAMES = ["Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita", "Hadi", "Indra", "Joko"]
AWKWARD = [
    *("Smith, Jo", 'Jo "Ace" Li', '"', "“Bo”", "”x”", "O’Neil", "‘Ali", "No #1", "#", "[x]"),
    *("Ana (teacher)", ")", "(", "a: b", ":", "1", "2", "10", "3.", "Player 1", "player 2", "④"),
    *("Game", "Hand 1", "Hand2", "ask", "if only", "look", "Score", "Round 2", "Table 4", "pass"),
    *("Trick 3", "QS", "2♣", "trail", "---", "!", "??", "by", "Al by Bo", "<script>alert(1)"),
    *("{name}", "%s", "\\", "李，明", "佐藤、花子", "Ελένη", "محمد", "ꦧꦸꦢꦶ", "İpek", "👩‍🏫"),
]


def any_round(rng, game, rules=None, players=None, style=None):
    """The states of a whole round, under mixed house rules unless some are given."""
    if game is hearts:
        players = players or rng.choice(rules.player_counts if rules else range(3, 11))
        rules = rules or hearts.Rules(**deals.hearts_options(rng, players))
        styles = ["fair", "moon", *["all dead", "some dead"] * (rules.packs - 1)]
        return deals.hearts_round(rng, players, rules, style or rng.choice(styles)).states
    rules = rules or casino.Rules(**deals.casino_options(rng))
    players = players or rng.choice(rules.player_counts)
    return deals.casino_round(rng, players, rules, style or rng.choice(["busy", "crowded"])).states


@cache
def seeded_round(game, seed):
    return any_round(random.Random(seed), game)


def record_of(states, **details):
    return Record(states[0], [state.move for state in states[1:]], **details)


def prose(rng):
    return " ".join(rng.choices(AWKWARD, k=rng.choice([1, 3, 40])))


def any_note(rng, may_mark):
    def some(make):
        return tuple(make() for _count in range(rng.choice([0, 0, 1, 2])))

    def line():
        return Line(rng.choice(["hint", "if trail 8♥", "else", "then", "goal"]), prose(rng))

    return Note(
        comment="\n".join(some(lambda: prose(rng))),
        mark=rng.choice(["", *MARKS]) * may_mark,
        look=some(lambda: rng.choice(PACK)),
        facts=some(lambda: Line("fact", '"No #1" holds Q♠')),
        questions=some(lambda: Question(Line("ask", prose(rng)), some(line))),
    )


def side_line(rng, state, depth):
    states = [state]
    while len(states) < 5 and not states[-1].is_over:
        states.append(states[-1].play(rng.choice(list(islice(states[-1].legal_moves(), 5)))))
    return annotated(rng, states[: rng.randint(2, 5)], depth)


def annotated(rng, states, depth=0):
    """What comes before a side line's first move belongs to the line that it leaves."""
    places = range(bool(depth), len(states))
    notes = {at: any_note(rng, at > 0) for at in places if rng.random() < 0.3}
    sides = {
        at: [side_line(rng, states[at], depth + 1) for _count in range(rng.randint(1, 2))]
        for at in places[:-1]
        if rng.random() < (0.3 if depth else 0.1) and depth < 4
    }
    notes = {at: note for at, note in notes.items() if note != Note()}
    return record_of(states, notes=notes, sides=sides)


def with_details(rng, record):
    players = len(record.start.hands)
    return replace(
        record,
        id=rng.choice(["", "a-b", prose(rng)]),
        title=rng.choice(["", prose(rng)]),
        summary=rng.choice(["", prose(rng)]),
        round=rng.choice([1, 1, 2, 7]),
        names=rng.choice([(), PLAIN_NAMES[:players], *[rng.sample(AWKWARD, players)] * 3]),
        seat=rng.randrange(players),
        hidden=rng.random() < 0.3,
    )
