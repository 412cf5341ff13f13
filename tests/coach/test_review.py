import random
import re
from dataclasses import replace
from functools import partial
from xml.etree import ElementTree

import pytest

from cardlab import Card, bots, casino, coach, hearts
from cardlab.coach.reviews.graph import graph_data
from cardlab.coach.reviews.judging import Review
from cardlab.course.checking import check_file
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.game.thinking import finished
from cardlab.language import speaking
from cardlab.pages.rendering import render
from cardlab.records import Record, dump, dumps, loads
from cardlab.records.tree import Moment
from tests.blunders import QUEEN, known_worth, queen, ten_of_diamonds

PRESETS = [(game, name) for game in (hearts, casino) for name in game.Rules.presets]


def reviewed(record, seat, seed=0):
    return Review.begin(record, seat, seed).finished()


def verdicts(review):
    return [
        (turn.expected, turn.mistake and (turn.mistake.gap, turn.mistake.good_moves()))
        for turn in review.turns
    ]


def played_out(start, level="random"):
    state, bot = start, bots.named(level, 1)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.turn)))
    return Record(start, [each.move for each in state.since(start)])


def last_turns(game, preset, players=None, count=2, **options):
    rules = game.Rules.named(preset, **options)
    whole = played_out(game.deal(players or rules.player_counts[0], seed=3, rules=rules))
    cut = -count * len(whole.start.hands)
    return Record(whole.states[cut - 1], whole.moves[cut:])


def sound(record, folder):
    dump(record, folder / "reviewed.cards")
    reading = check_file(folder / "reviewed.cards")
    assert reading.errors == []
    return reading.records[0]


def texts_in(graph):
    """From the top down."""
    texts = ElementTree.fromstring(graph).iter("{http://www.w3.org/2000/svg}text")
    return sorted((float(each.get("y")), float(each.get("x")), each.text) for each in texts)


@pytest.fixture
def worth(monkeypatch):
    return partial(known_worth, monkeypatch)


def test_winning_the_queen_is_a_mistake_and_either_low_spade_mends_it():
    ((turn, mistake),) = reviewed(queen(), 2).costliest[:1]
    assert (turn.number, str(mistake.played)) == (1, "KS")
    assert mistake.gap.loss > 10 and turn.expected >= 13
    assert {*map(str, mistake.good_moves())} == {"3S", "2S"}


def test_leaving_the_ten_of_diamonds_is_judged_by_the_exact_scores():
    start = ten_of_diamonds()
    bad = Record(start, ["trail 3C", "TS takes TD", "trail TH", "trail KH"])
    good = Record(start, ["TH takes TD", "trail TS", "trail 3C", "trail KH"])
    ((_turn, mistake),) = reviewed(bad, 0).costliest
    assert (str(mistake.better), mistake.gap.shortfall.noise) == ("TH takes TD", 0)
    expected = [*map(mistake.appraisal.points, (mistake.better, mistake.played))]
    assert expected == [good.end.points[0], bad.end.points[0]] and mistake.gap.loss >= 2
    assert reviewed(good, 0).costliest == []


def test_hidden_cards_change_no_verdict():
    other = QUEEN.replace("4♦ 5♦ 6♦", "4♠ 5♥ A♥").replace("7♦ 8♦ 9♦", "2♣ 3♣ J♠")
    one, two = (queen(text.partition("K♠\n2♠")[0] + "K♠") for text in (QUEEN, other))
    assert one.start.hands != two.start.hands and reviewed(one, 2).costliest
    assert verdicts(reviewed(one, 2)) == verdicts(reviewed(two, 2))


@pytest.mark.parametrize("game", [hearts, casino])
def test_hidden_cards_change_no_verdict_in_a_real_deal(game):
    record = last_turns(game, "standard", game.Rules().player_counts[1], count=3)
    state, move = record.start, record.moves[0]
    other = state.view(state.turn).sample(random.Random(5))
    assert other.hands != state.hands
    one, two = (reviewed(Record(each, [move]), state.turn) for each in (state, other))
    assert verdicts(one) == verdicts(two)


def test_noise_alone_is_seldom_called_a_mistake_though_a_first_look_is_full_of_losses(worth):
    worth(lambda _view, _move: 0, blur=6)
    record = played_out(hearts.deal(4, seed=1, rules="plain"))
    turns = [turn for seed in range(8) for turn in reviewed(record, 0, seed).turns]
    suspects = [turn for turn in turns if turn.is_checked]
    assert len(suspects) > 30
    assert sum(bool(turn.mistake) for turn in suspects) <= len(suspects) / 10


@pytest.mark.parametrize(
    ("game", "loss", "count"),
    [(hearts, 0.9, 0), (hearts, 1, 3), (casino, 0.45, 0), (casino, 0.5, 3)],
)
def test_a_sure_loss_is_a_mistake_from_the_floor_up(worth, game, loss, count):
    record = played_out(game.deal(4, seed=1, rules="plain" if game is hearts else "standard"))
    made = {turn.view: turn.played for turn in Review.begin(record, 0).turns}
    worth(lambda view, move: -loss * (move == made[view]), blur=0)
    assert len(reviewed(record, 0).costliest) == count


def test_the_three_costliest_come_first_and_in_order(worth):
    record = played_out(casino.deal(2, seed=1))
    turns = [each for each in Review.begin(record, 0).turns if len(each.view.hand) == 4]
    losses = dict(zip(turns, [3, 9, 2, 7, 5, 4], strict=True))
    table = {(turn.view, turn.played): -loss for turn, loss in losses.items()}
    worth(lambda view, move: table.get((view, move), 0), blur=0.1)
    found = reviewed(record, 0).costliest
    assert [(turn.number, round(each.gap.loss)) for turn, each in found] == [
        (5, 9),
        (13, 7),
        (17, 5),
    ]


