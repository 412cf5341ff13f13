"""These tests hold for every game: the two of cardlab, and Tiny, which is added from outside."""

import random
from collections import Counter
from itertools import islice, pairwise
from xml.etree import ElementTree

import pytest

from cardlab import IllegalMove, Match, bots, draw, records, simulate
from cardlab.bots.expert import appraise
from cardlab.cards import PACK, Card, Rank, cards_named_in, face_up
from cardlab.coach.puzzles.asking import find
from cardlab.course.rulebook import rulebook
from cardlab.draw.scene import Look
from cardlab.game import GAMES, ONLOOKER, RoundEnded, default_names, game_named, game_of
from cardlab.game.thinking import finished
from tests import tiny as tiny_package

LEVELS = "random", "beginner", "club", "expert"


@pytest.fixture(params=["hearts", "casino", "tiny"])
def game(request, tiny):
    return GAMES[request.param]


@pytest.fixture(params=[0, -1], ids=["fewest", "most"])
def players(request, game):
    return game.Rules().player_counts[request.param]


def fewest(game):
    return game.Rules().player_counts[0]


def played_out(state, level="random"):
    """Return the states of the rest of a round, from this one to the last."""
    bot, start = bots.named(level, seed=1), state
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.turn)))
    return [start, *state.since(start)]


def whole_match(game):
    match = Match(game.name, fewest(game), seed=1, rules=game.Rules(target=10))
    bot = bots.named("random", seed=1)
    while not match.winners:
        match.play(bot.choose(match.state.view(match.state.turn)))
    return match


def record_of(states, **header):
    return records.Record(states[0], [state.move for state in states[1:]], **header)


@pytest.fixture
def states(game, players):
    return played_out(game.deal(players, seed=1))


def test_a_game_is_found_by_its_name_its_rules_its_states_and_its_views(game):
    state = game.deal(fewest(game))
    assert game_named(game.name) is game
    assert all(game_of(thing) is game for thing in (state.rules, state, state.view(0)))
    with pytest.raises(ValueError, match="already"):
        GAMES.register(game)


