"""Each kind of reason is true wherever the coach would give it."""

import inspect
import os
import random
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from string import Formatter

import pytest

from cardlab.casino import reasons as casino
from cardlab.coach.hints import reasoner_for
from cardlab.coach.reason import Catalogue
from cardlab.course.syllabus import read_course
from cardlab.hearts import reasons as hearts
from cardlab.language import speaking
from tests.casino import reason_truths as casino_truths
from tests.coach.positions import positions, some_moves, under_house_rules
from tests.hearts import reason_truths as hearts_truths

DEPTH = int(os.environ.get("CARDLAB_DEPTH", "1"))  # more rounds, and more cases of each kind
KINDS = [
    kind
    for module in (*vars(casino).values(), *vars(hearts).values())
    if inspect.ismodule(module)
    for catalogue in vars(module).values()
    if isinstance(catalogue, Catalogue)
    for kind in catalogue.kinds
]
TRUTHS = hearts_truths.TRUTHS | casino_truths.TRUTHS
PREMISES = hearts_truths.PREMISES | casino_truths.PREMISES


@dataclass
class Case:
    state: object
    move: object
    better: object = None


@cache
def given(pool=positions):
    """Every reason that holds, by kind, and not just the one that a hint would show."""
    found, rng = defaultdict(list), random.Random(0)
    for state in pool(DEPTH):
        reasoner, moves = reasoner_for(state.view(state.turn)), some_moves(state, rng)
        for move in rng.sample(moves, min(len(moves), 4)):
            for reason in reasoner.reasons_for(move):
                found[reason.kind].append((Case(state, move), reason))
            if others := [each for each in moves if each != move]:
                better = rng.choice(others)
                of_the_score = filter(None, [reasoner.score_drawback_of(move, better)])
                for reason in (*reasoner.drawbacks_of(move, better), *of_the_score):
                    found[reason.kind].append((Case(state, move, better), reason))
    return found


def test_each_kind_has_its_check():
    assert sorted(kind.name for kind in KINDS) == sorted(TRUTHS)


def some(cases, count):
    return random.Random(0).sample(cases, min(len(cases), count))


@pytest.mark.parametrize("kind", PREMISES)
def test_the_reason_warns_of_nothing_that_is_free_under_the_rules_in_use(kind):
    for case, reason in given(under_house_rules)[kind] + some(given()[kind], 20):
        assert PREMISES[kind](case, **reason.facts), (reason.text, case.state.rules)


@pytest.mark.parametrize("kind", TRUTHS)
def test_the_reason_is_true(kind):
    cases, of_the_house = given()[kind], given(under_house_rules)[kind]
    assert cases or of_the_house, "it never came up"
    for case, reason in some(cases, 20 * DEPTH) + some(of_the_house, 10 * DEPTH):
        played = getattr(case.move, "card", case.move)
        names_own_card = kind not in ("misses-sweep", "keeps-points", "sets-own-trap")
        assert not names_own_card or reason.facts.get("card", played) is played
        assert TRUTHS[kind](case, **reason.facts), (reason.text, case.move, case.state.hands)


def test_a_sentence_names_just_the_facts_that_were_checked_and_links_a_lesson():
    for kind in KINDS:
        _case, reason = (given()[kind.name] + given(under_house_rules)[kind.name])[0]
        fields = {name for _text, name, *_format in Formatter().parse(reason.template) if name}
        assert fields == set(reason.facts)
        assert reason.lesson in read_course().lesson_ids
        english = reason.text
        with speaking("id"):
            assert reason.text != english
