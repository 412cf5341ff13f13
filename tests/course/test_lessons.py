"""The course that ships."""

import ast
import re
from pathlib import Path

import pytest

import cardlab
from cardlab import casino, course
from cardlab.course.exercises.challenge import played
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.facts import facts_of
from cardlab.course.parts import Prose
from cardlab.course.rulebook import rulebook, tips
from cardlab.course.syllabus import RULEBOOKS, read_course, read_glossary
from cardlab.course.tutorial import TUTORIAL

COURSE = read_course()
TABLES = [table for page in COURSE.pages for table in page.tables]
EXERCISES = [exercise for page in COURSE.pages for exercise in page.exercises]
TEACHING = [lesson for lesson in course.load() if lesson.exercises]
RULE_IDS = {
    "hearts": """turn players dealing passing opening-lead follow-suit void first-trick
        winning-tricks cancellation dead-trick dead-last-trick kitty leading-hearts points moon
        game-end""",
    "casino": """turn players dealing last-deal card-values pairing combining face-cards trailing
        building raising hold-the-card no-trailing capturing-builds sweep last-capture points ties
        game-end partners royal high-aces no-building nordic reverse must-capture spade
        five-of-spades""",
}
TIPS_OF_THE_SHEETS = {
    "hearts": "tip-dump-high",
    "casino": """tip-keep-faces tip-guard-prizes tip-multiple-builds tip-count-cards tip-sweep
        tip-partner tip-steal""",
}
ALL_IDS = [f"{game}/{rule}" for game in RULE_IDS for rule in (*RULE_IDS[game].split(), *tips(game))]


@pytest.mark.parametrize("game", RULE_IDS)
def test_the_tips_include_those_of_the_sheets(game):
    assert {*TIPS_OF_THE_SHEETS[game].split()} <= tips(game).keys()
    assert all(name.startswith("tip-") and each.paragraphs for name, each in tips(game).items())


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
def test_every_exercise_is_proved_and_offers_help(exercise):
    exercise.prove()
    assert exercise.check(exercise.solution)
    assert not exercise.check("no such answer")
    assert exercise.hints and exercise.lesson and exercise.teaches
    shows_cards = exercise.look.focus == "table" and any(exercise.start.hands)
    is_about_the_stock = getattr(exercise, "fact", None) is facts_of("casino")["deals to come"]
    assert exercise.look_at or not shows_cards or is_about_the_stock


def test_ids_are_unique_across_the_course():
    assert len({table.id for table in TABLES}) == len(TABLES)
    assert {each.kind for each in EXERCISES} == {"play", "predict", "pick", "count"}


def test_the_ids_that_learners_have_stored_still_exist():
    released = (Path(__file__).parents[1] / "samples/exercise-ids.txt").read_text().split()
    assert sorted(released) == sorted(table.id for table in TABLES), "add new ids; drop none"
    assert [COURSE.exercise(each).id for each in released] == released


def test_the_syllabus_lists_every_page():
    files = [path.stem for name in ("lessons", "labs") for path in (TUTORIAL / name).iterdir()]
    assert sorted([*files, *COURSE.game_ids, *RULEBOOKS]) == sorted(
        page.id for page in COURSE.pages
    )


@pytest.mark.parametrize("lesson", TEACHING, ids=lambda lesson: lesson.id)
def test_a_lesson_varies_the_asking_and_ends_at_a_real_table(lesson):
    is_a_round = isinstance(lesson.tables[0], GuidedRound)  # with a few questions after it
    assert len(lesson.exercises) >= 3 or is_a_round
    if lesson.exercises[0].has_aids and not is_a_round:  # a test has no order
        assert len({each.kind for each in lesson.exercises}) >= 2
        assert lesson.exercises[-1].hidden or lesson.id.startswith("basics")
    assert {rule for each in lesson.exercises for rule in each.teaches} == set(lesson.teaches)


@pytest.mark.parametrize("rule", ALL_IDS)
def test_every_rule_and_tip_is_taught_and_has_three_exercises(rule):
    lessons = [each for each in TEACHING if rule in each.teaches and "basics" not in each.id]
    assert [each for each in lessons if each.exercises[0].has_aids], "not only in a test"
    assert sum(rule in each.teaches for lesson in lessons for each in lesson.exercises) >= 3


