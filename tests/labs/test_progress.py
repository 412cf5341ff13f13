"""A lab's work counts for the learner who did it, on the map, in a hand-in and in the report."""

import csv
import io
import json
import random
import shutil
from dataclasses import replace

import pytest

from cardlab import casino, labs, records, widgets
from cardlab.bots.tournament import entrants
from cardlab.casino import lab_checks
from cardlab.classroom.people.own_work import own_part
from cardlab.classroom.report import make_report
from cardlab.learner.carrying.arrival import Arrival
from cardlab.learner.habits.recent_rounds import RecentRounds
from cardlab.learner.hand_in import HandIn, work_of
from cardlab.learner.merging import merged
from cardlab.learner.roster import Roster
from tests.labs.notebook import Notebook
from tests.learners import progress
from tests.widgets.clicker import Clicker

TASK = "lab-tip/opposite"
BOT = "class MyBot:\n    def choose(self, view):\n        return view.legal_moves()[{}]\n"


@pytest.fixture(autouse=True)
def quick_trials(monkeypatch):
    monkeypatch.setattr(entrants, "HAS_PROCESSES", False)
    monkeypatch.setattr(lab_checks, "_TRIAL_DEALS", 2)


def lowest(cards):
    return min(cards, key=lambda card: card.rank)


def take(lab, *steps):
    for step in steps:
        if step in ("hint", "solution"):
            getattr(lab, step)("opposite")
        else:
            lab.check("opposite", lowest if step == "right" else max)


@pytest.mark.parametrize(
    ("steps", "first", "counts", "saw_it_first"),
    [
        ("right right wrong hint", "right", (1, 0), False),
        ("hint hint wrong right", "wrong", (2, 1), False),
        ("solution right", "shown", (1, 1), True),
        ("wrong solution solution right", "wrong", (2, 1), True),
        ("right solution right", "right", (1, 0), False),
    ],
)
def test_what_came_first_is_a_fact_that_a_reset_leaves(steps, first, counts, saw_it_first):
    take(labs.start("lab-tip"), *steps.split())
    entry = progress().load().exercises[TASK]
    assert (entry.solved, entry.first.outcome, (entry.attempts, entry.hints)) == (
        True,
        first,
        counts,
    )
    progress().reset([TASK])
    take(labs.start("lab-tip"), "solution", "right")
    assert progress().load().labs[TASK].saw_the_solution_first == saw_it_first


def test_a_solved_task_shows_on_the_map_and_leaves_the_place_in_the_course(tmp_path):
    progress().note("lose-a-trick", solved=True, attempts=1)
    assert json.loads((tmp_path / "progress.json").read_bytes())["format"] == 4
    take(labs.start("lab-tip"), "right")
    (course_map,) = Clicker(widgets.progress()).with_class("cardlab-map")
    assert "1/2" in course_map.value.partition("lab-tip.ipynb")[2].partition("</a>")[0]
    assert ">2 of " in course_map.value and progress().load().last == "lose-a-trick"
    assert json.loads((tmp_path / "progress.json").read_bytes())["format"] == 5


def test_nothing_counts_for_anyone_once_the_learner_has_changed(capsys):
    (roster := Roster()).switch_to("Ana")
    lab = labs.start("lab-tip")
    roster.switch_to("Budi")
    take(lab, "right", "hint", "solution")
    assert capsys.readouterr().out.count("opened for Ana, and now Budi is learning") == 3
    assert not any(each.progress.peek().exercises for each in roster.everyone())
    take(labs.start("lab-tip"), "right")
    assert "Tasks that Budi has solved in this lab: 1 of 2." in capsys.readouterr().out
    assert [each.progress.peek().solved([TASK]) for each in roster.everyone()] == [0, 1]


def test_progress_that_cannot_be_kept_is_told_and_no_bot_is_called_entered(tmp_path, capsys):
    (tmp_path / "progress.json").write_text('{"format": 99}')
    verdict = labs.start("lab-tournament").check("entry", BOT.format(0))
    assert verdict.outcome == "right" and "entered" not in verdict.text
    assert "Your progress is not kept" in capsys.readouterr().out


def test_the_cell_above_the_check_is_entered_and_a_broken_bot_does_not_replace_it():
    notebook = Notebook("lab-tournament").open()
    for code in (BOT.format(-1) + "MyBot.name = 'first'", BOT.format(0), BOT.format(99)):
        notebook.answer("entry", code)
    assert progress().load().labs["lab-tournament/entry"].code == BOT.format(0)
    assert "Your earlier bot stays entered." in notebook.printed


def hand_in(folder, name):
    folder.mkdir(exist_ok=True)
    work = work_of(Roster(), name)
    (folder / f"{len([*folder.iterdir()])}-{work.file}").write_text(work.text, "utf-8")
    return work