def test_a_seed_fixes_the_deal(game, players):
    first, again, other = (game.deal(players, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first.hands) == players and len({*map(len, first.hands)}) == 1
    assert game.deal(players, seed=1, dealer=1).dealer == 1


def test_a_deal_uses_the_whole_pack_of_the_rules_and_the_rest_is_counted_from_it(game, players):
    state = game.deal(players, seed=1)
    view, pack = state.view(0), state.rules.pack
    assert state.card_count == len(pack) == {"hearts": 104, "casino": 52, "tiny": 12}[game.name]
    assert Counter(view.cards_out() + view.in_sight()) == Counter(pack)
    assert find("cards in all", state, 0) == len(pack)
    assert find("unseen k", state, 0) == sum(card.rank is Rank.KING for card in view.cards_out())
    (loaded,) = records.loads(records.dumps(records.Record(state, [], round=1)))
    assert loaded.start.totals == (0,) * players


def test_too_few_or_too_many_players_are_refused(game):
    counts = game.Rules().player_counts
    for players in counts[0] - 1, counts[-1] + 1:
        with pytest.raises(ValueError, match=f"not {players}"):
            game.deal(players)


def test_every_preset_has_a_title_and_can_be_dealt(game):
    assert game.Rules.presets.keys() == game.Rules.preset_titles.keys()
    for name in game.Rules.presets:
        rules = game.Rules.named(name)
        assert rules.preset == name
        assert game.deal(rules.player_counts[0], rules=name).rules == rules


def test_every_listed_move_can_be_played_and_reads_back_from_its_text(game, states):
    for state in states[:-1]:
        moves = [*islice(state.legal_moves(), 5)]
        assert moves and len({*moves}) == len(moves) and state.points is None
        for move in moves:
            after = state.play(move)
            assert after == state.play(str(move)) and after.previous is state
            assert after.card_count == state.card_count
            assert state.play(game.notation().read_move(str(move))) == after and move.label


def test_a_round_ends_with_the_points_of_its_score_lines(states):
    end = states[-1]
    lines = [line.points for line in end.score_lines()]
    assert list(end.points) == [sum(side) for side in zip(*lines, strict=True)]
    assert end.events[-1] == RoundEnded(end.points) and not list(end.legal_moves())
    with pytest.raises(IllegalMove, match="round is over"):
        end.play(end.move)


def test_every_event_is_told_in_a_sentence(states, players):
    for event in states[-1].view().history:
        assert event.tell(default_names(players))[-1] in ".!"


def test_a_refusal_names_a_rule_of_the_rulebook(game, states):
    broken = set()
    for state in states[:-1:3]:
        for text in "nonsense", "", *map(str, PACK[9::3]), *map(str, state.hands[state.turn]):
            try:
                state.play(text)
            except IllegalMove as refusal:
                assert refusal.reason
                broken.add(refusal.rule)
    assert "turn" in broken and broken | {*game.Rules.prohibitions} <= {*rulebook(game.name)}


def test_a_view_shows_its_own_hand_and_only_the_size_of_the_others(states, players):
    for state in states[::5]:
        for seat in ONLOOKER, 0, players - 1:
            view = state.seen_by(seat)
            assert [*map(len, view.hands)] == [*map(len, state.hands)]
            shown = [face_up(hand) for hand in view.hands]
            assert shown == [hand if at == seat else () for at, hand in enumerate(state.hands)]
            assert bool([*islice(view.legal_moves(), 1)]) == (seat == state.turn)
        assert state.view().hands == state.hands


def test_a_sample_fits_the_view_that_it_was_drawn_from(states):
    rng = random.Random(1)
    for state in states[:-1:5]:
        view = state.view(state.turn)
        sample = view.sample(rng)
        assert sample.view(state.turn) == view and sample.card_count == state.card_count


def test_a_state_a_view_and_a_match_draw_themselves(game, players):
    match = Match(game.name, players, seed=1)
    pictures = [each._repr_svg_() for each in (match, match.state, match.state.view(0))]
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in pictures)
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize("compact", [False, True])
def test_a_scene_has_a_spot_for_each_own_card_and_shows_no_hidden_one(states, players, compact):
    look = Look(default_names(players, 1), 1, roles=True, compact=compact)
    for state in states[::7]:
        view = state.view(1)
        scene = draw.scene_of(view, look)
        in_hand = [card for spot in scene.spots if spot.zone == "hand" for card in spot.cards]
        assert Counter(in_hand) == Counter(view.hand)
        shown = {piece.card for piece in scene.pieces} | {*cards_named_in(scene.description)}
        assert not any(state.hands) or shown - {None} <= {*view.in_sight()}
        assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
        assert all(0 <= p.x <= scene.size[0] and 0 <= p.y <= scene.size[1] for p in scene.pieces)


@pytest.mark.parametrize("focus", ["no turn", "no cards", "piles", "totals"])
def test_a_finished_round_is_drawn_with_each_focus(game, focus):
    end = played_out(game.deal(fewest(game), seed=1))[-1]
    look = Look(default_names(len(end.hands)), 0, focus=focus, totals=end.points)
    assert ElementTree.fromstring(draw.svg_of(draw.scene_of(end.view(), look))) is not None


def test_the_storyboard_of_a_move_ends_on_the_scene_after_it(states, players):
    look = Look(default_names(players, 0), 0)
    for before, after in pairwise(states[-2 * players - 1 :]):
        beats = draw.storyboard(before.view(0), after.view(0), look)
        assert beats[-1].scene == draw.scene_of(after.view(0), look)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_of_each_level_plays_legally_and_a_seed_fixes_its_moves(game, level):
    late = played_out(game.deal(fewest(game), seed=1))[-5]
    first, again = ([state.move for state in played_out(late, level)] for _time in range(2))
    assert first == again


def test_the_expert_is_offered_only_with_a_search(game):
    levels, view = bots.levels_of(game), game.deal(fewest(game), seed=1).view()
    assert levels["random"] == "Random bot" and levels["beginner"] == "Beginner bot"
    assert ("expert" in levels) == bots.can_appraise(game) == (game.name != "tiny")
    if not bots.can_appraise(game):
        with pytest.raises(ValueError, match="no search"):
            finished(appraise(view))


