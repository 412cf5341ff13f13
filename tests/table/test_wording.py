"""What a wrong pick is told, and what the projector says to a room."""

import re

import pytest

from cardlab.cards import cards_named_in, in_order
from cardlab.course.plans import PLANS, read_plan
from cardlab.course.slides import steps_of
from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from cardlab.learner.progress import ScratchLedger
from cardlab.table.display import Display
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.slides.walkthrough import Walkthrough


@pytest.mark.parametrize("language", ["en", "id"])
def test_a_pick_that_leaves_a_card_out_names_it_and_is_a_wrong_first_answer(language):
    with speaking(language):
        exercises = (each for page in read_course().lessons for each in page.exercises)
        picks = [each for each in exercises if each.kind == "pick" and len(each.answer) > 1]
        assert picks
        for quiz in picks:
            display, ledger, missing = Display(), ScratchLedger(), in_order(quiz.answer)[-1]
            controller_for(quiz, display, ledger).restart()
            for spot in display.screen.spots:
                if spot.cards[0] in quiz.answer and missing not in spot.cards:
                    display.press(spot.key)
            display.press("check")
            assert missing in cards_named_in(display.screen.status.text), quiz
            assert ledger.changes[0]["outcome"] == "wrong", quiz


@pytest.mark.parametrize("language", ["en", "id"])
def test_the_projector_tells_nobody_to_click(language):
    with speaking(language):
        course = read_course()
        lessons = map(course.page, ["hearts-tricks", "hearts-passing", "variant-royal"])
        for material in [*map(read_plan, PLANS), *lessons]:
            steps = steps_of(material)
            Walkthrough(display := Display(), steps, lambda: None)
            for number in range(1, len(steps) + 1):
                display.press("slider", number)
                for key in [None, *(spot.key for spot in display.screen.spots[:1])]:
                    assert not key or display.press(key)
                    screen = display.screen
                    words = screen.prompt, screen.status, screen.notes, screen.frame[0]
                    assert not re.search("(?i)click|klik", str(words)), (material, number)
            assert f"{len(steps)} " in str(display.screen.frame[1])
