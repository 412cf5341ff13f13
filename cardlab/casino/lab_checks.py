"""These check the tasks of the labs on Casino."""

from statistics import median
from typing import Any

from cardlab.bots.tournament.playing import play_tournament, standings
from cardlab.cards import PACK, Suit, labels
from cardlab.casino.engine.dealing import deal, position
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import scoring_cards
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import BIG_CASINO
from cardlab.course.labs import ENTRY
from cardlab.course.labs.protocol import Checks
from cardlab.course.labs.trying import NotYet, bot_from, move_of, number_from
from cardlab.language import N_, _, say

_PRIZES = scoring_cards(Rules())
_TRIES = 8  # of a bot that may choose at random
_TRIAL_DEALS = 8

# Each is a hand and a table.
_MUST_TRAIL = ("AC 7H", "KD QH"), ("4C TD", "KD QH"), ("9D 2S", "KD JC"), ("6C AH 8D", "KD")
_CAN_BUILD = ("3H 8C", "5D KC"), ("2C 4D 9H", "7C QD")
_CAN_CAPTURE = ("3H 8C TC", "TD 5D"), ("2C 7H 9D", "AS 6D")


def worth(function: Any) -> str:
    def of(text: str) -> float:
        return number_from(function, f'worth("{text}")', text)

    worths = {card: of(str(card)) for card in PACK}
    plain = median(
        each for card, each in worths.items() if card not in _PRIZES and card.suit != Suit.SPADES
    )
    lacking = [card for card in PACK if card in _PRIZES and worths[card] <= plain]
    if BIG_CASINO in lacking and _knows_it_as(function, "10D", plain):
        raise NotYet(N_('In the text of a card, a ten is `T`. So the 10♦ is `"TD"`.'))
    if len({*worths.values()}) == 1:
        problem = N_(
            'Every card gets the same worth. To test for several cards, write `card in ["TD", '
            '"2S"]`. With `card == "TD" or "2S"`, every card passes.'
        )
        raise NotYet(problem)
    if lacking:
        problem = N_("These cards score, but you give them no more than a plain card: {cards}.")
        raise NotYet(problem, cards=labels(lacking))
    moves = position(["9H TC KD", "2D 7C QS"], table="2H 3C 4D TD").legal_moves()
    captures = [(each.card, *each.targets) for each in moves if isinstance(each, Capture)]
    if BIG_CASINO not in (
        best := max(captures, key=lambda cards: sum(map(worths.__getitem__, cards)))
    ):
        problem = N_(
            "`MyBot` still prefers {cards} to the 10♦ and the 10♣. Give the 10♦ more, or plain "
            "cards less."
        )
        raise NotYet(problem, cards=labels(best))
    return _("`MyBot` now takes the 10♦, and knows every card that scores.")


def _knows_it_as(function: Any, text: str, plain: float) -> bool:
    try:
        return number_from(function, text, text) > plain
    except NotYet:
        return False


def no_capture(answer: Any) -> str:
    bot = bot_from(answer)
    for move, situation in _choices(bot, _CAN_CAPTURE):
        if not isinstance(move, Capture):
            problem = N_(
                "{situation} It plays `{move}`, and misses a capture that scores. A build or a "
                "trail must count for less than that."
            )
            raise NotYet(problem, situation=situation, move=str(move))
    for move, situation in _choices(bot, _CAN_BUILD):
        if not isinstance(move, MakeBuild):
            problem = N_(
                "{situation} It plays `{move}`, though it can build. In `3H builds 8 with 5D`, "
                "the verb is the second word."
            )
            raise NotYet(problem, situation=situation, move=str(move))
    for move, situation in _choices(bot, _MUST_TRAIL):
        if isinstance(move, Trail) and move.card in _PRIZES:
            problem = N_(
                "{situation} It gives away the {card}, which scores. The more a card is worth, "
                "the lower its trail must score. That needs the `worth` of the last task."
            )
            raise NotYet(problem, situation=situation, card=move.card)
    state = deal(2, seed=1)
    while not state.is_over:
        state = state.play(move_of(bot, state, _situation(state)))
    return _("Your bot builds, and keeps its prizes off the table. Now let it meet the beginner.")


def _choices(bot: Any, scenes: tuple[tuple[str, str], ...]) -> list[tuple[object, str]]:
    states = [position([hand, "JH QS KS"], table=table) for hand, table in scenes]
    told = [(state, _situation(state)) for state in states]
    return [(move_of(bot, *each), each[1]) for each in told for _try in range(_TRIES)]


def _situation(state: State) -> str:
    table = [*state.table, *(card for build in state.builds for card in build.cards)]
    text = N_("Your bot holds {hand}, and the table has {table}.")
    text = text if table else N_("Your bot holds {hand}, and the table is empty.")
    return say(text, hand=labels(state.hands[state.mover]), table=labels(table))


def entry(code: str) -> str:
    """Try the bot just as the teacher's tournament will run it."""
    rows = play_tournament(Rules.game, {"own": code, "house": "beginner"}, _TRIAL_DEALS, seed=-1)
    own = next(row for row in standings(rows) if row["player"] == "own")
    if "NameError" in own["problem"]:
        problem = N_(
            "Your bot would lose its rounds. {problem} Only this cell is handed in, so it must "
            "have all the imports and functions that your bot needs."
        )
        raise NotYet(problem, problem=own["problem"])
    if own["problem"]:
        raise NotYet(N_("Your bot would lose its rounds. {problem}"), problem=own["problem"])
    praise = N_(
        "Your bot played {rounds} rounds against the beginner without a fault, and won "
        "{won}% ± {margin}% of them."
    )
    won, margin = (round(100 * own[key]) for key in ("won", "margin"))
    return say(praise, rounds=own["rounds"], won=won, margin=margin)


CHECKS: Checks = {"lab-bot/worth": worth, "lab-bot/no-capture": no_capture, ENTRY: entry}
