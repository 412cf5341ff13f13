"""The labs run at full size with their solutions, and bear out what they say.

Their starter code runs under nbval, in tests/pages/test_running_notebooks.py.
"""

import ast
import random
import re
from functools import cache
from math import comb, sqrt
from statistics import mean, stdev

import pytest

from cardlab import Suit, hearts, simulate, widgets
from cardlab.bots.tournament.playing import SECONDS
from cardlab.classroom import materials
from cardlab.course.parts import Code, Solution
from cardlab.course.syllabus import read_course
from cardlab.hearts.engine.events import Cancelled
from cardlab.language import speaking
from cardlab.pages.notebooks.notebook import make_notebook
from cardlab.serve.plain.pages import plain_notebook
from tests.labs.notebook import Notebook
from tests.widgets.clicker import Clicker

COURSE = read_course()
each_lab = pytest.mark.parametrize("lab_id", COURSE.lab_ids)


@cache
def solved(lab_id):
    """The names that a lab leaves behind, with what it has printed and plotted."""
    notebook = Notebook(lab_id).run_all(with_solutions=True)
    return {**notebook.names, "printed": notebook.printed, "shown": notebook.shown}


def margin_of(values):
    return 2 * stdev(values) / sqrt(len(values))


@each_lab
def test_a_lab_has_labelled_plots_and_each_task_has_hints_and_a_solution_that_passes(lab_id):
    lab, shown = COURSE.page(lab_id), solved(lab_id)["shown"]
    plots = [each._repr_html_() for each in shown if hasattr(each, "_repr_html_")]
    assert plots and all(re.search(r'(?s)alt="(?=.*→: \w).*\w: .*\d', plot) for plot in plots)
    kinds = "".join(
        "T" if "## Your turn" in getattr(part, "markdown", "") else type(part).__name__[0]
        for part in lab.parts
    )
    assert len(re.findall("TCH+S", kinds)) == kinds.count("T") == len(lab.tasks) >= 2
    assert [task.id for task in lab.tasks.values()] == lab.task_ids
    outcomes = [each.outcome for each in shown if hasattr(each, "outcome")]
    assert outcomes == ["right"] * len(lab.tasks)


def test_the_worked_out_chance_is_that_of_the_twin_among_the_spades_of_its_holder():
    chance = solved("lab-queens")["chance"]
    for mine in range(1, 14):
        rest = 25 - mine  # of the 90 cards that can lie beside the twin
        hands = (comb(rest, n) * comb(90 - rest, 12 - n) / (n + 1) for n in range(13))
        assert chance(mine) == pytest.approx(sum(hands) / comb(90, 12))
    assert all(chance(mine) < chance(mine + 1) for mine in range(1, 13))


def test_the_simulated_trick_is_the_one_asked_about_and_agrees_with_the_chance():
    lab = solved("lab-queens")
    spades = [sum(card.suit is Suit.SPADES for card in lab[each]) for each in ("HAND", "OTHERS")]
    assert (spades, len(lab["OTHERS"]), lab["HAND"].count(lab["QUEEN"])) == ([3, 23], 91, 1)
    assert abs(lab["share"] - lab["chance"](3)) < lab["margin"] < 0.025


def test_the_queens_meet_just_when_the_engine_cancels_them_and_more_often_on_purpose():
    lab = solved("lab-queens")

    def measure(end, seat):
        truth = Cancelled(lab["QUEEN"]) in end.view(seat).history
        return {"truth": truth, **lab["queens_met"](end, seat)}

    random.seed(1)
    players, rules = [lab["Canceller"]()] * 8, hearts.Rules(passing=False)
    rows = simulate("hearts", players, 12, rules=rules, measure=measure)
    assert {(row["truth"], row["cancelled"]) for row in rows} == {(True, True), (False, False)}
    (by_luck, first), (on_purpose, second) = lab["by_luck"], lab["on_purpose"]
    assert on_purpose - by_luck > sqrt(first**2 + second**2)


def test_the_tip_pays_though_it_mostly_changes_nothing_and_sometimes_hurts():
    saved = solved("lab-tip")["saved"]
    assert mean(saved) > margin_of(saved)
    assert saved.count(0) > len(saved) / 2 and 0 < sum(each < 0 for each in saved) < len(saved) / 10
    an_evening = 20
    assert 2 * stdev(saved) / sqrt(an_evening) > mean(saved)


