"""What is counted after a real round of Casino, and how the next is dealt."""

from collections.abc import Iterator
from dataclasses import replace

from cardlab.cards import PACK
from cardlab.casino.engine import scoring
from cardlab.casino.engine.dealing import deals_to_come
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import ACES, SPADES
from cardlab.casino.engine.state import PLAYS, State
from cardlab.game import Names, ScoreLine
from cardlab.language import N_, _, say, say_count
from cardlab.table.real.scores.protocol import Answers, Count, Pick, Score, slot

# The answer on which each line of the engine's score rests.
_KEYS = {
    scoring.MOST_CARDS: "cards",
    scoring.MOST_SPADES: "spades",
    scoring.EACH_SPADE: "spades",
    scoring.EACH_ACE: "aces",
    scoring.BIG: "big",
    scoring.LITTLE: "little",
    scoring.JACK: "jack",
    scoring.SWEEPS: "sweeps",
    scoring.LAST_CAPTURE: "last",
}
_SMALLEST_CAPTURE = 2  # cards


def _empty_lines(rules: Rules, sides: int) -> list[ScoreLine]:
    return scoring.score_lines([()] * sides, [0] * sides, None, rules)


def questions(rules: Rules, sides: Names, known: Answers) -> Iterator[Count | Pick]:
    if not rules.must_capture:
        asked, options = _("Did anyone capture a card?"), [_("No"), _("Yes")]
        yield Pick("captured", _("Any capture"), asked, options, usual=1)
    if known.get("captured", 1):
        scored = {_KEYS[line.title] for line in _empty_lines(rules, len(sides))}
        yield from (each for each in _all_questions(rules, sides, known) if each.key in scored)


def _all_questions(rules: Rules, sides: Names, known: Answers) -> Iterator[Count | Pick]:
    def having_no(key: str) -> frozenset[int]:
        return frozenset(side for side in range(len(sides)) if known.get(slot(key, side)) == 0)

    empty = having_no("cards")
    no_spades = empty | having_no("spades")
    ask = N_("How many cards did {name} take?")
    yield Count("cards", _("Cards"), ask, len(PACK), _cards_miscounted, is_for_the_most=True)
    ask, for_the_most = N_("How many spades did {name} take?"), not rules.each_spade
    yield Count("spades", _("Spades"), ask, len(SPADES), _spades_miscounted, for_the_most, empty)
    ask = N_("How many aces did {name} take?")
    yield Count("aces", _("Aces"), ask, len(ACES), _aces_miscounted, without=empty)
    yield Pick("big", "10♦", _("Who took the 10♦?"), sides, empty)
    yield Pick("little", "2♠", _("Who took the 2♠?"), sides, no_spades)
    yield Pick("jack", "J♠", _("Who took the J♠?"), sides, no_spades)
    ask = N_("How many sweeps did {name} make?")
    yield Count("sweeps", _("Sweeps"), ask, PLAYS // len(sides), without=empty)
    yield Pick("last", _("Last capture"), _("Who captured last?"), sides, empty)


def _cards_miscounted(count: int) -> str:
    return say_count(
        "{count} card: there are {total}.",
        "{count} cards: there are {total}.",
        count,
        total=len(PACK),
    )


def _spades_miscounted(count: int) -> str:
    return say_count(
        "{count} spade: there are {total}.",
        "{count} spades: there are {total}.",
        count,
        total=len(SPADES),
    )


def _aces_miscounted(count: int) -> str:
    return say_count(
        "{count} ace: there are {total}.",
        "{count} aces: there are {total}.",
        count,
        total=len(ACES),
    )


def contradiction(rules: Rules, sides: Names, known: Answers) -> str:
    found = (_too_few(name, side, known) for side, name in enumerate(sides))
    return next(filter(None, found), "")


def _too_few(name: str, side: int, known: Answers) -> str:
    """Say so if a side's cards or spades are too few for all else that it is said to have."""
    cards, spades = known.get(slot("cards", side)), known.get(slot("spades", side))
    aces, sweeps = known.get(slot("aces", side), 0), known.get(slot("sweeps", side), 0)
    big, little, jack, last = (known.get(key) == side for key in ("big", "little", "jack", "last"))
    named_spades = little + jack + (aces == len(ACES))
    if spades is not None and spades < named_spades:
        problem = N_("{name} took too few spades ({count}) for those prizes.")
        return say(problem, name=name, count=spades)
    if cards is None:
        return ""
    if spades is not None and cards - spades > len(PACK) - len(SPADES):
        problem = N_("{name} cannot have {count} cards with so few spades.")
        return say(problem, name=name, count=cards)
    prizes = max(aces + little + jack, (spades or 0) + max(aces - 1, 0)) + big
    if cards < max(prizes, _SMALLEST_CAPTURE * max(sweeps, last)):
        problem = N_("{name} took too few cards ({count}) for all that.")
        return say(problem, name=name, count=cards)
    if 0 < cards < _SMALLEST_CAPTURE:
        return say(N_("{name} cannot have just one card: a capture takes two or more."), name=name)
    return ""


def score(rules: Rules, sides: Names, known: Answers) -> Score:
    """A count that was not needed is taken as none, since it cannot be the most."""

    def counts(key: str) -> list[int]:
        if key in known:
            return [1 if side == known[key] else 0 for side in range(len(sides))]
        return [known.get(slot(key, side), 0) for side in range(len(sides))]

    lines = [replace(x, counts=counts(_KEYS[x.title])) for x in _empty_lines(rules, len(sides))]
    tied = [x for x in lines if x.paid == "most" and any(x.counts) and not any(x.points)]
    remarks = (say(N_("{title} is tied, so nobody scores it."), title=_(x.title)) for x in tied)
    return Score(scoring.round_points(lines), tuple(remarks))


def dealing(start: State, names: Names) -> list[str]:
    cards = N_("{each} cards each and {table} on the table, two at a time.")
    deals = N_("There are {count} deals. Say “last” with the final one.")
    return [
        say(cards, each=len(start.hands[0]), table=len(start.table)),
        say(N_("{name} plays first."), name=names[start.turn or 0]),
        say(deals, count=1 + deals_to_come(start)),
    ]
