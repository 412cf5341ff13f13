"""The compact layout, over the whole course and over tables that are more crowded than its own."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from cardlab import casino, draw, hearts
from cardlab.cards import PACK, face_up
from cardlab.course.annotated.commentary import Commentary
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.syllabus import read_course
from cardlab.draw import art, hands, motion
from cardlab.draw.scene import COMPACT, WIDE, Look
from cardlab.draw.shapes import Group, Path, Text
from cardlab.game import default_names
from cardlab.language import speaking
from cardlab.records.tree import Moment

EVERY = 13  # of the moments of a game; a prime, so that all the places in a trick come up
MAY_COVER = "mat", "row-", "winner", "gain", "played"  # backgrounds, and things in flight


def look_for(state, **options):
    return Look(default_names(len(state.hands), 0), 0, compact=True, **options)


def onward(state):
    yield state
    while not state.is_over:
        yield (state := state.play(next(iter(state.legal_moves()))))


def course_views():
    course = read_course()
    for table in (table for page in course.pages for table in page.tables):
        if isinstance(table, Comparison):
            for start in table.starts:
                yield table.id, start.view(), Look(table.names, table.seat)
        elif isinstance(table, GuidedRound):
            for state in [*onward(table.start)][::EVERY]:
                yield table.id, state.view(0), look_for(state, roles=True)
        else:
            yield table.id, table.view(table.start), table.look
            for state in table.line[-1:]:
                yield table.id, table.view(state), replace(table.look, aids=True, focus="table")
    for game_id in course.game_ids:
        record = course.game(game_id)
        look = Look(Commentary(record).names, record.seat, roles=True, watching=True)
        for number, moment in [*enumerate(Moment.of(record).walk())][::EVERY]:
            for viewer in None, record.seat:
                yield f"{game_id} {number}", moment.state.view(viewer), look


def crowded_views():
    build = {"cards": "5D 3D 8D 6C 2C", "value": 8, "owner": 1}
    states = [
        *(
            state
            for players in range(3, 11)
            for state in onward(
                hearts.deal(players, seed=2, rules="plain" if players < 6 else "standard")
            )
            if len(state.hands[0]) > 9 and len(state.trick) in (0, players - 1)
        ),
        casino.position([PACK[40:44], PACK[44:48], PACK[48:], PACK[36:40]], table=PACK[:32]),
        casino.position(["8C", "8H"], table=PACK[39:], builds=[build]),
    ]
    for state in states:
        yield repr(state), state.view(), look_for(state, roles=True)


@cache
def scenes_in(language):
    with speaking(language):
        return [
            (name, view, draw.scene_of(view, replace(look, compact=True)))
            for name, view, look in (*course_views(), *crowded_views())
        ]


@pytest.fixture(params=["en", "id"])
def scenes(request):
    return scenes_in(request.param)


def text_sizes(shapes, scale):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.size * scale
        elif isinstance(shape, Group):
            yield from text_sizes(shape.shapes, scale * shape.scale)


def is_rank(piece):
    """Whether a card is only a letter in a diagram."""
    return piece.is_card and len(piece.shapes) == 1


def extent(piece):
    if is_rank(piece):
        return piece.x - 5, piece.y - 7, piece.x + 5, piece.y + 7
    if piece.is_card:
        x, y = (art.CARD_WIDTH / 2, art.CARD_HEIGHT / 2)[:: -1 if piece.angle == 90 else 1]
        xs, ys = (-x, x), (-y, y)
    else:
        path = next(shape for shape in piece.shapes if isinstance(shape, Path))
        numbers = [float(word) for word in path.outline.split() if not word.isalpha()]
        xs, ys = numbers[::2], numbers[1::2]
    xs, ys = [piece.x + x * piece.scale for x in xs], [piece.y + y * piece.scale for y in ys]
    return min(xs), min(ys), max(xs), max(ys)


def index_of(piece):
    if is_rank(piece):
        return extent(piece)
    left, top, _right, _bottom = extent(piece)
    width, height = art.INDEX_WIDTH, art.INDEX_HEIGHT
    if piece.scale < hands.LEGIBLE:
        width, height = art.BOLD_INDEX_WIDTH, art.BOLD_INDEX_HEIGHT
    # The ink starts a little way down.
    return left, top + 4 * piece.scale, left + width * piece.scale, top + height * piece.scale


def box_of(spot):
    return spot.left, spot.top, spot.left + spot.width, spot.top + spot.height


def overlap(one, other, by=0.01):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return min(across, min(one[3], other[3]) - max(one[1], other[1])) > by


def is_inside(box):
    return min(box) >= 0 and box[2] <= COMPACT[0] and box[3] <= COMPACT[1]


def solid(scene):
    return [piece for piece in scene.pieces if not piece.key.startswith(MAY_COVER)]


def test_nothing_leaves_the_felt(scenes):
    for name, _view, scene in scenes:
        assert scene.size == COMPACT
        assert [piece.key for piece in scene.pieces if not is_inside(extent(piece))] == [], name
        assert all(is_inside(box_of(spot)) for spot in scene.spots), name


def test_spots_lie_apart_and_fit_a_finger(scenes):
    for name, view, scene in scenes:
        # Only a trick over two dead layers has narrower cards.
        in_trick = sum(piece.key.startswith("trick-") for piece in scene.pieces)
        least = 38 if in_trick > 2 * len(view.hands) else 44
        assert not any(overlap(*two) for two in combinations(map(box_of, scene.spots), 2)), name
        assert all(min(spot.width, spot.height) >= least for spot in scene.spots), name


def test_words_and_indices_are_large_enough(scenes):
    for name, _view, scene in scenes:
        for piece in scene.pieces:
            least = 17 if piece.is_card else 15
            assert min(text_sizes(piece.shapes, piece.scale), default=99) >= least, name
            assert min(text_sizes(piece.badges, piece.scale), default=99) >= 14.99, name
    assert min(text_sizes(art.face(PACK[0]).shapes, hands.LEGIBLE)) >= 17


def test_nothing_hides_an_index(scenes):
    for name, _view, scene in scenes:
        pieces = solid(scene)
        boxes = [*map(extent, pieces)]
        for number, piece in enumerate(pieces, 1):
            if piece.card and piece.angle != 90:
                index = index_of(piece)
                assert not any(overlap(index, box, 1) for box in boxes[number:]), (name, piece.key)


def test_labels_lie_apart(scenes):
    for name, _view, scene in scenes:
        # A tray lies under its tag, and a role rests on the edge of its plate.
        labels = {
            piece.key: extent(piece)
            for piece in solid(scene)
            if not piece.is_card and piece.key not in {spot.key for spot in scene.spots}
        }
        pairs = combinations(labels, 2)
        assert [two for two in pairs if overlap(*map(labels.get, two), 4)] == [], name


def test_a_hand_shows_just_the_cards_that_the_view_knows():
    for name, view, scene in scenes_in("en"):
        for seat, hand in enumerate(view.hands):
            held = [piece for piece in scene.pieces if piece.key.startswith(f"hand-{seat}-")]
            if held:
                shown = sorted(piece.card for piece in held if piece.card)
                assert (len(held), shown) == (len(hand), sorted(face_up(hand))), name


def test_both_layouts_have_the_same_pieces_spots_and_words():
    for name, view, look in [*course_views()][::5]:
        wide, compact = (draw.scene_of(view, replace(look, compact=each)) for each in (False, True))
        keys = [piece.key for piece in compact.pieces if not piece.key.startswith("sheet-")]
        # A tally counts a pile's cards only where its row is high enough.
        differing = set(keys) ^ {piece.key for piece in wide.pieces}
        assert all(key.startswith("tally-") for key in differing), name
        assert [each.name for each in compact.spots] == [each.name for each in wide.spots], name
        assert (wide.size, wide.description) == (WIDE, compact.description), name


@pytest.mark.parametrize(
    "state",
    [
        hearts.deal(6, seed=1),
        casino.position(
            ["8C 2S", "8H 3S"], table=PACK[43:], builds=[{"cards": "5D 3D", "value": 8, "owner": 1}]
        ),
    ],
    ids=["hearts", "casino"],
)
def test_choosing_a_spot_changes_only_its_own_piece_and_the_caption(state):
    plain = draw.scene_of(state.view(0), look_for(state))
    for spot in plain.spots:
        look = look_for(state, chosen=frozenset({spot.key}), caption="1 + 2 " * 15)
        scene = draw.scene_of(state.view(0), look)
        changed = {piece.key for piece in set(scene.pieces) ^ set(plain.pieces)}
        assert (changed - {"caption"}, scene.spots) == ({spot.key}, plain.spots)


def test_a_card_in_a_diagram_can_be_marked_and_flies_to_the_trick():
    state = hearts.deal(6, seed=2, round_number=4)
    card, look = (
        next(iter(state.legal_moves())),
        replace(look_for(state), seat=(state.turn + 1) % 6),
    )
    old = draw.scene_of(state.view(), look)
    marked = draw.scene_of(state.view(), replace(look, marked=frozenset({card})))
    assert {piece.card for piece in set(marked.pieces) - set(old.pieces)} == {card}

    (beat,) = draw.storyboard(state.view(), state.play(card).view(), look)
    start = motion.between(old, beat.scene, 0)
    (flying,) = (piece for piece in start.pieces if piece.key.startswith("trick-"))
    ranks = [piece for piece in old.pieces if piece.card is card and is_rank(piece)]
    assert (flying.x, flying.y) in [(piece.x, piece.y) for piece in ranks]
    assert 'viewBox="0 0 480 600"' in draw.svg_of(start)


def test_shortened_names_keep_their_numbers():
    state = hearts.deal(10, seed=2, round_number=4)
    *_earlier, full = (each for each, _move in zip(onward(state), range(11), strict=False))
    pieces = {piece.key: piece for piece in draw.scene_of(full.view(), look_for(full)).pieces}
    assert pieces["tag-9"].shapes[-1].text.endswith("…10")
