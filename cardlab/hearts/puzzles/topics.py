"""The rules of Hearts that have puzzles, each with its three grades."""

from fractions import Fraction
from functools import partial

from cardlab.coach.puzzles.asking import (
    game_winner,
    other_way_round,
    round_points,
    under,
    who_moves,
)
from cardlab.coach.puzzles.recipe import Position, Recipe, Topic, holding, is_over
from cardlab.game import first_of
from cardlab.hearts.engine.events import TrickWon
from cardlab.hearts.engine.tricks import contenders
from cardlab.hearts.puzzles import goals, rounds, where
from cardlab.hearts.puzzles import misreadings as wrongly
from cardlab.hearts.puzzles import questions as ask
from cardlab.hearts.puzzles.rounds import dealt, endings, moon_attempt, played, twinning
from cardlab.language import N_

FEW, SIX, SOME, MANY = (4,), (6,), (6, 7), (8, 9, 10)  # players; four play with one pack
WIN, AVOID = "win the trick", "avoid the trick"


def _is_shooter(_state: Position, seat: int) -> bool:
    return seat == 0


def _next_in_the_ring(state: Position) -> int | None:
    won = first_of(TrickWon, state.events)
    return (won.leader + 1) % len(state.hands) if won else None


def _highest_card(state: Position) -> int:
    layer = state.dead[-len(state.hands) :]
    return int(state.leader + layer.index(max(layer, key=lambda card: card.rank))) % len(layer)


_WINNER_LEADS = N_("Whoever wins a trick leads to the next.")
_SAME_LEADER = N_("After a dead trick, the same player leads again.")
_after_a_dead_trick = Recipe(
    endings(SIX, twinning),
    who_moves(_highest_card),
    lambda state: state.dead and not state.layer,
    moral=_SAME_LEADER,
)
_TWO_TRICKS = holding(2, 2), where.has_a_choice, where.points_are_out
_round_points = partial(round_points, steps=lambda state: (state.rules.heart_points, 1, 13))
_whole_points = under(heart_points=1)