def test_hand_ins_bring_the_tasks_to_the_report_and_the_latest_bots_to_the_teacher(
    tmp_path, capsys
):
    roster, folder = Roster(), tmp_path / "hand-ins"
    roster.switch_to("Ana")
    take(labs.start("lab-tip"), "wrong", "solution", "right")
    for place in (-1, 0):
        labs.start("lab-tournament").check("entry", BOT.format(place))
        hand_in(folder, "Ana")
    roster.switch_to("<i>Budi")
    take(labs.start("lab-tip"), "right")
    hand_in(folder, "<i>Budi")
    report = make_report(folder)
    table = report.page.partition('id="labs"')[2].partition("</table>")[0]
    assert table.count("1 of 2") == 3 and table.count("1 after seeing the solution") == 1
    assert table.count("bot entered") == 1 and "<i>" not in table
    assert "not on this computer" not in report.page and "lab-tip" not in report.page
    grades = {row["Name"]: row for row in csv.DictReader(io.StringIO(report.csv[1:]))}
    assert grades["Ana"]["Does a tip really pay? (solved after seeing the solution)"] == "1"
    assert grades["'<i>Budi"]["Does a tip really pay? (solved, of 2)"] == "1"
    assert grades["'<i>Budi"]["A tournament for your class (solved, of 2)"] == ""
    assert labs.class_bots() == labs.class_bots(shutil.make_archive(folder, "zip", folder))
    assert labs.class_bots() == {"Ana": BOT.format(0)}
    assert "These learners have entered none: <i>Budi." in capsys.readouterr().out
    assert labs.class_bots("nowhere") == {} and "nowhere" in capsys.readouterr().out


def test_reading_a_class_runs_no_code_and_takes_a_shared_computers_progress(tmp_path):
    (tmp_path / "start.ipynb").touch()
    progress().rename("Ana")
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    progress().note_lab_step("lab-tournament/entry", "right", code)
    assert labs.class_bots(".") == {"Ana": code} and not (tmp_path / "ran").exists()


def test_another_device_keeps_the_order_of_things_and_gets_the_bot(tmp_path, monkeypatch):
    Roster().switch_to("Ana")
    take(labs.start("lab-tip"), "right")
    labs.start("lab-tournament").check("entry", BOT.format(0))
    first = work_of(Roster(), "Ana")
    (other := tmp_path / "other").mkdir()
    monkeypatch.setenv("CARDLAB_DIR", str(other))
    take(labs.start("lab-tip"), "solution", "right")
    assert progress().load().labs[TASK].saw_the_solution_first
    Arrival(Roster(), HandIn.from_stored(json.loads(first.text))).give_to(Roster().current())
    done = progress().load()
    assert not done.labs[TASK].saw_the_solution_first
    assert done.labs["lab-tournament/entry"].code == BOT.format(0)
    assert merged([first, done]).labs == done.labs


def test_a_bot_that_came_with_a_copied_folder_is_not_the_copiers():
    progress().rename("Ana")
    progress().note_lab_step(entry := "lab-tournament/entry", "right", BOT.format(0))
    ana = work_of(Roster(), "Ana")
    progress().rename("Budi")
    assert own_part(work_of(Roster(), "Budi"), [ana]).labs == {}
    progress().note_lab_step(entry, "right", BOT.format(-1))
    assert own_part(work_of(Roster(), "Budi"), [ana]).labs[entry].code == BOT.format(-1)


def a_round(seed, name="You", moves=48):
    state, rng = casino.deal(2, seed=seed), random.Random(seed)
    for _move in range(moves):
        state = state.play(rng.choice(state.legal_moves()[:3]))
    return replace(records.of(state, ["Bot", name])[0], seat=1)


def test_own_rounds_are_the_learners_own_finished_ones_each_once(tmp_path, capsys):
    (roster := Roster()).switch_to("Ana")
    ana, rounds = roster.current(), [a_round(seed, "Ana") for seed in range(3)]
    (tmp_path / "games").mkdir()
    records.dump([rounds[0], a_round(4, "Citra"), a_round(5, "Ana", 9)], tmp_path / "games/a.cards")
    (tmp_path / "games/damaged.cards").write_bytes(b"\xff\x00")
    ana.finished.add([rounds[1]])
    for each in rounds[1:]:
        RecentRounds(ana).add(each)  # as after each round of a game that goes on
    found = labs.own_rounds()
    assert [(each.end, each.seat) for each in found] == [(each.end, 1) for each in rounds]
    assert "your last 3 rounds of Casino" in capsys.readouterr().out
    notebook = Notebook("lab-games").run_all(with_solutions=True)
    assert notebook.names["my_scores"] == [each.end.points[1] for each in rounds]
    roster.switch_to("Budi")
    assert (
        len(labs.own_rounds("casino")) == 12 and "not finished a round" in capsys.readouterr().out
    )