@pytest.mark.parametrize("tip", [each for each in ALL_IDS if "/tip-" in each])
def test_each_tip_has_an_ending_in_which_the_solver_shows_that_it_pays(tip):
    plays = [each for each in EXERCISES if each.teaches == (tip,) and each.kind == "play"]
    ending = next(each for each in plays if each.goal.is_about_score)
    tempting = next(filter(None, (played(ending.start, move) for move in ending.reasons)))
    better, worse = (ending.solved(step).points[0] for step in (ending.line[0], tempting))
    assert better < worse if ending.start.rules.fewer_is_better else better > worse


@pytest.mark.parametrize("track", COURSE.tracks[1:], ids=lambda track: track.title)
def test_a_track_ends_with_a_guided_round_and_a_test_without_aids(track):
    *others, guided, test = map(COURSE.page, track.lesson_ids)
    assert [type(each) for each in guided.tables] == [GuidedRound]
    assert len({topic for each in test.exercises for topic in each.teaches}) >= 7
    assert not any(each.has_aids for each in test.exercises)
    assert all(each.has_aids for lesson in others for each in lesson.exercises)


def test_each_variant_is_shown_beside_the_standard_game():
    shown = [each.starts for each in TABLES if isinstance(each, Comparison)]
    named = [
        casino.Rules.named(each) for each in ("royal", "nordic", "swedish", "reverse", "spade")
    ]
    options = [casino.Rules(five_of_spades=True), casino.Rules(high_aces=True)]
    assert {variant.rules for _usual, variant in shown} == {*named, *options}
    assert {usual.rules for usual, _variant in shown} == {casino.Rules()}


def test_every_annotated_game_is_linked_from_a_lesson():
    assert {game for lesson in course.load() for game in lesson.games} == set(COURSE.game_ids)


def words_of(lesson):
    texts = [lesson.title, lesson.summary]
    texts += [part.markdown for part in lesson.parts if isinstance(part, Prose)]
    for each in lesson.exercises:
        texts += [each.prompt, *each.hints, each.lesson, *each.reasons.values()]
        texts += [line.text for line in getattr(each, "explanations", ())]
    for each in lesson.tables:
        texts += [each.prompt, *each.notes.values()] if isinstance(each, SmallRound) else []
    return " ".join(" ".join(texts).split())


@pytest.mark.parametrize("track", COURSE.tracks[1:3], ids=lambda track: track.title)
def test_no_word_of_the_game_comes_before_the_lesson_that_teaches_it(track):
    everyday = {"pile", "side", "“last”", "trump"}  # the last is explained as absent
    terms = [each for each in read_glossary() if each.lesson_id in track.lesson_ids]
    assert len(terms) > 10
    for term in (each for each in terms if each.word not in everyday):
        word = re.compile(rf"(?i)\b{term.word.removesuffix('e')}(e|es|s|ed|led|ing|er)?\b")
        first = next(each for each in track.lesson_ids if word.search(words_of(COURSE.page(each))))
        assert (term.word, first) == (term.word, term.lesson_id)


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="no language 'xx'"):
        course.load("xx")


@pytest.mark.parametrize("game", RULE_IDS)
def test_a_rulebook_has_one_section_for_each_rule(game):
    assert sorted(rulebook(game)) == sorted(RULE_IDS[game].split())
    assert all(section.paragraphs for section in rulebook(game).values())


def rule_ids_in(source):
    """The ids that code gives to `IllegalMove`, directly, through `rule` or in a limit."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("IllegalMove"), args=[ast.Constant(rule), *_]):
                yield rule
            case ast.Return(ast.Tuple([_, ast.Constant(str(rule))])) if rule:
                yield rule
    yield from re.findall(r'\brule(?:, reason)? = "([a-z-]+)"', source)


@pytest.mark.parametrize(("game", "count"), [("hearts", 7), ("casino", 12)])
def test_every_rule_that_the_engine_cites_is_in_the_rulebook(game, count):
    files = (Path(cardlab.__file__).parent / game / "engine").glob("*.py")
    cited = {rule for file in files for rule in rule_ids_in(file.read_text("utf-8"))}
    assert len(cited) == count and cited <= rulebook(game).keys()
