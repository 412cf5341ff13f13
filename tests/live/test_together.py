import json
import random
import re

import pytest

from cardlab.classroom.live.material import Material
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.plans import PLANS
from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from tests.live.reader import parts_of


def votes_on(projector):
    found = {
        each["id"]: each.get("label") or each.get("html") for each in parts_of(projector.screen)
    }
    rows = [key.split()[1] for key in found if key.startswith("option ")]
    return {found[f"option {row}"]: int(found[f"votes {row}"]) for row in rows}


def answer_anyhow(phone, rng):
    for _press in range(200):
        if "Your answer" in phone.text:
            return
        actions = [each["id"] for each in phone.screen["actions"] if each["id"] != "why"]
        phone.press(rng.choice([*actions * 3, *(spot[0] for spot in phone.screen["spots"])]))
    raise AssertionError(phone.text)


@pytest.fixture
def question(start):
    """Of the two cards, the ace wins the trick."""
    live = start("plan-hearts")
    phones = live.join("Ana", "Budi", "Eko", "Zul")
    live.go_to(4)
    return live, *phones


def test_the_clicker_shows_the_votes_then_the_commonest_mistake_and_then_the_answer(question):
    live, ana, budi, eko, zul = question
    for phone, card in (ana, "AD"), (budi, "TD"), (eko, "TD"):
        phone.tap(card)
    projector = live.projector
    assert "3 of 4 have answered" in projector.text and votes_on(projector) == {}
    assert votes_on(projector.click("Show the votes")) == {"10♦": 2, "A♦": 1}
    assert not zul.screen["spots"] and "is-right" not in projector.received[-1]
    projector.click("Play the commonest mistake")
    assert projector.screen["status"][1:3] == [
        "The commonest mistake",
        "A ten is lower than Budi's king.",
    ]
    assert "A wrong answer" in ana.text and "Not quite" not in ana.text + zul.text
    projector.click("Show the answer")
    assert "Right! Your answer: A♦" in ana.text
    assert (
        "Not quite Your answer: 10♦ A ten is lower" in budi.text and "Your answer" not in zul.text
    )
    assert "Eko" not in "".join(projector.received[-4:])
    assert "Follow suit" in projector.press("next").text and "Follow suit" in zul.text


def test_before_the_reveal_a_right_and_a_wrong_answer_get_the_same_bytes(question):
    live, _ana, _budi, eko, zul = question
    eko.received, zul.received = [], []
    eko.tap("AD")
    zul.tap("TD")
    live.projector.click("Show the votes")

    def without_the_own(phone):
        own = r'"(ticket|sender)":"[^"]*"|Eko|Zul|(?<=Your answer: )(<span[^>]*>)?(A|10)'
        return [re.sub(own, "", event) for event in phone.received]

    assert len(eko.received) == 2 and without_the_own(eko) == without_the_own(zul)


@pytest.mark.parametrize("plan", PLANS)
def test_no_question_of_a_plan_sends_its_answer_or_a_hidden_card_before_the_reveal(start, plan):
    live, rng = start(plan), random.Random(1)
    phones = live.join(*"ABC")
    steps = enumerate(live.room.together.material.steps["en"], 1)
    questions = {number: step for number, step in steps if isinstance(step, Exercise)}
    for number, exercise in questions.items():
        live.go_to(number)
        for phone in phones:
            at_first, phone.received = phone.screen, []
            answer_anyhow(phone, rng)
            assert {*phone.cards} == {each[2] for each in at_first["pieces"] if each[2]}
            assert {*phone.cards} <= {
                *map(str, exercise.view(exercise.start).in_sight())
            } or not exercise.hidden
        live.projector.click("Show the votes")
        secrets = (
            exercise.lesson,
            *exercise.hints,
            *exercise.reasons.values(),
            "is-right",
            "is-wrong",
        )
        sent = json.dumps(
            [json.loads(x[6:]) for phone in phones for x in phone.received], ensure_ascii=False
        )
        assert [each for each in secrets if each and each in sent] == []
        assert '["right"' not in sent and '["wrong"' not in sent
        while live.room.kept.step == number - 1:
            told = [phone.text for phone in phones]
            live.projector.press("next")
        work = live.report()
        for name, text in zip("ABC", told, strict=True):
            entry = work[name][exercise.id]
            assert entry.attempts == 1 and ("Right!" in text) == (entry.first.outcome == "right")


