"""The small rounds: they come early, hold nothing untaught, and say truly how they went."""

import random
import re
from pathlib import Path

import pytest

from cardlab import bots
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.lesson import read_lesson
from cardlab.course.syllabus import read_course, read_glossary
from cardlab.game import game_of
from cardlab.learner.roster import Roster
from cardlab.pages.export.lesson_page import left_out, lesson_page
from cardlab.table.exercises.kinds import start_part
from tests.table import presser

COURSE = read_course()
SAMPLE = Path(__file__).parents[1] / "samples/lesson-4.md"
ROUNDS = [
    pytest.param(track, at, table, id=table.id)
    for track in COURSE.tracks
    for at, page in enumerate(track.lesson_ids)
    for table in COURSE.page(page).tables
    if isinstance(table, SmallRound)
]
EVERYDAY = {"pile", "side", "“last”"}


def rules_in(state):
    teaching = game_of(state).teaching()
    yield from map(teaching.rule_behind, state.events)
    if state.turn is not None:
        first, *others = (cue.rule for cue in teaching.find_cues(state, ()))
        yield from [first, *others][first == "leading-hearts" and bool(others) :]


@pytest.mark.parametrize(("track", "at", "small"), ROUNDS)
def test_no_rule_word_or_button_comes_up_before_it_is_taught(track, at, small):
    taught = {
        rule.partition("/")[2]
        for page in track.lesson_ids[:at]
        for rule in COURSE.page(page).teaches
    }
    taught |= {None, "game-end", "last-capture"}  # the round's own page says who gets the rest
    later = {each.word for each in read_glossary() if each.lesson_id in track.lesson_ids[at:]}
    later -= EVERYDAY
    later |= set() if "points" in taught else {"point", "score"}
    untaught = re.compile(rf"(?i)\b({'|'.join(later)})(s|ed|ing)?\b")
    rng, table = random.Random(0), presser.exercise(small.id)
    for _game in range(6):
        while True:
            shown = [table.text(each) for each in ("prompt", "status", "note", "description")]
            assert not untaught.search(" ".join([*shown, *table.scene.in_words()]))
            assert {*table.tools} <= {"Start again", "Last trick"}
            if table.state.is_over:
                break
            if table.actions == ["Next trick"]:
                table.click("Next trick")
            else:
                assert table.text("note")
                table.make(str(rng.choice([*table.state.legal_moves()])))
        assert {rule for state in table.state.since() for rule in rules_in(state)} <= taught
        assert table.actions == ["Next"]
        table.click("Start again")


@pytest.mark.parametrize(("track", "at", "small"), ROUNDS)
def test_a_beginner_can_win_and_the_round_is_ticked_off_at_its_end(track, at, small):
    table = presser.exercise(small.id)
    while not table.state.is_over:
        assert not Roster().current().progress.load().solved([small.id]) or not table.cards
        table.play_a_turn()
    assert table.screen.status.tone == "right"
    assert Roster().current().progress.load().solved([small.id])


@pytest.mark.parametrize(
    ("moves", "verdict", "tally"),
    [
        (["7H takes 7C", "trail 9H"], "You won the round!", "You: 6; Ana: 0"),
        (["trail 9H", "trail 7H"], "Ana won this round.", "You: 0; Ana: 6"),
    ],
)
def test_the_end_says_how_it_went(moves, verdict, tally):
    (small,) = read_lesson(SAMPLE).tables
    table = presser.opened(lambda display: start_part(small, display))
    for move in moves:
        table.make(move)
    status = table.screen.status
    assert (status.heading, status.text) == (verdict, f"Cards won. {tally}.")


def test_tricks_are_counted_as_they_were_won():
    table = presser.exercise("small-hearts-tricks")
    while not table.go_on().state.is_over:
        table.make(str(max(table.state.legal_moves(), key=lambda card: card.rank)))
    won = [len(pile) // 4 for pile in table.state.taken]
    assert "Tricks taken. You: {}; Ana: {}; Budi: {}; Citra: {}.".format(*won) in table.status
    assert won[0] > min(won) and "won this round" in table.status


@pytest.mark.parametrize("game", ["hearts", "casino"])
def test_cards_and_the_main_button_lead_to_the_end_of_a_first_round(game):
    track, at, small = next(each.values for each in ROUNDS if each.values[2].start.game == game)
    assert at < 3
    presses = []

    def opened(table_id):
        table = presser.exercise(table_id)
        press = table.press

        def counted(control, value=None):
            mains = [each.id for each in table.screen.actions if each.is_main]
            assert mains == [control] or control in [spot.key for spot in table.cards]
            presses.append(control)
            return press(control, value)

        table.press = counted
        return table

    for lesson in map(COURSE.page, track.lesson_ids[:at]):
        for exercise in lesson.exercises:
            opened(exercise.id).solve(exercise).click("Next")
    table = opened(small.id)
    while not (state := table.go_on().state).is_over:
        table.make(str(bots.named("beginner", 0).choose(state.view(0))))
    assert len(presses) + at <= 38  # with the link at each lesson's end


@pytest.mark.parametrize("page", ["hearts-round-tricks", "casino-round-pairs"])
def test_a_first_round_can_be_played_on_an_exported_page(page):
    assert not left_out(lesson_page(COURSE.page(page), COURSE))


@pytest.mark.parametrize(
    ("old", "new", "words", "line"),
    [
        ("count: cards", "count: tricks", "count cards and points, not .tricks", 20),
        ("count: cards", "", "needs .count:", 10),
        ("ask: Win more cards than Ana.", "", "needs .ask:", 10),
        ("Id: pairs-only", "", "needs .id:", 10),
        ("You, Ana", "Ana, You", "the learner has .Hand 1:", 19),
        ("pairing:", "paring:", "not the id of a rule", 21),
        ("7♠ 10♠", "7♠ 7♥", "also on line 14", 15),
    ],
)
def test_a_mistake_in_the_block_is_named_with_its_line(tmp_path, old, new, words, line):
    (path := tmp_path / "own.md").write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=words) as error:
        read_lesson(path)
    assert error.value.line == line