def test_any_good_pass_is_accepted_though_no_question_could_list_them_all(worth, tmp_path):
    start = hearts.deal(4, seed=1, rules="plain")
    passes = [*start.legal_moves()]
    kept = passes[0].cards[0]
    worth(lambda _view, move: -5 * (kept in move.cards and move != passes[1]), blur=0.1)
    record = Record(start, [passes[0]])
    ((_turn, mistake),) = reviewed(record, start.turn).costliest
    assert not {passes[-1], passes[40]} & {*mistake.appraisal.moves}
    assert not finished(mistake.find_gap(passes[-1])).is_mistake
    assert finished(mistake.find_gap(passes[40])).is_mistake
    saved = sound(coach.review(record), tmp_path)
    assert saved.notes[1].mark == "?" and 0 not in saved.notes
    assert [side.moves for side in saved.sides[0]] == [(passes[1],)]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_every_preset_gives_a_sound_annotated_game(game, preset, tmp_path):
    record = last_turns(game, preset)
    saved = sound(coach.review(record, [record.start.turn]), tmp_path)
    assert saved.end.points == record.end.points
    assert " ".join(saved.comments.values()).count("Coach's summary:") == 1


def test_a_question_with_no_third_move_is_sound(tmp_path):
    start = casino.position(["6S", "KH"], table="AD 5S")
    saved = sound(coach.review(Record(start, ["trail 6S", "trail KH"]), [0]), tmp_path)
    assert saved.notes[0].questions


def test_a_partner_is_shown_the_sides_points():
    record = last_turns(casino, "standard", 4, count=1, partners=True)
    review = reviewed(record, 3)
    assert review.result == record.end.points[1] == review.turns[-1].expected
    assert review.has_partner


def test_the_saved_question_accepts_every_good_move_and_no_other(tmp_path):
    saved = sound(coach.review(queen(), [2]), tmp_path)
    moment = Moment.of(saved).onward()[1]
    exercise = exercise_in_game(saved, moment, *moment.note.questions)
    assert [*map(exercise.check, ["2S", "3S", "KS", "AS"])] == [True, True, False, False]
    assert saved.notes[3].mark == "?"
    assert "Playing the K♠ is about" in exercise.reason(moment.children[0].state)


def test_what_an_author_wrote_is_kept(tmp_path):
    notes = "K♠!?  # Bold.\n( 3♠  # Timid.\n)\n( A♠ )\n"
    saved = sound(coach.review(queen(QUEEN.replace("Q♠ K♠\n", f"Q♠ {notes}")), [2]), tmp_path)
    assert saved.notes[3].mark == "!?" and saved.comments[3].startswith("Bold.\nCoach's review:")
    assert [str(side.moves[0]) for side in saved.sides[2]] == ["3S", "AS", "2S"]
    assert saved.sides[2][0].comments[1].startswith("Timid.\n")
    assert 2 not in saved.notes, "a question would accept the move played, which is not marked bad"


def test_an_authors_question_keeps_its_answers(tmp_path):
    record = queen(QUEEN.replace("Q♠ K♠\n", "Q♠\nask: And now?\nif 3♠: No.\nK♠\n"))
    saved = sound(coach.review(record, [2]), tmp_path)
    assert (saved.notes[2], saved.notes[3].mark) == (record.notes[2], "") and 2 not in saved.sides
    assert "worse than the coach's move" in saved.comments[3]


def test_a_second_review_adds_nothing_in_any_language_and_keeps_edits():
    text = dumps(coach.review(queen(), [2])).replace("worse than", "(oh dear) worse than")
    (edited,) = loads(text)
    with speaking("id"):
        assert coach.review(edited, [2], seed=7) == edited


def test_a_round_that_has_gone_on_since_its_review_gets_no_comment_twice():
    whole = queen()
    begun = coach.review(replace(whole, moves=whole.moves[:3]), [2])
    again = coach.review(replace(begun, moves=whole.moves), [2])
    assert again.notes[3] == begun.notes[3] and again.sides[2] == begun.sides[2]
    assert "The result:" in again.comments[10]


@pytest.mark.parametrize(
    ("game", "preset", "top"),
    [(hearts, "plain", "fewer"), (casino, "reverse", "fewer"), (casino, "royal", "more")],
)
def test_up_is_good_in_the_graph_and_it_says_so(game, preset, top):
    review = Review.begin(last_turns(game, preset), 0)
    texts = texts_in(graph_data(review).svg)
    values = [int(text) for _y, x, text in texts if x < 40 and text.isdigit()]
    assert len(values) > 1 and values == sorted(values, reverse=top == "more")
    assert texts[0][2] == f"↑ Better: {top} points"


def test_a_mistake_is_marked_at_its_turn_and_at_what_it_left_to_expect():
    texts = texts_in(render("coach/graph", graph=graph_data(reviewed(queen(), 2))))
    (ten, *_), *_ = (each for each in texts if each[2] == "10")
    marker, turn = (each for each in texts if each[2] == "1")
    assert marker[1] == turn[1] and ten < marker[0] < turn[0]


def test_a_seat_with_no_move_is_left_alone():
    record = replace(queen(), moves=[Card.parse("5S")])
    assert coach.review(record, [2]) == record


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(([queen()],), "one Record"), ((queen(), 2), "list of seats"), ((queen(), [3]), "A seat in")],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        coach.review(*arguments)
