"""Rounds are kept for the coach, who names the costliest habit and deals the mistakes again."""

import json
import shutil
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from cardlab import casino, hearts, records
from cardlab.cards import PACK, read_cards, without
from cardlab.cli import main
from cardlab.coach.habits.habit import NotedMistake, costliest_habit
from cardlab.coach.reason import Catalogue
from cardlab.coach.reviews.judging import Review
from cardlab.game import GAMES
from cardlab.learner.habits.recent_rounds import MOST_ROUNDS, RecentRounds
from cardlab.learner.roster import Roster
from cardlab.records import Record
from cardlab.table.display import Display
from cardlab.table.exercises.practice import Practice
from cardlab.table.review.habit_banner import HabitBanner
from tests.blunders import QUEEN, known_worth, queen
from tests.learner.bar import with_learners
from tests.learners import progress
from tests.table import presser
from tests.table.clock import Clock
from tests.table.player import plain
from tests.widgets.kernel import hurry_the_expert

SAMPLE = Path(__file__).parents[1] / "samples" / "recent-rounds-1.json"
RISKING = "Your costliest habit in Hearts: risking tricks with points in them."


def before_a_queen(lead):
    """The learner plays last to a trick with the Q♠ in it. Each lead makes another deal."""
    return queen(QUEEN.replace("5♠", f"{lead}♠")).states[2]


def before_the_ten(spare):
    """The learner must take the 10♦ now, or lose it."""
    hands, table = [f"TH {spare}", "TS KH"], "TD QC"
    rest = without(PACK, read_cards(" ".join([*hands, table])))
    return casino.position(hands, table=table, taken=[rest[::2], rest[1::2]], last_capture=1)


def played(start, first_move, **options):
    table = presser.play(start, seed=1, **options)
    if not table.cards:
        table.click(table.actions[0])  # the curtain
    table.make(first_move)
    while "Score sheet" not in table.actions:
        table.play_a_turn()
    return table


def take_queens(*leads):
    return [played(before_a_queen(lead), "KS") for lead in leads][-1]


def open_banner(display):
    return HabitBanner(display, Practice("hearts", "hearts/void", "easy", "1").open)


def practice(language=None):
    return presser.opened(open_banner, language)


def habits(table):
    return plain(table.html("habits")) if table.styled("habits") else ""


def kept():
    return RecentRounds(Roster().current()).rounds


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """These mistakes are plain on a few deals."""
    hurry_the_expert(monkeypatch)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "habits" / "rounds.json"


@pytest.fixture
def reviews(monkeypatch):
    """The seats whose review has been begun."""
    begun, begin = [], Review.begin
    monkeypatch.setattr(Review, "begin", lambda *given: begun.append(given[1]) or begin(*given))
    return begun


def note(kind, lesson, loss, is_decisive=False):
    return NotedMistake(0, "", 0, loss, is_decisive, kind, lesson)


HIGH, RISK = note("keeps-higher", "tip-dump-high", 2), note("wins-points", "hearts-points", 3)


@pytest.mark.parametrize(
    "rounds",
    [
        [],
        [[RISK, RISK, RISK], []],
        [[RISK], [HIGH]],
        [[note("", "", 5)]] * 3,
        [[note("wins-points", "a-lesson-that-has-gone", 5)]] * 3,
    ],
)
def test_a_habit_needs_the_same_explained_mistake_in_two_rounds(rounds):
    assert costliest_habit("hearts", rounds) is None


def test_the_costliest_habit_is_not_the_most_frequent_nor_the_one_great_blunder():
    void, moon = (
        note("void-behind", "hearts-voids", 4.2),
        note("allows-moon", "hearts-the-moon", 26),
    )
    habit = costliest_habit("hearts", [[HIGH, RISK], [HIGH, void, moon], [HIGH], []])
    assert (habit.name, habit.lesson) == ("risking tricks with points in them", "hearts-voids")
    assert habit.evidence == "The coach saw it twice in 4 rounds. It cost about 7 points in all."


def test_throwing_games_away_costs_more_than_any_points():
    lost = note("moon-loses", "hearts-whole-game", 0, is_decisive=True)
    habit = costliest_habit("hearts", [[RISK, lost], [RISK, lost]])
    assert habit.evidence.endswith("2 rounds. The whole game hung on 2 of those moves.")


def test_reasons_with_no_name_of_a_habit_go_by_their_lesson():
    rounds = [[note(kind, "casino-sweeps", 1)] for kind in ("one-new-kind", "another")]
    assert costliest_habit("casino", rounds).name == "missing what the lesson “Sweeps” teaches"


@pytest.mark.parametrize("game", ["hearts", "casino"])
def test_each_kind_that_a_habit_lists_is_one_that_the_coach_gives_and_is_listed_once(game):
    reasons = GAMES[game].coaching()
    modules = [
        import_module(f"{reasons.__name__}.{x.name}") for x in iter_modules(reasons.__path__)
    ]
    catalogues = [x for each in modules for x in vars(each).values() if isinstance(x, Catalogue)]
    listed = " ".join(GAMES[game].habits().KINDS_BY_HABIT.values()).split()
    assert {*listed} - {kind.name for each in catalogues for kind in each.kinds} == {"the-score"}
    assert len(listed) == len({*listed})


