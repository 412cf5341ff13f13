"""Names that are too long for their labels still tell the players apart."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest

from cardlab import casino, draw, hearts
from cardlab.draw.scene import Look
from tests.draw.test_words import texts

LONG = "Muhammad Rizky Pratama"
TABLES = {
    "last words": [f"Muhammad Rizky {last}" for last in ("Pratama", "Saputra", "Prasetyo", "Ali")],
    "one begins another": [LONG, "Muhammad Rizky", f"{LONG} Putra", "Muhammad"],
    "middles": [f"Ni Made Ayu {middle} Lestari Dewi" for middle in ("Sri", "Sari", "Ari", "Asri")],
    "one word": ["Wolfeschlegelsteinhausen" + end for end in ("a", "b", "aa", "")],
    "no spaces": [f"亚历山德拉亚历山德罗芙娜{each}伊万诺娃" for each in "一二三四"],
    "numbers": [f"Learner of class seven {number}" for number in (1, 11, 111, 21)],
}


def labels(state, look, start):
    pieces = draw.scene_of(state.view(), look).pieces
    return [" ".join(texts(each.shapes)) for each in pieces if each.key.startswith(start)]


def after(state, moves):
    for _move in range(moves):
        state = state.play(next(iter(state.legal_moves())))
    return state


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_each_label_that_names_a_player_reads_differently_for_each(table, compact):
    names = TABLES[table]
    passing = hearts.deal(4, seed=1, rules="plain")
    trick = after(hearts.deal(4, seed=1, rules="plain", round_number=4), 3)
    build = {"cards": "5D 3D", "value": 8, "owner": 1}
    built = casino.position(["8C", "8H", "2C", "2D"], builds=[build])
    turns = [Look(names[at:] + names[:at], 0, compact=compact) for at in range(4)]
    for state, key, options in [
        (passing, "pass", {}),
        (passing, "plate-1", {}),
        (trick, f"tag-{trick.leader}", {}),
        (trick, "summary-1", {}),
        (built, "build-", {}),
        (built, "plate-1", {}),
        (built, "plate-1", {"focus": "piles"}),
        (built, "plate-1", {"focus": "totals", "totals": (1, 2, 3, 4)}),
    ]:
        seen = {tuple(labels(state, replace(look, **options), key)) for look in turns}
        assert len(seen) == 4, (key, seen)


def test_a_name_keeps_its_start_and_the_word_that_is_its_own():
    names = [LONG, "Muhammad Rizky Saputra", "Anastasia Kusumawardhani"]
    plates = labels(casino.deal(3, seed=1), Look(names, 0), "plate-")
    assert plates == ["Mu…Pratama", "Muh…Saputra", "Anastasia K…"]


def test_the_curtain_names_the_next_player_in_full():
    curtain = f"Berikan layar kepada {LONG} Wibowo".upper()
    assert labels(casino.deal(2, seed=1), Look(["A", "B"], 0, curtain=curtain), "curtain") == [
        curtain
    ]


def test_no_label_stands_for_two_of_ten_players_whatever_their_scores_leave_room_for():
    rng, deal = random.Random(1), hearts.deal(10, seed=2, round_number=4)
    states = [after(deal, moves) for moves in (9, 60, 100)]
    for _table in range(20):
        ends = {"".join(rng.choices("ab W", k=rng.randint(1, 9))) + "z" for _each in range(30)}
        names = ["Muhammad Rizky" + end for end in rng.sample(sorted(ends), 10)]
        seats = defaultdict(set)
        for state in states:
            for piece in draw.scene_of(state.view(), Look(names, 0, compact=True)).pieces:
                if piece.key.startswith(("plate-", "tag-")):
                    seats[next(texts(piece.shapes))].add(piece.key.partition("-")[2])
        assert {len(each) for each in seats.values()} == {1}, names
