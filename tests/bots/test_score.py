"""With the totals in view, the expert, hints and reviews play for the game and not the round."""

import random

import numpy as np
import pytest

from cardlab import bots, casino, coach, hearts, records
from cardlab.bots.chances import Pace, chance_to_win
from cardlab.cards import PACK, Suit, read_cards, without
from cardlab.coach import why_not
from cardlab.coach.reviews import words
from cardlab.coach.reviews.judging import Review
from cardlab.game.seats import ONLOOKER
from cardlab.game.thinking import finished
from cardlab.hearts.batch.dealing import deals
from cardlab.hearts.bots import playouts
from cardlab.hearts.bots.search import pace_of
from tests.coach.positions import in_a_match


def void_with_the_queen(*totals):
    """Seat 0 wins this trick. If seat 1 keeps the Q♠, seat 2 must take it in the next."""
    hands = ["AD 2S", "QS 3C", "4D AS"]
    gone = without(PACK, read_cards(" ".join(hands)))
    red = [card for card in gone if card.suit is Suit.HEARTS]
    taken = [without(gone, red), red[:1], red[1:]]
    start = hearts.position(hands, taken=taken, hearts_broken=True, rules="plain")
    return in_a_match(start, *totals).play("AD")


def experts_choices(state):
    return {str(bots.named("expert", seed).choose(state.view(state.turn))) for seed in range(4)}


@pytest.mark.parametrize(
    ("totals", "card"),
    [((90, 40, 20), "3C"), ((90, 20, 40), "QS"), ((20, 30, 50), "QS"), ((60, 30, 10), "3C")],
    ids=["behind, it spares the last", "ahead, it ends the game", "at the leader", "kept for one"],
)
def test_the_queen_goes_where_it_helps_to_win(totals, card):
    assert experts_choices(void_with_the_queen(*totals)) == {card}


def test_the_hint_and_why_not_say_that_the_score_is_the_reason():
    view = void_with_the_queen(90, 40, 20).view(1)
    hint = coach.hint(view)
    assert (str(hint.move), hint.lesson) == ("3C", "tip-mind-the-score")
    assert "With these totals, playing the Q♠ lowers your chance to win the game" in hint.why
    assert hint.why.endswith("to 103. That would end the game, and you are not the lowest.")
    comparison = finished(why_not.compare(view, "QS", hint))
    assert comparison.is_worse and comparison.verdict.endswith("to 0%.")


def test_the_review_judges_by_the_same_measure_and_says_so():
    def mistakes(*totals):
        review = Review.begin(records.Record(void_with_the_queen(*totals), ["QS"]), 1).finished()
        return [words.explained(each.played, each.gap, each) for _turn, each in review.costliest]

    (told,) = mistakes(90, 40, 20)
    assert told.startswith("With these totals, playing the Q♠ lowers your chance to win the game")
    assert mistakes() == mistakes(90, 20, 40) == []


@pytest.mark.parametrize(
    "rules", [hearts.Rules.named("plain"), casino.Rules(), casino.Rules.named("reverse")]
)
def test_the_chance_is_certain_exactly_where_the_engine_names_winners(rules):
    rng, game = random.Random(0), hearts if rules.game == "hearts" else casino
    pace = Pace(6.5, 7.8, ties_play_on=game is casino)
    for _case in range(200):
        totals = [rules.target + rng.randint(-4, 1) for _side in range(3)]
        chance = chance_to_win(np.array(totals, float)[:, None], 0, rules, pace)[0]
        if winners := game.winners(totals, rules):
            assert chance == pytest.approx(int(0 in winners), abs=1e-6)
        elif max(totals) < rules.target:
            assert 0.1 < chance < 0.6


def test_the_chance_is_near_the_share_of_games_that_are_won_from_such_totals():
    """The points of each round are drawn from rounds among club bots."""
    view = hearts.deal(6, seed=1, round_number=4).seen_by(ONLOOKER)
    rounds = finished(deals(view, 2000, random.Random(1)))
    rounds.exchange([])
    finished(playouts.play_on(rounds))
    points, draw = rounds.points(), np.random.default_rng(1)
    for start in (
        [0] * 6,
        [10, 40, 50, 30, 60, 45],
        [50, 40, 90, 45, 60, 70],
        [30, 40, 95, 50, 60, 70],
    ):
        totals = np.repeat(np.array(start, float)[:, None], 2000, axis=1)
        estimate = chance_to_win(totals[:, :1], 0, view.rules, pace_of(view))[0]
        while (goes_on := totals.max(axis=0) < 100).any():
            totals += goes_on * points[:, draw.permutation(2000)]
        assert estimate == pytest.approx((totals[0] == totals.min(axis=0)).mean(), abs=0.08)