def test_a_learner_with_no_rounds_sees_nothing_and_gets_no_file(tmp_path):
    assert habits(practice()) == ""
    assert not (tmp_path / "habits").exists()


def test_practice_names_a_habit_from_the_second_round_on_with_no_step_of_the_learners():
    take_queens(5)
    assert "Play more rounds" in habits(practice()) and "costliest" not in habits(practice())
    played(before_a_queen(6), "2S")
    assert "sees no habit in your last 2 rounds" in habits(practice())
    take_queens(7)
    page = practice()
    assert RISKING in habits(page) and "twice in 3 rounds" in habits(page)
    assert 'href="hearts-points.ipynb"' in page.html("habits")
    assert "dua kali dalam 3 ronde" in habits(practice("id"))


def test_each_game_has_its_own_habit_and_the_last_one_played_comes_first():
    take_queens(5, 6)
    for spare in ("3C", "4C"):
        played(before_the_ten(spare), f"trail {spare}")
    text = habits(page := practice())
    assert 0 <= text.index("in Casino: missing cards that score.") < text.index(RISKING)
    assert page.press("own mistakes casino").make("TH takes TD").status.startswith("Right!")


def test_a_solved_mistake_never_comes_back_but_one_whose_answer_was_shown_does():
    take_queens(5, 6)
    page = practice().click("Retry your mistakes (2)")
    assert "Puzzle 1 of 2" in page.text("note") and not page.screen.frame
    assert page.make("AS").status.startswith("Not quite")
    shown = page.click("Show the answer").display.activity.start
    assert page.click("Next mistake").make("2S").status.startswith("Right!")
    assert page.click("Back to practice").styled("mastery")
    page = practice().click("Retry your mistakes (1)")
    assert page.state == shown
    page.make("3S").click("Back to practice")
    assert RISKING in habits(page) and "put right every mistake" in habits(page)
    assert not any(part.id.startswith("own mistakes") for part in practice().parts)


def test_the_habits_mistakes_are_dealt_before_a_costlier_one(file):
    take_queens(5, 6, 7)
    practice()
    stored = json.loads(file.read_text("utf-8"))
    stored["rounds"][0]["mistakes"][0] |= {"kind": "", "lesson": "", "loss": 99}
    file.write_text(json.dumps(stored), "utf-8")
    page = practice().click("Retry your mistakes (3)")
    for _puzzle in range(2):
        page.click("Show the answer", "Next mistake")
    assert page.state == before_a_queen(7)


def test_a_review_ends_with_the_habit_and_shares_what_is_solved_with_the_puzzles():
    table = take_queens(5, 6).click("Review")
    assert RISKING in habits(table)
    table.click("Try turn 1 again").make("2S").click("Back to the review")
    table.click("Retry your mistakes (1)")
    assert table.state == before_a_queen(5)
    assert "put right every" in habits(table.make("2S").click("Back to the review"))
    assert "Score sheet" in table.click("Back to the game").actions
    newest = max((Roster().current().finished.folder).iterdir(), key=lambda path: len(path.name))
    replay = presser.replay(newest).click_move(10)
    assert "Solved" in replay.click("Review").html("review")


def test_the_review_of_somebody_elses_round_tells_of_no_habit_and_adds_none():
    take_queens(5, 6)
    replay = presser.replay(replace(queen(), seat=2)).click_move(12).click("Review")
    assert "worth another try" in replay.html("review") and habits(replay) == ""
    assert len(kept()) == 2


def test_no_round_is_reviewed_twice(reviews):
    take_queens(5, 6).click("Review")
    practice().click("Retry your mistakes (2)")
    assert RISKING in habits(practice()) and reviews == [2, 2]


def test_a_round_counts_before_its_match_ends_and_only_as_it_was_first_played():
    table = presser.play("casino", 4, seed=1).play_the_round()
    (first,) = kept()
    assert first.record().end == table.state
    table.click("Back to the table", "Undo", "Undo")
    view = table.state.view(0)
    table.make(str(next(x for x in view.legal_moves() if "trail" in str(x)))).play_the_round()
    assert table.state != first.record().end and kept() == (first,)
    table.click("Next round").play_the_round()
    assert kept()[0].record().start.totals == table.state.previous.totals != (0, 0, 0, 0)
    assert not Roster().current().finished.folder.exists()


def test_only_the_last_rounds_of_each_game_are_kept():
    recent = RecentRounds(Roster().current())
    recent.add(Record(before_the_ten("3C"), []))
    deals = [hearts.deal(6, seed=seed) for seed in range(MOST_ROUNDS + 2)]
    for deal in deals:
        recent.add(Record(deal, []))
    assert [each.record().start for each in kept()] == [*deals[:1:-1], before_the_ten("3C")]


