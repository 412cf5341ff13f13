import re
from itertools import pairwise

import pytest

from cardlab import casino, hearts
from cardlab.cards import PACK, in_order, read_cards, without
from cardlab.course.parts import Prose
from cardlab.course.plans import PLANS, AtTables, OwnPace, Shown, Slide, Worksheet, read_plan
from cardlab.course.slides import steps_of, steps_of_plan_part
from cardlab.course.stacking import top_of_the_pack
from cardlab.game import GAMES
from cardlab.language import speaking
from cardlab.records import Record


@pytest.fixture(params=[(plan, language) for plan in PLANS for language in ("en", "id")], ids=str)
def plan(request):
    with speaking(request.param[1]):
        yield read_plan(request.param[0])


def test_the_minutes_run_from_0_to_45_and_the_cards_are_away_before_the_bell(plan):
    prose = "\n".join(part.markdown for part in plan.parts if isinstance(part, Prose))
    spans = [tuple(map(int, each)) for each in re.findall(r"(?m)^## \w+ (\d+)–(\d+)", prose)]
    assert all(one[1] == other[0] for one, other in pairwise(spans))
    assert (spans[0][0], spans[-1]) == (0, (40, 45))


def test_the_pack_as_the_class_reads_it_deals_the_example(plan):
    (record,) = [part for part in plan.parts if isinstance(part, Record)]
    slide, example = steps_of_plan_part(record)[0], record.start
    top = read_cards(re.findall(r"\w+[♣♦♥♠]", slide.markdown))
    deck = top + without(PACK * example.rules.pack_count, top)
    dealt = GAMES[example.game].deal(
        len(example.hands), rules=example.rules, dealer=example.dealer, deck=deck
    )
    if example.game == "casino":
        assert (dealt.hands, in_order(dealt.table)) == (example.hands, in_order(example.table))
    else:  # the class deals only the top, one card at a time from the dealer's left
        assert example.dealer == len(example.hands) - 1
        assert [in_order(top[seat::6]) for seat in range(6)] == [*example.hands]


def test_a_step_has_one_number_with_phones_and_without(plan):
    live, plain = (steps_of(plan, has_phones) for has_phones in (True, False))
    own = [at for at, pair in enumerate(zip(live, plain, strict=True)) if pair[0] != pair[1]]
    assert [type(live[at]) for at in own] == [OwnPace, Slide, AtTables]
    assert not any(isinstance(step, OwnPace | AtTables) for step in plain)


def test_the_exercises_at_own_pace_are_new_to_the_class(plan):
    (pace,) = [part for part in plan.parts if isinstance(part, OwnPace)]
    shown = {part.id for part in plan.parts if isinstance(part, Shown)}
    assert len(pace.ids) == 4 and {*pace.ids}.isdisjoint([*shown, *(x.id for x in plan.exercises)])


def test_the_homework_is_new_to_the_class(plan):
    (sheet,) = [part for part in plan.parts if isinstance(part, Worksheet)]
    shown = {part.table.id for part in plan.parts if isinstance(part, Shown)}
    assert len(sheet.exercises) == len(sheet.ids) == 8 and shown.isdisjoint(sheet.ids)


def test_any_deal_can_be_stacked_and_no_other_position():
    deal = casino.deal(4, seed=3, dealer=1)
    top = top_of_the_pack(deal)
    assert casino.deal(4, dealer=1, deck=top + without(PACK, top)).hands == deal.hands
    deal = hearts.deal(7, seed=3, dealer=2)
    assert hearts.deal(7, dealer=2, deck=top_of_the_pack(deal) + deal.kitty).hands == deal.hands
    with pytest.raises(ValueError, match="No deal"):
        top_of_the_pack(casino.position(["2C", "3C"], table="4C 5C 6C"))
