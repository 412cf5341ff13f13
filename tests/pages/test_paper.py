"""What is printed, read back from the HTML and checked against the engine."""

import random
import re
from dataclasses import dataclass, field, replace
from functools import cache
from html.parser import HTMLParser

import pytest

from cardlab import IllegalMove, casino, hearts
from cardlab.cards import cards_named_in, face_up
from cardlab.course.annotated.answers import answer_in_words, in_words
from cardlab.course.exercises.authoring import make_exercise
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.goals import read_goal
from cardlab.course.syllabus import read_course
from cardlab.language import _, speaking
from cardlab.pages.paper.diagram import diagram
from cardlab.pages.paper.table_aids import reference_cards, score_sheets
from cardlab.pages.paper.worksheets import answer_key, worksheet
from cardlab.records.reading import read_record

MOONS = {"Take 26 off my score": "moon self", "Give 26 to everyone else": "moon others"}


@dataclass
class Element:
    tag: str = ""
    classes: str = ""
    children: list = field(default_factory=list)

    @property
    def text(self):
        return "".join(each if isinstance(each, str) else each.text for each in self.children)

    def walk(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.walk()

    def all(self, name, *inner):
        """By tag or class, and then within those."""
        found = [each for each in self.walk() if name in (each.tag, *each.classes.split())]
        return [deep for each in found for deep in each.all(*inner)] if inner else found

    def texts(self, *names):
        return [each.text for each in self.all(*names)]


def parsed(html):
    class Parser(HTMLParser):
        def handle_starttag(self, tag, attributes):
            stack[-1].children.append(element := Element(tag, dict(attributes).get("class", "")))
            stack.append(element)

        def handle_endtag(self, tag):
            assert stack.pop().tag == tag

        def handle_data(self, data):
            stack[-1].children.append(data)

    stack = [Element()]
    Parser().feed(html)
    return stack[0]


def whole_course():
    return [exercise for page in read_course().pages for exercise in page.exercises]


def own(text):
    exercise = make_exercise(read_record([line[4:] for line in text.splitlines()], 1), 1)
    exercise.prove()
    return exercise


def task_of(exercise_id):
    return parsed(worksheet("", [read_course().exercise(exercise_id)])).all("task")[0]


def succeeds(challenge, state):
    """By a search of its own, in which a partner helps and everyone else resists."""
    if (verdict := challenge.verdict(state)) is not None:
        return verdict
    is_ours = (state.turn - challenge.seat) % state.rules.sides(len(state.hands)) == 0
    outcomes = (succeeds(challenge, state.play(move)) for move in state.legal_moves())
    return any(outcomes) if is_ours else all(outcomes)


@cache
def right_moves(exercise_id):
    with speaking("en"):
        challenge = read_course().exercise(exercise_id)
    start = challenge.start
    return {move for move in start.legal_moves() if succeeds(challenge, start.play(move))}


def read_move(words, start, language):
    """English is read by the engine itself. None if it is no legal move."""
    if language != "en":
        return next((move for move in start.legal_moves() if in_words(move, start) == words), None)
    try:
        return start.play(MOONS.get(words, words)).move
    except IllegalMove:
        return None


@pytest.mark.parametrize("language", ["en", "id"])
def test_the_key_lists_all_that_is_right_and_nothing_else(language):
    with speaking(language):
        exercises = whole_course()
        entries = parsed(answer_key("", exercises)).all("entry")
        tasks = parsed(worksheet("", exercises)).all("task")
        for exercise, entry, task in zip(exercises, entries, tasks, strict=True):
            assert entry.texts("h2") == task.texts("h2")
            assert entry.texts("prompt") == task.texts("prompt")
            assert "“" + _("Check") + "”" not in task.text
            assert entry.texts("right") == [answer_in_words(exercise)]
            assert exercise.lesson in entry.text
            if isinstance(exercise, Quiz):
                check_quiz(exercise, entry, task)
            else:
                check_challenge(exercise, entry, language)


def check_quiz(quiz, entry, task):
    (answer,), truth = entry.texts("right", "b"), quiz._right_answers()
    if quiz.kind == "pick":
        assert set(cards_named_in(answer)) == truth, quiz
        shown = task.texts("own" if quiz.fact.zone == "hand" else "middle", "card")
        assert {card.label for card in truth} <= set(shown), quiz
    else:
        boxes = task.texts("boxes", "li")
        assert boxes.count(answer) == 1 and quiz.choices[boxes.index(answer)] == truth, quiz
    assert answer not in entry.texts("wrong", "b"), quiz
    if quiz.kind == "pick":
        assert truth <= {*cards_named_in(" ".join(entry.texts("wrong", "b")))}, quiz
    assert all(reason in entry.text for reason in quiz.reasons.values()), quiz


def check_challenge(challenge, entry, language):
    start, right = challenge.start, right_moves(challenge.id)
    listed = {read_move(words, start, language) for words in entry.texts("right", "b")}
    assert listed == right, challenge
    assert right != set(start.legal_moves()), f"{challenge} asks nothing of the first move"
    wrong = {read_move(words, start, language) for words in entry.texts("wrong", "b")}
    assert not wrong & right, challenge
    assert all(reason in entry.text for reason in challenge.reasons.values()), challenge
    assert len(challenge.solution) == 1 or entry.all("line"), challenge


def test_a_diagram_has_every_card_in_sight_and_no_hidden_one():
    for exercise in whole_course():
        start, page = exercise.start, parsed(diagram(exercise))
        if exercise.look.focus in ("table", "no turn"):
            view = exercise.view(start)
            middle = getattr(view, "trick", None) or getattr(view, "table", ())
            built = [card for build in getattr(view, "builds", ()) for card in build.cards]
            held = [card.label for hand in view.hands for card in face_up(hand)]
            assert sorted(page.texts("hand", "card")) == sorted(held), exercise
            assert {card.label for card in (*middle, *built)} <= set(page.texts("middle", "card"))
        elif exercise.look.focus != "piles":
            assert not cards_named_in(page.text), exercise
        if exercise.hidden:
            assert diagram(dealt_again(exercise)) == diagram(exercise), exercise


def dealt_again(exercise):
    """With other cards wherever the learner cannot see."""
    start = exercise.start
    other = exercise.view(start).sample(random.Random(1))
    unseen = ("hands", "stock", "kitty", "passes", "buried", "taken")
    again = start.changed(**{name: getattr(other, name) for name in unseen if hasattr(other, name)})
    return replace(exercise, start=again, comments={again: exercise.comments.get(start, "")})


def test_a_question_of_fact_is_not_answered_by_its_picture():
    assert "winning" in task_of("stop-the-ace").text
    assert not re.search("winning|cancelled", task_of("still-in-the-trick").text)
    assert "to move" not in task_of("next-in-the-trick").text
    assert "won" not in task_of("after-four-cards").text
    assert "Kitty" not in task_of("dealing-to-seven").text
    assert "no building" not in task_of("nordic-builders").text
    assert not re.search("trick|led", task_of("pages-click-card").text)


def test_a_task_has_what_the_screen_would_tell():
    assert "Owner: Ana" in task_of("steal-a-build").all("build")[0].text
    assert "Budi partner" in task_of("ace-for-your-side").texts("who")
    assert len(task_of("twice-in-a-row").all("dead")) == 2
    assert "Totals before this round" in task_of("choosing-a-reward").text
    assert "Cards won" in task_of("eights-still-out").all("aside")[0].text
    assert "Target: 11" in task_of("casino-shorter-game").texts("rules")[0]
    assert task_of("danish-build").texts("rules") == ["Casino – Nordic · May you build? Yes"]
    assert "Ana built 9" in task_of("build-on-the-table").texts("told")[0]
    assert "first move" in task_of("two-tricks").texts("answer")[0]


def test_very_many_right_passes_are_summed_up():
    exercise = read_course().exercise("three-to-give")
    card = exercise.start.hands[exercise.seat][0]
    exercise = replace(exercise, goal=read_goal(f"pass {card}", exercise.start.rules, ()))
    assert answer_in_words(exercise) == f"Any choice that includes the {card.label}"


@pytest.mark.parametrize(
    ("goal", "summary"),
    [
        ("capture 1 card", "Any move that the rules allow, except: Trail 10♠"),
        ("capture A♣", "73 moves are right, too many to list. Among them: 10♠ takes .*"),
    ],
)
def test_very_many_right_captures_are_summed_up(goal, summary):
    exercise = own(f"""
    Id: own
    Game: casino
    Hand 1: 10♠
    Hand 2: K♣
    Table: A♣ 9♣ 9♦ 2♣ 8♣ 8♦ 3♣ 7♣ 7♦ 4♣ 6♣ 6♦
    ask: Capture.
      goal: {goal}
    10♠ takes A♣ 9♣
    """)
    assert re.fullmatch(summary, answer_in_words(exercise))


def test_where_no_first_move_is_wrong_the_sheet_asks_for_more():
    exercise = own("""
    Id: own
    Game: casino
    Hand 1: 5♠ 5♥
    Hand 2: 9♣ 9♥
    ask: Capture a five.
      goal: capture 1 card in 2 turns
      if trail 5♥: It could capture.
    trail 5♠
    trail 9♣
    5♥ takes 5♠
    """)
    assert "write how you go on" in parsed(worksheet("", [exercise])).text
    assert answer_in_words(exercise) == "Trail 5♥ or Trail 5♠"
    assert "Trail 5♥ (after Trail 5♠): It could" in parsed(answer_key("", [exercise])).text


def test_a_teachers_text_stays_text():
    markup = '</title><img src=x> &amp; "{x}" Q♠'
    pages = [
        reference_cards([(markup, casino.Rules())]),
        score_sheets([(markup, hearts.Rules())]),
    ]
    ids = "steal-a-build", "out-of-cards", "sides-real-deal", "choosing-a-reward", "a-close-finish"
    for exercise in map(read_course().exercise, ids):
        exercise = replace(
            exercise,
            prompt=markup,
            lesson=markup,
            names=[markup] * len(exercise.names),
            comments={exercise.start: markup},
        )
        if exercise.kind == "play":
            lines = tuple(replace(each, text=markup) for each in exercise.explanations)
            exercise = replace(exercise, explanations=lines)
        else:
            exercise = replace(exercise, reasons=dict.fromkeys(exercise.reasons, markup))
        pages += [worksheet(markup, [exercise]), answer_key(markup, [exercise])]
    for page in map(parsed, pages):
        assert not page.all("img") and len(page.all("script")) == 1
        assert markup in page.texts("h1")[0]
        assert set(page.texts("prompt")) <= {markup}


def score_sheet(rules):
    page = parsed(score_sheets([("", rules)]))
    heading, *rows = page.all("tbody")[0].all("tr")
    sides = len(rows[0].all("td")) // len(heading.all("th"))
    return [row.texts("th")[0] for row in rows], sides


def test_a_score_sheet_follows_the_rules():
    assert score_sheet(hearts.Rules()) == (
        [
            "Hearts ¼ point each",
            "Q♠ 13 points each",
            "Moon −26 or 26 points",
            "This round",
            "Total",
        ],
        10,
    )
    assert score_sheet(hearts.Rules.named("plain"))[1] == 5
    lines, sides = score_sheet(casino.Rules.named("spade", partners=True, sweep=0, target=None))
    assert sides == 2 and "Spades 1 point each" in lines
    assert not re.search("Most spades|Sweeps|Total", " ".join(lines))
