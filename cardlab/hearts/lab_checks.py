"""These check the tasks of the labs on Hearts."""

from collections.abc import Mapping
from math import comb
from typing import Any

from cardlab.cards import PACK, Card, Suit, is_card, labels, read_cards
from cardlab.course.labs.protocol import Checks
from cardlab.course.labs.trying import (
    NothingReturned,
    NotYet,
    bot_from,
    brief,
    is_number,
    move_of,
    result_of,
)
from cardlab.hearts.engine.dealing import position
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES
from cardlab.hearts.engine.state import State
from cardlab.language import N_, _, say

_COUNTS = range(1, 14)  # of spades in a hand
_TRIES = 25  # of a bot that may choose at random

# Each is a trick so far, and the hand that is to play to it.
_MAY_CANCEL = ("QS", "QS KS 4S"), ("3S QS 7S", "QS AS 4S"), ("5D QS", "QS KH 4S")
_CANNOT_CANCEL = ("5D QS", "QS 9D 2D"), ("QS", "KS 9S 4S")
_NOTHING_TO_CANCEL = ("3S", "QS KS 4S"), ("", "QS KS 4S")
_VOID_HANDS = "9C KD 3H QS", "5C AD 7H 2S", "4C JD 9S", "AC 6D TH KS", "8H 8S JC", "7D"


def spades(chances: Any) -> str:
    if isinstance(chances, list | tuple) and len(chances) == len(_COUNTS):
        chances = dict(zip(_COUNTS, chances, strict=True))
    if not isinstance(chances, Mapping):
        problem = N_("`chances` must be a dict from a number of spades to its chance, not `{it}`.")
        raise NotYet(problem, it=brief(chances))
    if 0 in chances:
        raise NotYet(N_("With 0 spades you would have no Q♠ to lead. Start at 1."))
    if (lacking := [count for count in _COUNTS if count not in chances]) == [13]:
        raise NotYet(N_("13 spades is missing. `range` stops just before its second number."))
    if lacking:
        raise NotYet(N_("`chances` has nothing for these numbers: {counts}."), counts=lacking)
    if len(chances) > len(_COUNTS):
        raise NotYet(N_("A hand has 13 cards, so keep only the chances for 1 to 13 spades."))
    for count in _COUNTS:
        if not is_number(chances[count]):
            problem = N_("`chances[{count}]` is `{it}`, which is no number.")
            raise NotYet(problem, count=count, it=brief(chances[count]))
    if len({*chances.values()}) == 1:
        raise NotYet(N_("All your chances are the same. Give `chance` the loop's own variable."))
    whole = 100 if chances[1] > 1 else 1  # percentages are right too
    for count in _COUNTS:
        if abs(chances[count] / whole - _chance(count)) > 0.005:
            problem = N_("`chances[{count}]` is {it}, but it should be `chance({count})`.")
            raise NotYet(problem, count=count, it=f"{float(chances[count]):.3g}")
    return _("The more spades you hold, the fewer are left for the other queen to hide among.")


def _chance(my_spades: int) -> float:
    """Return the chance that the twin is played, where seven hands share 91 cards."""
    others = 26 - my_spades
    return 7 * (1 - comb(91 - others, 13) / comb(91, 13)) / others


def canceller(answer: Any) -> str:
    bot = bot_from(answer)

    def queens_played(trick: str, hand: str) -> tuple[int, str]:
        state = _to_play(trick, hand)
        text = N_("The trick has {trick}, and your bot holds {hand}.")
        text = text if trick else N_("Your bot is to lead, and holds {hand}.")
        situation = say(text, trick=labels(state.trick), hand=labels(state.hands[state.mover]))
        moves = [move_of(bot, state, situation) for _try in range(_TRIES)]
        return moves.count(QUEEN_OF_SPADES), situation

    counts = [queens_played(*each) for each in _MAY_CANCEL]
    if missed := [situation for count, situation in counts if count < _TRIES]:
        problem = N_(
            "{situation} It does not always play its Q♠ there. Look for `QUEEN`, which is a card "
            "and not a text, in all of `view.trick`, and `return` it."
        )
        if len(missed) < len(counts):
            problem = N_(
                "{situation} It does not always play its Q♠ there. The other one counts anywhere "
                "in the trick, whatever suit was led."
            )
        raise NotYet(problem, situation=missed[0])
    for trick, hand in _CANNOT_CANCEL:
        queens_played(trick, hand)
    for count, situation in (queens_played(*each) for each in _NOTHING_TO_CANCEL):
        if count == _TRIES:
            problem = N_("{situation} It always plays its Q♠ there, with no other one to cancel.")
            raise NotYet(problem, situation=situation)
    return _("Your bot cancels a queen whenever it may. Run the next cell to see what that does.")


def _to_play(trick: str, hand: str) -> State:
    """Return a position of six hands, which are filled up with clubs."""
    played, clubs = read_cards(trick), [card for card in PACK if card.suit is Suit.CLUBS] * 2
    hands = [clubs[3 * seat : 3 * seat + 3] for seat in range(6)]
    for seat, card in enumerate(played):
        hands[seat][0] = card
    hands[len(played)] = [*read_cards(hand)]
    state = position(hands, hearts_broken=True)
    for card in played:
        state = state.play(card)
    return state


def shuffled(function: Any) -> str:
    points = [float(number * 7 % 27) for number in range(60)]
    try:
        mixed = result_of(function, "shuffled(points)", given := [*points])
    except NothingReturned as problem:
        advice = N_("{problem} `random.shuffle` changes its list, and itself gives `None`.")
        raise NotYet(advice, problem=str(problem)) from None
    if given != points:
        problem_text = N_("You shuffled `points` itself, which spoils `with_tip`. Shuffle a copy.")
        raise NotYet(problem_text)
    if not isinstance(mixed, list | tuple):
        raise NotYet(N_("`shuffled(points)` must give a list, not `{it}`."), it=brief(mixed))
    if [*mixed] == points:
        raise NotYet(N_("The list that you return is still in the same order."))
    if not all(map(is_number, mixed)) or sorted(mixed) != sorted(points):
        raise NotYet(N_("Some points were lost or repeated. Change only their order."))
    return _("Run the next cell. The mean stays, but the luck of the deal no longer cancels out.")


def opposite(function: Any) -> str:
    for cards in map(read_cards, _VOID_HANDS):
        call = f"my_idea([{', '.join(card.label for card in cards)}])"
        thrown = result_of(function, call, [*cards])
        card = Card.parse(str(thrown)) if is_card(str(thrown)) else None
        if card is None or card not in cards:
            problem = N_("`{call}` gives `{it}`. It must give one of those cards.")
            raise NotYet(problem, call=call, it=brief(thrown))
        if card.rank > min(each.rank for each in cards):
            problem = N_("`{call}` gives the {card}, which is not the lowest in rank.")
            if card.rank == max(each.rank for each in cards):
                problem = N_("`{call}` gives the {card}, the highest. Your friend said the lowest.")
            elif card is min(cards):
                problem = N_(
                    "`{call}` gives the {card}. Cards are sorted by suit first, so say "
                    "`key=rank` to compare their ranks."
                )
            raise NotYet(problem, call=call, card=card)
    return _("That is your friend's advice. Run the next cell to test it against the tip.")


CHECKS: Checks = {
    "lab-queens/spades": spades,
    "lab-queens/canceller": canceller,
    "lab-tip/shuffled": shuffled,
    "lab-tip/opposite": opposite,
}
