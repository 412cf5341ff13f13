from itertools import pairwise
from xml.etree import ElementTree

import pytest

from cardlab import casino, draw, hearts
from cardlab.cards import PACK
from cardlab.draw import motion
from cardlab.draw.art import CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT, INDEX_WIDTH
from cardlab.draw.scene import HEIGHT, WIDTH, Look
from cardlab.game import default_names


def look_for(state, **options):
    return Look(default_names(len(state.hands), 0), 0, **options)


def played(state, moves):
    for _move in range(moves):
        state = state.play(next(iter(state.legal_moves())))
    return state


def texts(svg):
    """Return the words as often as they are painted, though they may be written only once."""
    root = ElementTree.fromstring(svg)
    defined = {f"#{node.get('id')}": node for node in root.iter()}

    def painted(node):
        if node.tag.endswith("text"):
            return [node.text]
        inside = [defined[node.get("href")]] if node.get("href") else node
        return [text for each in inside if not each.tag.endswith("defs") for text in painted(each)]

    return painted(root)


def rectangle(piece, width=CARD_WIDTH, height=CARD_HEIGHT):
    left, top = piece.x - CARD_WIDTH * piece.scale / 2, piece.y - CARD_HEIGHT * piece.scale / 2
    return left, top, left + width * piece.scale, top + height * piece.scale


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


FULL_TABLES = [
    *(played(hearts.deal(count, seed=2, round_number=4), count) for count in range(6, 11)),
    *(
        played(hearts.deal(count, seed=2, round_number=4, rules="plain"), count - 1)
        for count in (3, 4, 5)
    ),
    casino.position([PACK[40:44], PACK[44:48], PACK[48:], PACK[36:40]], table=PACK[:20]),
    casino.position([PACK[44:48], PACK[48:]], table=PACK[:44]),
    casino.position(
        ["8C", "8H"], table=PACK[39:], builds=[{"cards": "5D 3D 8D 6H 2H", "value": 8, "owner": 1}]
    ),
]


@pytest.mark.parametrize("state", FULL_TABLES, ids=repr)
@pytest.mark.parametrize("seat", [0, None])
def test_no_card_leaves_the_felt_or_hides_an_index(state, seat):
    scene = draw.scene_of(state.view(seat), look_for(state))
    cards = [piece for piece in scene.pieces if piece.is_card]
    assert len([piece for piece in cards if piece.card]) >= len(state.hands[0])
    for number, piece in enumerate(cards):
        left, top, right, bottom = rectangle(piece)
        assert min(left, top) >= 0 and right <= WIDTH and bottom <= HEIGHT
        index = rectangle(piece, INDEX_WIDTH, INDEX_HEIGHT)
        covering = [other.key for other in cards[number + 1 :] if overlap(index, rectangle(other))]
        assert not (piece.card and covering), piece.key


def test_a_state_draws_twins_cancelled_with_their_points_and_the_winner():
    state = hearts.position(["2S", "QS", "QS", "3S", "4S", "7H"]).play("2S").play("QS").play("QS")
    words = texts(state._repr_svg_())
    assert (words.count("cancelled"), words.count("13")) == (2, 2)
    assert {"Led: spades", "Winning: Player 1"} <= set(words)


def test_twins_meet_and_the_marker_moves_on_afterwards():
    before = hearts.position(["KS", "AS", "AS", "3S", "4S", "7H"]).play("KS").play("AS")
    beats = draw.storyboard(before.view(), before.play("AS").view(), look_for(before))
    landed, met, end = ({piece.key: piece for piece in beat.scene.pieces} for beat in beats)
    assert abs(met["trick-1-AS"].x - met["trick-2-AS"].x) < CARD_WIDTH * 1.2
    assert (landed["trick-2-AS"].grey, end["trick-1-AS"].grey, end["trick-2-AS"].grey) == (0, 1, 1)
    assert (met["winner"].x, end["winner"].x) == (end["trick-1-AS"].x, end["trick-0-KS"].x)


def test_a_played_card_flies_from_the_hand_to_the_table():
    state = casino.position(["3S 8H", "8C KH"], table="5D KC")
    old, new = (
        draw.scene_of(each.view(0), look_for(state)) for each in (state, state.play("trail 3S"))
    )
    frames = [motion.between(old, new, step / 4).pieces for step in range(5)]
    (heights,) = zip(
        *([piece.y for piece in frame if str(piece.card) == "3S"] for frame in frames), strict=True
    )
    assert all(later < earlier for earlier, later in pairwise(heights))


def test_a_sweep_lies_sideways_in_the_pile():
    state = casino.position(["9H 2C", "KS 4D"], table="6D 3C").play("9H takes 6D 3C")
    pieces = draw.scene_of(state.view(1), look_for(state)).pieces
    assert [str(piece.card) for piece in pieces if piece.angle == 90] == ["9H"]


def test_names_stay_text_in_the_picture():
    view = casino.position(["9H", "KS"]).view()
    svg = draw.svg_of(draw.scene_of(view, Look(['<b>&"', "x\0" * 500], 0)))
    assert '<b>&"' in texts(svg)
