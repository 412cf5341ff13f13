"""What is counted after a real round of Hearts, and how the next is dealt."""

from collections.abc import Iterator
from functools import partial

from cardlab.cards import Cards
from cardlab.game import Names, seats_from
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import HEARTS, QUEEN_OF_SPADES, moon_shooter, round_points
from cardlab.hearts.engine.state import State
from cardlab.language import N_, _, points, say, say_count
from cardlab.table.real.scores.protocol import Answers, Count, Pick, Score, slot

_A_HEART = min(HEARTS, key=str)  # all cost the same


def questions(rules: Rules, names: Names, known: Answers) -> Iterator[Count | Pick]:
    """Cards that cost nothing are not counted. They come up only if the moon turns on them."""
    if rules.heart_points:
        hearts = len(HEARTS) * rules.packs
        ask = N_("How many hearts did {name} take?")
        yield Count("hearts", _("Hearts ♥"), ask, hearts, partial(_miscount, hearts))
    if rules.queen_points:
        yield from _queens(rules, names)
    if not (rules.heart_points or rules.queen_points):
        if rules.moon_points:
            asked = _("Who took every heart and every Q♠?")
            yield Pick("shooter", _("Moon"), asked, [*names, _("Nobody")])
    elif not (rules.heart_points and rules.queen_points):
        yield from _free_cards(rules, names, known)
    shooter = moon_shooter(_piles(rules, len(names), known), rules)
    if shooter is not None and rules.moon_points:
        facts = {"name": names[shooter], "points": points(rules.moon_points)}
        options = [
            say(N_("{points} off {name}"), **facts),
            say(N_("{points} on the rest"), **facts),
        ]
        asked = say(N_("{name} shot the moon, and chooses:"), **facts)
        yield Pick("moon", _("Moon"), asked, options)


def _miscount(total: int, count: int) -> str:
    return say_count(
        "{count} heart: there are {total}.",
        "{count} hearts: there are {total}.",
        count,
        total=total,
    )


def _queens(rules: Rules, names: Names) -> Iterator[Pick]:
    if rules.packs == 1:
        yield Pick("queen 1", "Q♠", _("Who took the Q♠?"), names)
    else:
        yield Pick("queen 1", _("One Q♠"), _("Who took a Q♠?"), names)
        yield Pick("queen 2", _("The other Q♠"), _("Who took the other Q♠?"), names)


def _free_cards(rules: Rules, names: Names, known: Answers) -> Iterator[Pick]:
    if (seat := _taker_of_all_that_cost(rules, len(names), known)) is not None:
        queens, hearts = N_("Did {name} take every Q♠ too?"), N_("Did {name} take every heart too?")
        asked = say(queens if rules.heart_points else hearts, name=names[seat])
        yield Pick("free cards", _("Moon"), asked, [_("No"), _("Yes")])


def _costly_piles(rules: Rules, players: int, known: Answers) -> list[Cards]:
    queens = [known.get(f"queen {copy + 1}") for copy in range(rules.packs)]
    return [
        (_A_HEART,) * known.get(slot("hearts", seat), 0) + (QUEEN_OF_SPADES,) * queens.count(seat)
        for seat in range(players)
    ]


def _taker_of_all_that_cost(rules: Rules, players: int, known: Answers) -> int | None:
    """This is for rules under which either the hearts or the Q♠ are free."""
    every = rules.packs * (len(HEARTS) if rules.heart_points else 1)
    piles = _costly_piles(rules, players, known)
    return next((seat for seat, pile in enumerate(piles) if len(pile) == every), None)


def _piles(rules: Rules, players: int, known: Answers) -> list[Cards]:
    """Return piles that the engine scores as it would the real ones."""
    shooter = known.get("shooter")
    if known.get("free cards"):
        shooter = _taker_of_all_that_cost(rules, players, known)
    if shooter is None:
        return _costly_piles(rules, players, known)
    everything = (*HEARTS, QUEEN_OF_SPADES) * rules.packs
    return [everything if seat == shooter else () for seat in range(players)]


def contradiction(rules: Rules, names: Names, known: Answers) -> str:
    """Any share of the hearts goes with any share of the Q♠."""
    return ""


def score(rules: Rules, names: Names, known: Answers) -> Score:
    piles = _piles(rules, len(names), known)
    scored = round_points(piles, rules, on_others=bool(known.get("moon")))
    if (shooter := moon_shooter(piles, rules)) is None:
        return Score(scored)
    return Score(scored, (say(N_("{name} shot the moon."), name=names[shooter]),))


def dealing(start: State, names: Names) -> list[str]:
    each = len(start.hands[0])
    if start.kitty:
        dealt = say(
            N_("{each} cards each, and {kitty} for the kitty."), each=each, kitty=len(start.kitty)
        )
    else:
        dealt = say(N_("{each} cards each, and no kitty."), each=each)
    return [dealt, _passing(start, names)] if start.rules.passing else [dealt]


def _passing(start: State, names: Names) -> str:
    offset, players = start.pass_offset, len(names)
    if offset == 0:
        return _("There is no pass this round.")
    if offset == 1:
        return _("Pass three cards to the left.")
    if offset == players - 1:
        return _("Pass three cards to the right.")
    # At a round table, and above all with an odd number, nobody is sure who sits across.
    arrow, givers = ("↔", offset) if 2 * offset == players else ("→", players)
    takers = [names[seat] for seat in seats_from(offset, players)]
    pairs = ("\N{NO-BREAK SPACE}".join([names[at], arrow, takers[at]]) for at in range(givers))
    return say(N_("Pass three cards across: {pairs}."), pairs=", ".join(pairs))
