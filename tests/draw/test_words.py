import random
from dataclasses import replace

import pytest

from cardlab import casino, draw, hearts
from cardlab.cards import cards_named_in
from cardlab.draw.scene import Look
from cardlab.draw.shapes import Group, Text

NAMES = ["Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita"]
DEALS = [
    hearts.deal(7, seed=3),
    hearts.deal(6, seed=8, round_number=4),
    casino.deal(4, seed=2, rules=casino.Rules.named("royal", partners=True)),
    casino.deal(2, seed=5, rules="swedish"),
]


def scenes_of(state, **options):
    rng, look = random.Random(1), Look(NAMES[: len(state.hands)], 0, roles=True, **options)
    while not state.is_over:
        state = state.play(rng.choice(list(state.legal_moves())))
        scene = draw.scene_of(state.view(0), look)
        yield scene
        for spot in rng.sample(scene.spots, min(1, len(scene.spots))):
            yield draw.scene_of(state.view(0), replace(look, chosen=frozenset([spot.key])))
            yield draw.scene_of(state.view(0), replace(look, marked=frozenset(spot.cards)))
    yield draw.scene_of(state.view(0), replace(look, focus="piles"))


def texts(shapes):
    """Not those on a card's face, which is a stamp."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text
        elif isinstance(shape, Group):
            yield from texts(shape.shapes)


@pytest.mark.parametrize("state", DEALS, ids=repr)
@pytest.mark.parametrize("options", [{}, {"aids": False}, {"curtain": "Look away"}], ids=str)
def test_every_painted_card_and_label_is_in_the_words(state, options):
    for scene in scenes_of(state, **options):
        words = " ".join(scene.in_words())
        assert {piece.card for piece in scene.pieces} - {None} <= {*cards_named_in(words)}
        for text in texts(scene.shapes()):
            assert all(part in words for part in text.split(" · ")), (text, words)


@pytest.mark.parametrize("state", DEALS, ids=repr)
def test_two_tables_that_look_different_are_told_differently(state):
    pictures = {}
    for scene in scenes_of(state):
        words = tuple(scene.in_words())
        assert pictures.setdefault(words, scene.shapes()) == scene.shapes(), words


def test_a_trick_is_told_with_its_twins_its_points_and_its_winner():
    state = hearts.position(["2S 3C", "QS 4C", "QS 5C", "3S 6C", "4S 7C", "7H 8C"])
    state = state.play("2S").play("QS").play("QS")
    assert draw.scene_of(state.view(3), Look(NAMES[:6], 3)).in_words()[:7] == [
        "Dewi: 6♣ 3♠. Trick, led by Ana: 2♠ Q♠ Q♠.",
        "Led: spades.",
        "Winning: Ana.",
        "Hearts may be led.",
        "Ana: played 2♠, 1 card in hand.",
        "Budi: played Q♠ (cancelled, costs 13), 1 card in hand.",
        "Citra: played Q♠ (cancelled, costs 13), 1 card in hand.",
    ]


def test_the_words_give_away_no_more_than_the_picture():
    state = hearts.position(["2S", "QS", "QS", "3S", "4S", "7H"]).play("2S").play("QS").play("QS")
    look = Look(NAMES[:6], 3, aids=False, focus="no turn")
    words = " ".join(draw.scene_of(state.view(3), look).in_words())
    assert "played Q♠" in words
    assert not [each for each in ("cancelled", "13", "Winning", "to move", "7♥") if each in words]