TOPICS = {
    "turn": Topic(
        N_("Play goes clockwise, to the left."),
        [Recipe(played(FEW), who_moves(other_way_round), where.to_come(1, 3), holding(2, 5))],
        [Recipe(played(FEW), who_moves(_next_in_the_ring), where.on_lead, moral=_WINNER_LEADS)],
        [
            Recipe(
                played(MANY),
                who_moves(_next_in_the_ring),
                where.on_lead,
                lambda state: state.previous and where.has_twins(state.previous),
                moral=_WINNER_LEADS,
            )
        ],
    ),
    "follow-suit": Topic(
        N_("You must play the suit of the first card if you can, whatever came after it."),
        [
            Recipe(
                played(FEW),
                ask.playable(wrongly.lifting("follow-suit")),
                where.to_come(1, 3),
                holding(3, 4),
            )
        ],
        [
            Recipe(
                played(SOME),
                ask.playable(wrongly.following_the_last_card),
                where.after_a_throw,
                holding(5, 9),
                where.can_follow,
            )
        ],
        [
            Recipe(
                played(MANY, twinning),
                ask.playable(wrongly.following_the_last_card),
                where.after_a_throw,
                where.lead_is_cancelled,
                where.later_trick,
                holding(6, 12),
                where.can_follow,
            )
        ],
    ),
    "winning-tricks": Topic(
        N_(
            "The highest card of the led suit wins, with the ace on top, and its player leads next."
        ),
        [
            Recipe(played(FEW), ask.winner(misread), where.to_come(1, 1), holding(1, 4))
            for misread in (wrongly.ace_is_low, wrongly.last_follower_wins)
        ],
        [
            Recipe(
                played((5,)),
                goals.this_trick(wrongly.ace_is_low, WIN, AVOID),
                where.to_come(2, 3),
                holding(3, 4),
                where.has_a_choice,
            )
        ],
        [
            Recipe(
                endings((4, 5)),
                goals.last_tricks(wrongly.lead_goes_round),
                *_TWO_TRICKS,
                where.to_come(1, 3),
            )
        ],
    ),
    "void": Topic(
        N_("With none of the led suit you may play any card, but it never wins."),
        [
            Recipe(
                played(FEW), ask.winner(wrongly.any_suit_wins), where.to_come(1, 1), holding(1, 4)
            )
        ],
        [
            Recipe(
                endings(SOME),
                ask.winner(wrongly.any_suit_wins),
                where.to_come(3, 4),
                holding(2, 3),
                where.no_twins,
            )
        ],
        [
            Recipe(
                endings(SIX),
                goals.last_tricks(wrongly.any_suit_wins),
                *_TWO_TRICKS,
                where.to_come(1, 4),
            )
        ],
    ),
    "points": Topic(
        N_("A heart costs ¼ point and a Q♠ costs 13, even when it is cancelled."),
        [
            Recipe(
                played(SIX),
                ask.trick_points(_whole_points),
                where.to_come(1, 1),
                holding(1, 4),
                where.no_twins,
            )
        ],
        [
            Recipe(
                endings(SOME, twinning),
                ask.trick_points(wrongly.cancelled_cards_are_free),
                where.to_come(2, 3),
                holding(2, 3),
                lambda state: not state.dead,
            )
        ],
        [
            Recipe(
                played(SOME),
                _round_points(_whole_points, fits=lambda state, seat: state.points[seat] > 14),
                is_over,
                where.has_a_big_pile,
            )
        ],
    ),
    "cancellation": Topic(
        N_("Twins in one trick cancel, and the highest card left in the led suit wins."),
        [
            Recipe(
                played(SIX, twinning),
                ask.winner(wrongly.twins_stand),
                where.to_come(1, 1),
                holding(1, 7),
                where.has_twins,
                lambda state: not state.dead and len(contenders(state.layer)) > 1,
            )
        ],
        [
            Recipe(
                played(SOME, twinning),
                goals.this_trick(wrongly.twins_stand, WIN, AVOID),
                where.to_come(2, 3),
                holding(3, 4),
                where.has_a_choice,
                lambda state: not state.dead and contenders(state.layer),
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                goals.last_tricks(wrongly.twins_stand),
                *_TWO_TRICKS,
                where.to_come(2, 4),
            )
        ],
    ),
    "dead-trick": Topic(
        N_("If no card can win, the trick stays, and the winner of the next layer takes it all."),
        [
            Recipe(
                endings(SIX, twinning),
                ask.winner(wrongly.twins_stand),
                where.to_come(1, 1),
                holding(2, 3),
                lambda state: len(contenders(state.layer)) < 2 and not state.dead,
                lambda state: state.play(min(state.legal_moves())).dead,
            ),
            _after_a_dead_trick,
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_layers_are_gone),
                where.costly_dead_layer,
                where.to_come(1, 1),
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_layers_are_gone),
                where.costly_dead_layer,
                holding(2, 2),
                where.to_come(3, 5),
            )
        ],
    ),
    "dead-last-trick": Topic(
        N_("A dead trick at the very end goes to the last player who won a trick."),
        [
            Recipe(
                endings(SIX, twinning),
                ask.winner(wrongly.dead_last_trick_is_lost),
                holding(1, 1),
                where.to_come(1, 1),
                lambda state: not state.dead,
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_last_trick_is_lost),
                holding(1, 1),
                where.to_come(2, 4),
                lambda state: not state.dead,
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_last_trick_is_lost),
                holding(1, 1),
                where.to_come(3, 5),
                where.costly_dead_layer,
            )
        ],
    ),
    "passing": Topic(
        N_("The pass goes left, right, across and nowhere, and then starts again."),
        [Recipe(dealt(SIX, (2, 3, 4)), ask.passing("pass to"))],
        [Recipe(dealt((7, 8, 10), (2, 3, 4)), ask.passing("pass to"))],
        [Recipe(dealt((7, 9), (2, 3)), ask.passing("pass from"))],
    ),
    "opening-lead": Topic(
        N_("The 2♣ must open the round. If no hand has one, the lowest club does."),
        [Recipe(dealt((5, 10)), ask.playable(wrongly.lifting("opening-lead")))],
        [Recipe(dealt(MANY), ask.opener)],
        [Recipe(rounds.twos_in_the_kitty, ask.opener)],
    ),
    "first-trick": Topic(
        N_("Until the first trick has a winner, you may not throw a heart or a Q♠ on it."),
        [
            Recipe(
                played((), tricks=1, start=rounds.without_clubs((10,))),
                ask.playable(wrongly.lifting("first-trick")),
                lambda state: state.layer and not where.has_the_queen(state),
            )
        ],
        [
            Recipe(
                played((), tricks=1, start=rounds.without_clubs((7, 8))),
                ask.playable(wrongly.lifting("first-trick")),
                lambda state: state.layer and where.has_the_queen(state),
            )
        ],
        [Recipe(rounds.dead_first_trick, ask.playable(wrongly.lifting("first-trick")))],
    ),
    "leading-hearts": Topic(
        N_("Hearts may be led only once a heart or a Q♠ has been played to a trick."),
        [
            Recipe(
                played((5, 10), tricks=4),
                ask.playable(wrongly.lifting("leading-hearts")),
                where.on_lead,
                lambda state: state.kitty_winner != state.turn and not where.has_the_queen(state),
            )
        ],
        [
            Recipe(
                played(SOME, tricks=5),
                ask.playable(wrongly.with_hearts_the_other_way),
                where.on_lead,
                lambda state: not state.hearts_broken and where.has_the_queen(state),
            )
        ],
        [
            Recipe(
                played(SOME, tricks=5),
                ask.playable(wrongly.with_hearts_the_other_way),
                where.on_lead,
                where.only_a_queen_has_fallen,
            ),
            Recipe(
                played((7, 9), tricks=2),
                ask.playable(wrongly.with_hearts_the_other_way),
                where.on_lead,
                where.discarded_points,
                lambda state: state.kitty_winner == state.turn and not state.hearts_broken,
            ),
        ],
    ),
    "kitty": Topic(
        N_("The winner of the first trick takes the kitty, and pays for any points discarded."),
        [Recipe(played(SIX, tricks=1), ask.kitty_winner, where.to_come(1, 1), where.no_twins)],
        [Recipe(rounds.dead_first_trick, ask.kitty_winner, where.to_come(1, 1))],
        [
            Recipe(
                played((7, 9)),
                _round_points(wrongly.discards_are_free, ask.discards),
                is_over,
                where.discarded_points,
            )
        ],
    ),
    "moon": Topic(
        N_("A moon is every heart and both Q♠: 26 off your own score, or 26 on all the others."),
        [Recipe(moon_attempt, _round_points(wrongly.no_moon, ask.moon_choice), is_over)],
        [
            Recipe(
                moon_attempt, _round_points(misread, ask.moon_choice, _is_shooter), is_over, test
            )
            for misread, test in (
                (wrongly.no_moon, where.is_a_moon),
                (wrongly.nearly_is_a_moon, lambda state: not where.is_a_moon(state)),
            )
        ],
        [
            Recipe(
                moon_attempt,
                goals.last_tricks(wrongly.no_moon),
                *_TWO_TRICKS,
                where.may_stop_a_moon,
            )
        ],
    ),
    "game-end": Topic(
        N_("The game ends once someone has 100 or more, and then the lowest total wins."),
        [Recipe(dealt(FEW), game_winner(15))],
        [Recipe(dealt(SIX), game_winner(3))],
        [Recipe(dealt((8,)), game_winner(Fraction(3, 2)))],
    ),
}
