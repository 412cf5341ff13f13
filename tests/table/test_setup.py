import shutil
from dataclasses import fields
from pathlib import Path

import pytest

from cardlab import casino, hearts
from cardlab.table.controls import Field
from tests.table import presser


def form(game, **options):
    return presser.play(game, seed=1, **options).click("New game…", "More options")


@pytest.mark.parametrize("game", [hearts, casino])
def test_every_option_is_a_question_and_every_preset_can_be_dealt(game):
    questions = form(game).styled("questions")[0].parts
    assert len({each.label for each in questions if "?" in each.label}) == len(fields(game.Rules))
    for name in game.Rules.presets:
        table = form(game).answer("Start from", name.title()).click("Deal")
        assert table.state.rules == game.Rules.named(name)


def test_players_names_and_people_are_as_chosen():
    table = form("casino").answer("How many", "3").answer("Name in seat 1", " Sri ")
    table.answer("Who plays seat 1", "Random").answer("Who plays seat 3", "Person")
    table.answer("Name in seat 3", "ana").click("Deal", "Show all hands")
    names = [part.split()[-1] for part in table.text("description").split(":")[:3]]
    assert (names, table.state.turn) == (["Sri", "2", "ana"], 2)


def test_a_preset_keeps_the_partners_and_the_target():
    table = form("casino").answer("Do four", "Yes").answer("At what", "11")
    assert table.answer("Start from", "Nordic").field("Start from").value == "nordic"
    assert table.click("Deal").state.rules == casino.Rules.named("nordic", partners=True, target=11)
    assert table.text("note").startswith("Nordic")


def test_the_number_of_players_follows_the_rules():
    table = form("hearts", players=9).answer("How many packs", "One")
    assert [*dict(table.field("How many play").options)] == ["3", "4", "5"]
    assert table.chosen_in("How many play") == "5"
    assert len(form("casino").answer("Do four", "Yes").click("Deal").state.hands) == 4


@pytest.mark.parametrize("typed", ["½", "1/2", "0.5", " 0,50 "])
def test_a_cost_may_be_typed_in_any_usual_way(typed):
    table = form("hearts").answer("What does a heart", typed).answer("At what score", "")
    assert table.click("Deal").state.rules == hearts.Rules(heart_points=0.5, target=None)


@pytest.mark.parametrize(
    ("question", "answer", "words"),
    [
        ("What does a sweep", "½", "What does a sweep score? Write a whole number"),
        ("What does a sweep", "", "What does a sweep score? Write a whole number"),
        ("At what score", "1,000", "Write a whole number"),
        ("At what score", "-5", "Write a whole number"),
        ("Must a card", "Yes", "Change your answer to “Must a card capture all that it can?” or"),
        ("Who plays seat 1", "Beginner", "At least one seat needs a person."),
        ("Name in seat 2", "you", "Two players are called"),
        ("Name in seat 2", "x" * 31, "Use up to 30 letters."),
    ],
)
def test_a_wrong_answer_is_named_and_the_game_is_kept(question, answer, words):
    table = form("casino")
    state = table.state
    assert words in table.answer(question, answer).click("Deal").text("message")
    assert table.click("Keep playing").state is state and not table.styled("form")


def test_saved_rules_come_back_in_the_form_and_by_name():
    form("hearts").answer("What does a Q♠", "7").answer("Keep these", "Oma's").click("Save")
    rules = hearts.Rules(queen_points=7)
    assert form("hearts").answer("Start from", "Oma's").click("Deal").state.rules == rules
    assert presser.play("hearts", rules="oma's").state.rules == rules
    with pytest.raises(ValueError, match="no rules called"):
        presser.play("casino", rules="Oma's")


def test_saved_rules_are_replaced_only_after_a_warning():
    first, second = form("casino"), form("casino")
    first.answer("What does a sweep", "2").answer("Keep these", "Club").click("Save")
    second.answer("What does a sweep", "3").answer("Keep these", "club").click("Save")
    assert "Other rules are saved as “Club”" in second.text("message")
    assert presser.play("casino", rules="Club").state.rules.sweep == 2
    second.click("Replace")
    assert presser.play("casino", rules="Club").state.rules.sweep == 3


def test_a_damaged_file_is_named_on_the_form(tmp_path):
    (tmp_path / "house-rules").mkdir()
    (tmp_path / "house-rules/mine.json").write_text("{")
    assert "mine.json was left out" in form("casino").text("message")


@pytest.mark.parametrize(("game", "target"), [("hearts", 100), ("casino", 21)])
def test_one_round_is_dealt_at_once_and_a_match_is_one_of_three_questions(game, target):
    table = presser.play(game, one_round=True)
    assert table.cards and table.text("prompt") == "A game of one round"
    asked = [part.label for part in table.click("New game…").parts if isinstance(part, Field)]
    assert asked == ["How many play?", "Start from", "How long do you play?"]
    assert table.chosen_in("How long") == "One round"
    table.answer("How long", "A game").answer("Start from", "Classic").click("Deal")
    assert table.text("prompt") == f"Round 1 of a game to {target}"
    assert table.state.rules.preset == "classic"


def test_folding_keeps_the_answers_and_a_wrong_one_comes_into_view():
    table = form("casino").answer("At what", "11").answer("What does a sweep", "x")
    assert table.click("Fewer options").chosen_in("How long") == "A game to 11"
    table.click("Deal").answer("What does a sweep", "2").click("Fewer options", "Deal")
    assert table.state.rules == casino.Rules(sweep=2, target=11)


def test_a_round_on_the_play_page_is_kept_apart_from_a_plain_call():
    left = presser.play("casino", one_round=True).play_a_turn().state
    assert presser.play("casino").play_a_turn().text("prompt") == "Round 1 of a game to 21"
    assert presser.play("casino", one_round=True).state == left


@pytest.mark.parametrize("game", ["hearts", "casino"])
def test_the_play_page_takes_up_the_match_that_the_last_release_left(tmp_path, game):
    sample = Path(__file__).parents[1] / "samples/course-1.0.0/unfinished"
    shutil.copytree(sample, tmp_path / "unfinished")
    table = presser.play(game, one_round=True)
    assert "your unfinished game" in table.text("note")
    assert table.state == presser.play(game).state