def test_other_deals_widen_the_margin_and_the_opposite_advice_does_harm():
    lab = solved("lab-tip")
    assert mean(lab["saved_by_mixed"]) == pytest.approx(mean(lab["saved"]))
    assert margin_of(lab["saved_by_mixed"]) > 2 * margin_of(lab["saved"])
    verdicts = re.findall(r"(?m)^(?:It|That) .*", lab["printed"])
    assert verdicts == ["It pays.", "That could be luck.", "It does harm."]


def test_the_bots_get_better_and_the_last_one_plays_a_round_at_the_table():
    lab = solved("lab-bot")
    (lucky, luck), (greedy, margin), (mine, doubt) = lab["results"].values()
    assert greedy - margin > max(0, lucky + luck, mine + doubt)
    assert str(lab["Greedy"]().choose(lab["view"])) == "9H takes 3C 4D 2H"
    assert str(lab["MyBot"]().choose(lab["view"])) == "TC takes TD"
    table = Clicker(widgets.play("casino", seed=1, bot=lab["MyBot"]()))
    for _turn in range(30):
        if not table.sheet:
            table.play_a_turn()
    assert table.sheet


def test_with_no_games_of_ones_own_the_examples_add_up_and_say_what_they_are():
    lab = solved("lab-games")
    assert "the beginner bot has played 12 in your seat" in lab["printed"]
    assert lab["my_scores"] == [each.end.points[each.seat] for each in lab["rounds"]]
    assert lab["gain"](lab["row"]) == max(map(lab["gain"], lab["mine"])) >= 13
    assert sum(lab["totals"].values()) == sum(lab["my_scores"])


def test_the_learners_interval_is_that_of_the_table_and_nobodys_code_is_run_unasked():
    lab = solved("lab-tournament")
    table = lab["result"].standings
    assert [row["player"] for row in table] == ["Club bot", "Beginner bot", "Random bot"]
    for row in table:
        assert f"{row['player']} {row['won']:.0%} ± {row['margin']:.0%}" in lab["printed"]
    assert "everyone" not in lab and "0 bots were found" in lab["printed"]
    assert f"has {SECONDS} seconds" in str([*COURSE.page("lab-tournament").parts])


def code_of(lab):
    return [part.python for part in lab.parts if isinstance(part, Code | Solution)]


def without_words(python):
    tree = ast.parse(python)
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            fields = (each for each in node.values if not isinstance(each, ast.Constant))
            node.values = sorted(fields, key=ast.dump)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


@each_lab
def test_the_indonesian_is_the_same_program_with_other_comments_and_labels(lab_id):
    with speaking("id"):
        english, indonesian = code_of(COURSE.page(lab_id)), code_of(read_course().page(lab_id))
    assert [*map(without_words, english)] == [*map(without_words, indonesian)]
    words = re.findall(r'# .+|(?:label|title|print)[(=]f?".+|language=.+', "\n".join(english))
    assert words and [each for each in words if each in "\n".join(indonesian)] == []


@each_lab
def test_the_code_can_be_edited_and_the_notebook_holds_no_help(lab_id):
    lab = COURSE.page(lab_id)
    cells = [cell for cell in make_notebook(lab, COURSE)["cells"] if cell["cell_type"] == "code"]
    starters = [part.python for part in lab.parts if isinstance(part, Code)]
    assert [(cell["source"], cell["metadata"]) for cell in cells] == [(it, {}) for it in starters]
    text = "".join(cell["source"] for cell in make_notebook(lab, COURSE)["cells"])
    assert not [
        it for task in lab.tasks.values() for it in (*task.hints, task.solution) if it in text
    ]


@each_lab
def test_without_a_notebook_a_lab_is_on_the_map_and_says_what_it_needs(lab_id):
    (course_map,) = Clicker(widgets.progress(language="id")).with_class("cardlab-map")
    assert f'href="{lab_id}.id.ipynb"' in course_map.value
    page = plain_notebook(COURSE.page(lab_id))
    assert not page["cells"] and "needs a notebook" in str(page["metadata"]["page"]["blocks"])
    with pytest.raises(ValueError):
        materials.find(lab_id)