def test_a_match_passes_the_deal_on_and_adds_up_to_its_winners(game):
    match = whole_match(game)
    points = [end.points for end in match.rounds]
    assert list(match.totals) == [sum(side) for side in zip(*points, strict=True)]
    assert match.winners == game.winners(match.totals, match.rules)
    for before, after in pairwise(match.rounds):
        assert after.dealer == (before.dealer + 1) % fewest(game)
    with pytest.raises(IllegalMove, match="game is over"):
        match.play(match.state.move)


def test_a_round_is_saved_and_loaded(states, players, tmp_path):
    record = record_of(states, title="A round", names=[*"ABCDEFGHIJ"[:players]])
    records.dump(record, tmp_path / "round.cards")
    (loaded,) = records.load(tmp_path / "round.cards")
    assert loaded == record and loaded.states == states


def test_a_round_is_saved_and_loaded_from_any_moment(game):
    states = played_out(game.deal(fewest(game), seed=2))
    for start in [*range(len(states) - 1)][-8:]:
        for first in states[start], states[start].changed(previous=None):
            record = record_of([first, *states[start + 1 :]])
            (loaded,) = records.loads(records.dumps(record))
            assert loaded.start.hands == first.hands and loaded.end.points == states[-1].points


def test_a_match_is_saved_and_loaded_with_its_totals(game):
    match = whole_match(game)
    rounds = [record_of(end.since(), round=n) for n, end in enumerate(match.rounds, 1)]
    loaded = records.loads(records.dumps(rounds))
    assert loaded == rounds and loaded[-1].start.totals == match.state.totals


def test_a_wrong_move_in_a_record_is_reported_with_its_line(game):
    text = records.dumps(records.Record(game.deal(fewest(game), seed=1), []))
    with pytest.raises(ValueError) as caught:
        records.loads(f"{text}\nQQ\n")
    assert caught.value.line == text.count("\n") + 2


def test_a_simulation_has_a_row_for_each_seat_of_each_round(game):
    players = ["beginner", *["random"] * (fewest(game) - 1)]
    rows = simulate(game.name, players, 2, seed=1)
    assert [row["player"] for row in rows] == players * 2
    assert rows == simulate(game.name, players, 2, seed=1)


def test_tiny_is_known_only_while_it_is_registered():
    assert list(GAMES) == ["hearts", "casino"]
    with pytest.raises(ValueError, match="Write hearts or casino"):
        records.loads("Game: tiny")


def test_tiny_is_typed_in_the_notation_and_played_by_its_package(tiny):
    (record,) = records.loads("Game: tiny\nDealer: 1\nHand 1: KS JH\nHand 2: QS KH\n\nQS KS")
    assert record.end.turn == 0 and record.end.taken[0] == (Card.parse("QS"), Card.parse("KS"))
    with pytest.raises(ValueError, match="follow-suit"):
        records.loads("Game: tiny\nHand 1: KS JH\nHand 2: QS KH\n\nKS KH")
    assert Match(tiny_package, 2).state.game == "tiny"


def test_the_last_trick_of_tiny_is_shown_again_as_it_lay(tiny):
    def on_table(state, trick):
        scene = draw.scene_of(state.view(0), Look(default_names(3), 0, trick=trick))
        return [spot.key for spot in scene.spots if spot.zone == "table"]

    state = tiny.position(["JS QH KC", "KS JH QC", "QS KH JC"], leader=2)
    assert on_table(state, "last") == []
    for card in "QS", "JS", "KS", "JH":
        state = state.play(card)
    assert on_table(state, "last") == ["trick-2-QS", "trick-0-JS", "trick-1-KS"]
    assert on_table(state, "current") == ["trick-1-JH"]
    assert on_table(state.play("KH").play("QH"), "last")[0] == "trick-1-JH"


def test_a_level_that_tiny_lacks_plays_as_the_next_one_down(tiny):
    start = tiny.deal(3, seed=1)
    assert list(bots.levels_of(tiny)) == ["beginner", "random"]
    assert played_out(start, "expert") == played_out(start, "beginner")
