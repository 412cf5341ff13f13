"""The tips of Hearts: what each advises, and their guided round and puzzles."""

import random

import pytest

from cardlab import Card, bots, hearts
from cardlab.coach.puzzles import making
from cardlab.course.goals import read_goal
from cardlab.course.syllabus import read_course
from cardlab.hearts.course import tips
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.tricks import best_card
from cardlab.table.exercises.practice import Practice
from tests.table import presser

(GUIDED,) = read_course().page("hearts-tips-guided").tables
HEARTS_THROWN = "9S 6S|5H 8D|7S QS|JH 3C|2S 10D"


def after(hands, played):
    """Seat 0 leads, and the hands are parted by bars."""
    state = hearts.position(hands.split("|"), hearts_broken=True)
    for card in played.split():
        state = state.play(card)
    return state


@pytest.mark.parametrize(
    ("hands", "played", "tip", "card"),
    [
        ("9D 2C|KD 3C|KD 3D|4D 4C|7D 5C|5D 6C", "9D KD", "cancel-high", "KD"),
        ("QS 2C|QS 3S|4S 3C|5S 4C|7S 5C|8S 6C", "QS", "cancel-high", "QS"),
        ("4C 2D|KC 3D|4C 10C|5C 4D|7C 5D|8C 6D", "4C KC", None, None),
        ("KD 2C|3D JD|KD 3C|4D 4C|7D 5C|5D 6C", "KD", "count-twins", "3D"),
        ("KD 2C|3D JD|9D 3C|4D 4C|7D 5C|5D 6C", "KD", "count-twins", "JD"),
        ("QS 3D|QS 2C|4S 3C|5S 4C|7S 5C|8S 6C", "", "lead-the-queen", "QS"),
        ("QS 3D|KS 2S|4S 3C|5S 4C|7S 5C|8S 6C", "", None, None),
        ("QS QS 3D|2S 2C 2D|4S 3C 4D|5S 4C 5D|7S 5C 6D|8S 6C 7D", "", None, None),
        (f"{HEARTS_THROWN}|AS 4S", "9S 5H 7S JH 2S", "free-trick", "AS"),
        (f"{HEARTS_THROWN}|JS 4S", "9S 5H 7S JH 2S", None, None),
        ("JC 6C|5C 8C|7C QS|2C 9D|4C 5D|AC 3C", "JC 5C 7C 2C 4C", "free-trick", "AC"),
        ("JC 6C|5C 8C|7C 2S|2C 9D|4C 5D|AC 3C", "JC 5C 7C 2C 4C", None, None),
        ("2S 2D QS|9D KC 2C|3S 3D 3C|4S 4D 4C|5S 5D 5C|6S 6D 6C", "2S", "make-a-void", "9D"),
        ("2S 2D 7S|9D KC 2C|3S 3D 3C|4S 4D 4C|5S 5D 5C|6S 6D 6C", "2S", "dump-high", "KC"),
        ("2C QS|AD KS|3C 3D|4C 4D|5C 5D|6C 6D", "2C", "dump-high", "KS"),
        (
            "7D KC 3C|7D 6C 2S|QS 8C 3S|4S 2C 5C|9S 4C 6S|5S 9C 8S",
            "7D 7D QS 4S 9S 5S",
            "dead-trick",
            "3C",
        ),
    ],
)
def test_a_tip_is_given_only_where_it_applies(hands, played, tip, card):
    assert tips.tip_for(after(hands, played)) == (tip and (f"tip-{tip}", Card.parse(card)))


def turns(players, seed):
    state, bot = hearts.deal(players, seed=seed), bots.named("beginner", seed)
    while not state.is_over:
        if state.phase is Phase.PLAY:
            yield state
        state = state.play(bot.choose(state.view(state.turn)))


def test_advice_rests_on_what_the_player_sees_and_a_safe_card_never_wins():
    rng, safe = random.Random(0), 0
    for state in (*turns(7, 1), *turns(10, 2)):
        other = state.view(state.turn).sample(rng)
        assert tips.tip_for(other) == tips.tip_for(state)
        for card in tips.choices(state) if tips.follows_suit(state) else ():
            if tips.cannot_win(state, card):
                layer, safe = (*state.layer, card), safe + 1
                for later in range(1, tips.players_after(state) + 1):
                    hand = other.hands[(state.turn + later) % len(state.hands)]
                    layer += (next((each for each in hand if each in layer), hand[0]),)
                assert best_card(layer) is not card
    assert safe > 50


@pytest.mark.parametrize(
    ("passed", "is_right"),
    [("KS AS 4C", True), ("KS AS 7H", True), ("KS AS 3S", False), ("KS 4C 9C", False)],
)
def test_a_goal_can_name_the_cards_that_must_not_be_passed(passed, is_right):
    start = read_course().exercise("ten-cards-to-choose-from").start
    goal = read_goal("pass K♠ A♠ and keep 3♠ 8♠", start.rules, ())
    assert goal.judge(start.play(f"pass {passed}").events, 0) is is_right


def test_whoever_follows_the_guide_meets_five_tips():
    table, met = presser.exercise(GUIDED.id), set()
    while not table.go_on().state.is_over:
        cue = GUIDED.cue(table.state)
        assert GUIDED.notes[cue.rule] in table.text("note")
        met |= {cue.rule} if cue.advice else set()
        table.make(str(cue.advice or tips.choices(table.state)[0]))
    assert len(met) >= 5


@pytest.mark.parametrize("grade", making.GRADES)
def test_a_puzzle_about_the_score_shows_totals_that_decide_it(grade):
    tip = "hearts/tip-mind-the-score"
    table = presser.opened(Practice("hearts", tip, grade, "7").open)
    puzzle = making.in_series([tip], grade, "7", 1).exercise
    assert table.state == puzzle.start
    assert all(name in table.text("note") for name in puzzle.names)
    assert all(str(int(total)) in table.text("note") for total in puzzle.totals)
    assert sum(puzzle.totals) % 32.5 == 0 and max(puzzle.totals) < 100
    assert QUEEN_OF_SPADES in puzzle.start.hands[puzzle.seat]
