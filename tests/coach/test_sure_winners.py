"""A lead that nobody can beat wins its trick, however low it is. So does a Q♠."""

from pathlib import Path

import pytest

from cardlab import bots, coach, hearts, records
from cardlab.cards import PACK, read_cards, without
from cardlab.coach.hints import reason_for

SAMPLES = Path(__file__).parents[1] / "samples"


def view_in(name):
    state = records.load(SAMPLES / name)[0].end
    return state.view(state.turn)


def ending(*hands):
    """All the other cards have been played, and two players have points."""
    gone = without(PACK, read_cards(" ".join(hands)))
    taken = [(), gone[::2], gone[1::2], ()]
    return hearts.position(hands, taken=taken, hearts_broken=True, rules="plain").view(0)


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_a_bot_does_not_lead_a_suit_that_nobody_else_holds(level):
    assert str(bots.named(level, 0).choose(view_in("dead-suit-lead.cards"))) == "4D"
    view = ending("8D 4S QS", "6S 2H 3H", "7S 4H 5H", "AS 6H 7H")
    assert str(bots.named(level, 0).choose(view)) != "8D"


def test_the_beginner_does_not_lead_a_low_card_that_is_the_highest_left():
    view = ending("3C 9D", "2C KH", "TD QH", "JD JH")
    assert str(bots.named("beginner", 0).choose(view)) == "9D"


def test_the_hint_says_that_all_leads_cost_the_same():
    hint = coach.hint(view_in("own-queen.cards"))
    assert hint.text.endswith("You win every trick that is left, so all leads cost the same.")


def test_nothing_speaks_for_a_queen_that_wins_its_own_trick():
    view = ending("QS 3D 4D", "2S 9D KH", "3S TD QH", "4S JD JH")
    assert reason_for(view, view.hand[-1]) is None and str(view.hand[-1]) == "QS"