def test_a_round_is_kept_for_the_learner_who_opened_its_table():
    with_learners("Sri", "Tom").table.close()
    table = presser.play(before_a_queen(5), seed=1).make("KS")
    Roster().switch_to("Sri")
    table.play_the_round()
    assert kept() == () and habits(practice()) == ""
    Roster().switch_to("Tom")
    assert len(kept()) == 1


@pytest.mark.parametrize(("names", "seats"), [(["Tom", "SRI"], [1]), (["Tom", "Ana"], [])])
def test_at_a_shared_screen_only_a_seat_with_the_learners_name_counts(names, seats):
    progress().rename("Sri")
    played(before_the_ten("3C"), "trail 3C", people=[0, 1], names=names)
    practice()
    assert [each.seat for each in kept()] == seats


def test_games_that_were_finished_before_there_were_notes_count_once(file):
    take_queens(5, 6)
    shutil.rmtree(file.parent)
    (Roster().current().finished.folder / "broken.cards").write_text("Game: chess")
    take_queens(7)
    assert "3 times in 3 rounds" in habits(practice())
    assert kept()[0].record().start == before_a_queen(7)


def test_results_show_as_they_come_and_the_usual_puzzle_goes_on_meanwhile():
    take_queens(5, 6, 7)
    banner = open_banner(display := Display(Roster().current(), clock := Clock()))
    page, seen = presser.Presser(display), []
    for _tick in range(5):
        seen.append(habits(page))
        page.click("Hint" if "Hint" in page.tools else "Start again")
        clock.tick()
    assert "0 of 3…" in seen[0] and any(RISKING in text and "2 of 3…" in text for text in seen)
    assert "3 times in 3 rounds" in seen[-1] and "…" not in seen[-1]
    take_queens(8)  # in another page
    banner.watch()
    assert "3 of 4…" in habits(page)
    banner.close()
    clock.tick()
    assert kept()[0].mistakes is None


def test_the_sample_opens_whole(file, reviews):
    file.parent.mkdir()
    shutil.copy(SAMPLE, file)
    page = practice()
    assert RISKING in habits(page) and reviews == []
    assert page.click("Retry your mistakes (1)").make("2S").status.startswith("Right!")


@pytest.mark.parametrize("damage", [{"moves_before": 99}, {"moves_before": 1}, {"better": "9H"}])
def test_a_note_that_the_round_does_not_bear_out_is_withdrawn(file, damage):
    stored = json.loads(SAMPLE.read_text("utf-8"))
    for each in stored["rounds"]:
        each["mistakes"][0] |= damage | {"is_solved": False}
    file.parent.mkdir()
    file.write_text(json.dumps(stored), "utf-8")
    page = practice().click("Retry your mistakes (2)")
    assert "sees no habit" in habits(page)


def test_a_mistake_that_a_newer_coach_accepts_is_withdrawn(monkeypatch):
    take_queens(5, 6)
    page = practice()
    known_worth(monkeypatch, lambda _view, _move: 0, blur=0)
    assert "sees no habit" in habits(page.click("Retry your mistakes (2)"))


@pytest.mark.parametrize("damage", [{"text": "Game: chess"}, {"seat": 7}, {"names": ["Ana"]}])
def test_a_damaged_round_is_left_out(file, damage):
    take_queens(5, 6, 7)
    stored = json.loads(file.read_text("utf-8"))
    stored["rounds"][0] |= damage
    file.write_text(json.dumps(stored), "utf-8")
    assert "twice in 2 rounds" in habits(practice())


def test_a_damaged_file_is_set_aside_and_made_anew_from_the_finished_games(file):
    take_queens(5, 6)
    file.write_text("{")
    text = habits(practice())
    assert RISKING in text and "Their file is now habits/rounds-damaged-1.json" in text


def test_a_newer_file_is_left_alone(file):
    file.parent.mkdir()
    file.write_text(newer := '{"format": 2}')
    take_queens(5, 6)
    text = habits(practice())
    assert RISKING in text and "not kept: rounds.json is from a newer cardlab" in text
    assert file.read_text() == newer


def test_where_nothing_can_be_written_each_round_is_still_reviewed_once(file, reviews):
    file.parent.write_text("a file where the folder should be")
    take_queens(5, 6)
    text = habits(practice())
    assert RISKING in text and "are not kept" in text and reviews == [2, 2]


def test_the_command_names_each_players_habit_in_a_file_of_several_rounds(tmp_path, capsys):
    rounds = [queen(QUEEN.replace("5♠", lead).partition("2♠ 4♦")[0]) for lead in ("5♠", "6♠")]
    for count in (1, 2):
        records.dump(rounds[:count], path := tmp_path / f"{count}.cards")
        assert main(["review", str(path), "-p", "Citra", "-p", "Budi"]) == 0
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "habit" in line]
    assert line.startswith("Citra: Costliest habit in Hearts: risking tricks with")
    assert "twice in 2 rounds" in line and line.endswith("Lesson: Points")