def test_one_answer_counts_and_only_on_the_screen_that_it_was_given_on(question):
    live, ana, budi, *_others = question
    ticket, ace, ten = ana.screen["ticket"], ana.spot("AD"), ana.spot("TD")
    assert not budi.tries(ace, ticket=ticket)
    assert ana.tries(ten) and not ana.tries(ten, ticket=ticket) and not ana.tries(ace)
    late = budi.screen["ticket"]
    live.projector.click("Show the votes")
    assert not budi.tries(ace, ticket=late)
    live.projector.press("previous")
    assert not budi.tries(ace, ticket=late) and budi.tries(ace)
    work = live.report()
    assert [work[name]["first-trick"].attempts for name in ("Ana", "Budi")] == [1, 1]
    assert work["Ana"]["first-trick"].first.answer == "TD"


def test_an_answer_does_not_spoil_a_tap_that_another_learner_is_making(question):
    _live, ana, budi, *_others = question
    ticket = budi.screen["ticket"]
    ana.tap("AD")
    assert budi.tries(budi.spot("AD"), ticket=ticket)


def test_a_question_whose_answer_was_seen_stays_closed(question, start):
    live, ana, budi, *_others = question
    ana.tap("AD")
    live.projector.click("Show the votes", "Show the answer").press("previous")
    assert not budi.screen["spots"]
    live.projector.press("previous", "next")
    assert not budi.screen["spots"] and votes_on(live.projector)["A♦"] == 1
    assert "takes no more answers" in live.projector.text
    assert not start("plan-hearts").browser("Budi").screen["spots"]


def test_a_card_that_is_not_allowed_is_an_answer_too(start):
    live = start("hearts-following")
    (ana,) = live.join("Ana")
    while not ana.screen.get("spots"):
        live.projector.press("next")
    exercise = read_course().exercise("lose-a-trick")
    card = next(
        x for x in exercise.start.hands[exercise.seat] if x not in exercise.start.legal_moves()
    )
    assert "Wait for the others" in ana.tap(str(card)).text
    assert "must" in live.projector.click("Show the votes", "Play the commonest mistake").text
    assert live.report()["Ana"]["lose-a-trick"].first.rules == ("hearts/follow-suit",)


def test_a_wrong_sum_is_an_answer_too(start):
    live = start("plan-casino")
    (ana,) = live.join("Ana")
    live.go_to(5)
    exercise = read_course().exercise("add-them-up")
    held = exercise.start.hands[0][0]
    other = next(card for card in exercise.start.table if card.rank > held.rank)
    assert "why" not in ana.tap(f"{held} {other}").controls
    assert "Your answer" in ana.click("Capture").text
    assert "captures" in live.projector.click("Show the votes", "Play the commonest mistake").text


def test_one_early_press_of_the_clicker_gives_nothing_away(question):
    live, ana, *_others = question
    assert "Nobody has answered" in live.projector.press("next").text
    assert "No answer came from you" in ana.text
    live.projector.press("previous")
    ana.tap("AD")
    live.leave("Zul")
    assert "1 of 4 have answered (1 away)" in live.projector.text


def test_a_room_without_phones_counts_hands(start):
    live = start("plan-hearts")
    live.go_to(4)
    live.projector.click("Show of hands").type("hands 0", 7)
    assert "That was the answer" in live.projector.click("Show the answer").text


def test_an_annotated_game_is_on_every_phone_and_not_in_the_report(start):
    live, rng = start("casino-steal-and-sweep"), random.Random(1)
    (ana,) = live.join("Ana")
    assert live.projector.press("next").cards
    while not (ana.screen.get("spots") or ana.screen.get("actions")):
        assert ana.cards == live.projector.cards
        live.projector.press("next")
    answer_anyhow(ana, rng)
    assert "1 of 1 have answered" in live.projector.text and live.report() == {"Ana": {}}


@pytest.mark.parametrize("language", ["en", "id"])
def test_every_lesson_has_its_tables_at_the_same_steps_in_both_languages(language):
    with speaking(language):
        for lesson_id in read_course().lesson_ids:
            english, indonesian = map(Material(lesson_id).steps.get, ("en", "id"))
            ids = [
                [getattr(step, "id", type(step)) for step in each] for each in (english, indonesian)
            ]
            assert ids[0] == ids[1]
