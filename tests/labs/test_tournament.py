"""A tournament is fair, and a bot that fails loses its rounds and stops no other."""

import builtins
import random
import sys
import time
from collections import Counter

import psutil
import pytest

from cardlab import labs
from cardlab.bots.tournament import entrants
from cardlab.bots.tournament.playing import standings


def bot(*lines, above=""):
    body = "\n        ".join([*lines, "return view.legal_moves()[0]"])
    head = "class MyBot:\n    def choose(self, view):"
    return f"import os, random, sys, time\n{above}\n{head}\n        {body}\n"


TOO_SLOW = "It took over 0.5 seconds for one round."
STUBBORN = "while True:", "    try:", "        while True: pass", "    except: pass"
FAILING = {
    "raises": (bot("1 / 0"), "`ZeroDivisionError: division by zero` in the line `1 / 0`"),
    "illegal": (bot("return '<b>QS</b>'"), "It chose `<b>QS</b>`, which is not allowed."),
    "exits": (bot("sys.exit(3)"), "`SystemExit: 3`"),
    "asks": (bot("input()"), "EOFError"),
    "import": (bot(above="import no_such_module"), "in the line `import no_such_module`"),
    "syntax": (bot("if if"), "`SyntaxError: invalid syntax` in the line `if if`"),
    "stubborn": (bot(*STUBBORN), TOO_SLOW),
    "dawdles": (bot("time.sleep(0.1)"), TOO_SLOW),
}
# These are ways round a clock in the code, and a process is ended alike for all.
ENDLESS = {
    "sleeps": bot("sleep(10**6)", above="from time import sleep"),
    "comprehension": bot("sum(1 for _ in iter(int, 1))"),
    "lambda": bot("max(iter(int, 1), key=lambda each: each)"),
    "recursion": bot("f()", above="def f():\n    try: f()\n    except: f()"),
    "finally": bot("while True:", "    try: time.sleep(1)", "    finally: continue"),
}
LOUD = bot(
    "print('♠' * 50_000)", "print(1, file=sys.stderr)", "return random.choice(view.legal_moves())"
)


@pytest.fixture
def in_a_browser(monkeypatch):
    monkeypatch.setattr(entrants, "HAS_PROCESSES", False)


@pytest.fixture(params=["processes", "browser"])
def anywhere(request):
    if request.param == "browser":
        request.getfixturevalue("in_a_browser")


def problems(bots, deals=2, **options):
    return {
        row["player"]: row for row in labs.tournament("casino", bots, deals, **options).standings
    }


def test_each_kind_of_failure_loses_and_the_others_play_on(anywhere, capfd):
    children, before = psutil.Process().children(), (sys.stdout, time.sleep, builtins.input)
    bots = {name: code for name, (code, _problem) in FAILING.items()}
    result = labs.tournament("casino", {**bots, "loud": LOUD, "house": "random"}, 2, seconds=0.5)
    table = {row["player"]: row for row in result.standings}
    for name, (_code, problem) in FAILING.items():
        assert problem in table[name]["problem"], name
        assert table[name]["lead"] is None
    for row in result.rows:
        if row["player"] in ("loud", "house"):
            assert not row["problem"]
            assert row["won"] == 1 if row["opponent"] in FAILING else row["lead"] is not None
    assert [*table][:2] in (["loud", "house"], ["house", "loud"])
    assert [table[name]["won"] for name in FAILING] == [0] * len(FAILING)
    assert "<b>QS" not in result._repr_html_() and "&lt;b&gt;QS" in result._repr_html_()
    assert capfd.readouterr() == ("", "")
    assert psutil.Process().children() == children
    assert (sys.stdout, time.sleep, builtins.input) == before


@pytest.mark.parametrize("name", ENDLESS)
def test_without_processes_no_loop_escapes_the_clock(in_a_browser, name):
    table = problems({name: ENDLESS[name], "house": "random"}, seconds=0.05)
    assert "It took over" in table[name]["problem"] and table["house"]["won"] == 1


def test_a_process_is_ended_in_a_built_in_or_while_loading_and_may_end_itself(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(entrants, "SECONDS_TO_LOAD", 1)
    monkeypatch.chdir(tmp_path)
    bots = {
        "built-in": bot("sum(range(10**15))"),
        "loading": bot(above="while True: pass"),
        "crash": bot("open('note.txt', 'w').close()", "os.write(1, b'junk')", "os._exit(1)"),
    }
    table = problems(bots, seconds=0.5)
    assert TOO_SLOW in table["built-in"]["problem"] and "to load" in table["loading"]["problem"]
    assert table["crash"]["problem"] == "It made Python stop." and not any(tmp_path.iterdir())


def test_an_error_loses_only_its_round_and_each_round_has_a_new_bot(in_a_browser):
    code = bot(
        "assert view.seat == 0",
        "self.seen = getattr(self, 'seen', 0) + 1",
        "assert self.seen <= 24",
    )
    rows = labs.tournament("casino", {"own": code, "house": "random"}, 2).rows
    own = [(row["seat"], bool(row["problem"])) for row in rows if row["player"] == "own"]
    assert own == [(0, False), (1, True)] * 2


def test_a_seed_gives_the_same_rounds_with_processes_and_without(request):
    bots, state = {"loud": LOUD, "house": "random"}, random.getstate()
    rows = labs.tournament("casino", bots, 2, seed=3).rows
    request.getfixturevalue("in_a_browser")
    assert labs.tournament("casino", bots, 2, seed=3).rows == rows
    assert labs.tournament("casino", bots, 2, seed=4).rows != rows
    assert random.getstate() == state


@pytest.mark.parametrize("count", [2, 4, 5])
def test_everyone_has_each_seat_of_each_deal_and_meets_the_others_equally(in_a_browser, count):
    rows = labs.tournament("casino", {str(n): bot() for n in range(count)}, 3).rows
    seats = Counter((row["player"], row["deal"], row["seat"]) for row in rows)
    meetings = Counter((row["player"], row["opponent"], row["seat"]) for row in rows)
    assert {*seats.values()} == {1} and len({*meetings.values()}) == 1
    assert len(meetings) == 2 * count * (count - 1)
    # The same bot on the same cards: the luck of the deal cancels out whole.
    found = {(row["won"], row["margin"], row["lead"]) for row in standings(rows)}
    assert found == {(0.5, 0, 0)}


def test_where_points_are_bad_the_bot_with_fewer_wins():
    table = problems({"club": "club", "random": "random"}, 3, rules="reverse")
    assert table["club"]["won"] > 0.5 and table["club"]["lead"] == -table["random"]["lead"] > 0


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (("hearts", {"a": "club", "b": "club"}), "tables of two"),
        (("casino", ["club", "club"]), "must be a dict"),
        (("casino", {"a": "club"}), "needs 2 to 100 bots"),
        (("casino", {"a": "club", "b": "clubb"}), "bot of 'b' must be a level"),
        (("casino", {"a": "club", "b": object()}), "the text of its code"),
        (("casino", {"a": "club", "b": "club"}, 1), "deals must be"),
    ],
)
def test_bad_arguments_are_named(arguments, problem):
    with pytest.raises(ValueError, match=problem):
        labs.tournament(*arguments)
