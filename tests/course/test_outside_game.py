"""A game that is registered from outside is taught with little more of its own than a rulebook."""

import pytest

from cardlab.cards import read_cards
from cardlab.cli import main
from cardlab.course.lesson import read_lesson
from cardlab.learner.own_lessons import OwnLessons
from tests.tiny.course import LESSON, TinyTeaching

pytestmark = pytest.mark.usefixtures("tiny")


@pytest.fixture
def write(tmp_path):
    def write(old="", new=""):
        text = LESSON.read_text("utf-8")
        assert old in text
        (path := tmp_path / "tiny.md").write_text(text.replace(old, new), "utf-8")
        return path

    return write


def test_its_lesson_loads_and_judges_answers():
    challenge, quiz = read_lesson(LESSON).exercises
    assert challenge.teaches == quiz.teaches == ("tiny/winning-tricks",)
    assert challenge.check(["KS", "JS"]) and not challenge.check(["JS", "KS"])
    assert challenge.reason(challenge.start.play("JS")) == "The jack loses to the queen."
    assert quiz.check("QD") and not quiz.check("JS")
    assert quiz.pickable_cards() == read_cards("QD JS")


def test_its_guided_round_tells_of_a_rule_once():
    guided = read_lesson(LESSON).tables[-1]
    state, news = guided.start, []
    while not state.is_over:
        state = state.play(state.legal_moves()[0])
        news += guided.news([state])
    assert news == [guided.notes["winning-tricks"]]


@pytest.mark.parametrize(
    "goal",
    ["goal: score at least 2 points", "goal: win the round", "goal: win the game\ntotals: 8, 9"],
)
def test_its_lesson_is_proved_with_the_goals_of_every_game(write, goal):
    path = write("goal: score at least 2", goal)
    assert main(["check", "--lines", str(path)]) == 0


def test_its_lesson_is_taken_in_as_a_learners_own(tmp_path):
    OwnLessons(tmp_path).take_in(LESSON)
    own = OwnLessons(tmp_path).proved()
    assert not own.problems
    assert own.exercise("tiny/highest").check("QD")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("at least 2", "at least 3", "The goal cannot be reached"),
        ("score at least 2", "sweep", "This game has: score at least 2;"),
        ("highest: QD", "highest: JS", "but the engine finds Q♦"),
        ("tiny/winning-tricks", "tiny/wining-tricks", "is not a rule like tiny/winning-tricks"),
    ],
)
def test_a_mistake_in_its_lesson_is_found(write, capsys, old, new, told):
    assert main(["check", str(write(old, new))]) == 1
    assert told in "".join(capsys.readouterr())


def test_a_rule_of_a_game_with_an_empty_rulebook_is_a_mistake(capsys, tmp_path, monkeypatch):
    (empty := tmp_path / "rulebook.md").write_text("# Tiny\n", "utf-8")
    monkeypatch.setattr(TinyTeaching, "rulebook_file", empty)
    assert main(["check", str(LESSON)]) == 1
    assert "tiny/winning-tricks is not a rule" in "".join(capsys.readouterr())


def test_the_facts_of_its_annotated_game_are_checked(tmp_path, capsys):
    game = "Game: tiny\nNames: Ana, Ben\nHand 1: JS\nHand 2: KS\nJS\nfact: Ben scores {}\nKS\n"
    for points, status in (1, 0), (2, 1):
        (path := tmp_path / "tiny.cards").write_text(game.format(points), "utf-8")
        assert main(["check", str(path)]) == status
    assert "The engine finds: 1." in "".join(capsys.readouterr())
