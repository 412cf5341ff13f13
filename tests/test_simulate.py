import os
from itertools import groupby

import psutil
import pytest

from cardlab import casino, hearts, simulate


class First:
    def choose(self, view):
        return next(iter(view.legal_moves()))


class Clumsy:
    def choose(self, view):
        return "trail 4X"


def first_hand(end, seat):
    return {"hand": end.since()[0].hands[seat]}


def test_rows_are_plain_and_hold_the_engines_points():
    def true_points(end, seat):
        return {"true": end.points[seat]}

    rows = simulate(hearts, [First(), "random", "club"], 2, rules="plain", measure=true_points)
    assert [row.pop("true") for row in rows] == [row["points"] for row in rows]
    assert {type(value) for row in rows for value in row.values()} == {int, float, str}
    assert [(row["deal"], row["seat"], row["player"]) for row in rows[2:4]] == [
        (0, 2, "club"),
        (1, 0, "First"),
    ]


def test_each_player_gets_every_seat_of_the_same_deal():
    players = {"a": First(), "b": "random", "c": "random"}
    rows = simulate("casino", players, 2, rotate=True, measure=first_hand)
    deals = [list(deal) for _number, deal in groupby(rows, lambda row: row["deal"])]
    for deal in deals:
        assert len({(row["player"], row["hand"]) for row in deal}) == len(deal) == 9
        assert len({(row["seat"], row["hand"]) for row in deal}) == 3
    assert deals[0][0]["hand"] != deals[1][0]["hand"]


def test_the_seed_decides_the_rows_and_the_number_of_workers_does_not(capsys):
    def rows(**options):
        return simulate("casino", ["random", First()], 3, measure=first_hand, **options)

    assert rows(seed=1) == rows(seed=1, workers=2, progress=True) != rows(seed=2)
    assert "0/3" in "".join(capsys.readouterr())  # once an IPython shell exists, it goes to stdout


def test_partners_share_their_points():
    rows = simulate("casino", ["random"] * 4, 1, rules=casino.Rules(partners=True))
    assert [row["points"] for row in rows[:2]] == [row["points"] for row in rows[2:]]


def test_a_view_lists_the_moves_of_its_seat_alone():
    for state in (hearts.deal(6, seed=1), casino.deal(3, seed=1)):
        while not state.is_over:
            moves = list(state.legal_moves())
            assert list(state.view(state.turn).legal_moves()) == moves
            assert not list(state.view((state.turn + 1) % len(state.hands)).legal_moves())
            state = state.play(moves[0])


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        ("club", {}, "players must list one for each seat"),
        (["club"], {}, "Casino is for 2 to 4 players, not 1"),
        (["club", "master"], {}, "no bot called 'master'"),
        (["club", First], {}, r"Make a bot of it: First\(\)"),
        (["club", len], {}, r"an object with choose\(view\)"),
        (
            ["club", Clumsy()],
            {},
            "In deal 0, Clumsy in seat 1 chose 'trail 4X'. “4X” is not a card",
        ),
        (["random"] * 2, {"rounds": 1.5}, "rounds must be a whole number"),
        (["random"] * 2, {"rounds": 10**9}, "rounds must be .* to 5,000,000, not 1000000000"),
        (["random"] * 2, {"rounds": 10**5000}, "rounds must be .* to 5,000,000, not a number of"),
        (["random"] * 4, {"rounds": 10**6, "rotate": True}, "rounds must be .* to 625,000"),
        (["random"] * 2, {"workers": 10**6}, "workers must be a whole number from 1 to 1,024"),
        (["random"] * 2, {"measure": lambda end, seat: 3}, "measure must return a dict"),
        (["random"] * 2, {"measure": lambda end, seat: {}, "workers": 2}, "leave out workers"),
    ],
)
def test_a_wrong_call_says_what_would_do(players, options, words):
    with pytest.raises(ValueError, match=words):
        simulate("casino", players, **{"rounds": 1} | options)


def test_no_more_processes_start_than_there_are_cores():
    rows = simulate("casino", ["random"] * 2, 2, workers=1024, measure=siblings)
    assert max(row["processes"] for row in rows) <= os.cpu_count() + 2  # and Python's helpers


def siblings(_end, _seat):
    return {"processes": len(psutil.Process().parent().children())}
