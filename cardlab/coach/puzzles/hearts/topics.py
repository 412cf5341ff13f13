"""The rules of Hearts that have puzzles, each with its three grades."""

from fractions import Fraction

from cardlab.coach.puzzles.asking import game_winner, round_points, under, who_moves
from cardlab.coach.puzzles.hearts import misreadings as wrongly
from cardlab.coach.puzzles.hearts import questions as ask
from cardlab.coach.puzzles.hearts import rounds
from cardlab.coach.puzzles.hearts.rounds import dealt, endings, moon_attempt, played, twinning
from cardlab.coach.puzzles.recipe import Position, Recipe, Test, Topic, holding, is_over
from cardlab.game import first_of
from cardlab.hearts.events import TrickWon
from cardlab.hearts.scoring import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, moon_shooter, penalties
from cardlab.hearts.state import Phase
from cardlab.hearts.tricks import contenders
from cardlab.language import N_

FEW, SIX, SOME, MANY = (4,), (6,), (6, 7), (8, 9, 10)  # players; four play with one pack
WIN, AVOID = "win the trick", "avoid the trick"


def to_come(least: int, most: int) -> Test:
    """So many players have yet to play to a trick that has been led."""
    return lambda state: state.layer and least <= len(state.hands) - len(state.layer) <= most


def on_lead(state: Position) -> bool:
    return state.turn is not None and state.phase is Phase.PLAY and not state.trick


def later_trick(state: Position) -> bool:
    return not state.first_trick


def after_a_throw(state: Position) -> bool:
    return bool(state.layer and state.layer[-1].suit is not state.layer[0].suit)


def has_a_throw(state: Position) -> bool:
    return any(card.suit is not state.layer[0].suit for card in state.layer)


def can_follow(state: Position) -> bool:
    return any(card.suit is state.layer[0].suit for card in state.hands[state.turn])


def lead_is_cancelled(state: Position) -> bool:
    return bool(state.layer and state.layer.count(state.layer[0]) > 1)


def no_twins(state: Position) -> bool:
    return len({*state.trick}) == len(state.trick) and not state.dead


def has_twins(state: Position) -> bool:
    return len({*state.layer}) < len(state.layer)


def has_the_queen(state: Position) -> bool:
    return state.turn is not None and QUEEN_OF_SPADES in state.hands[state.turn]


def has_a_choice(state: Position) -> bool:
    return len(state.legal_moves()) > 1


def points_are_out(state: Position) -> bool:
    return not PENALTY_CARDS.isdisjoint(sum(state.hands, state.trick))


def costly_dead_layer(state: Position) -> bool:
    return len(state.dead) == len(state.hands) and not PENALTY_CARDS.isdisjoint(state.dead)


def only_a_queen_has_fallen(state: Position) -> bool:
    plays = [step.move for step in state.since()] if state.hearts_broken else []
    return bool(plays) and not any(move in HEARTS for move in plays)


def discarded_points(state: Position) -> bool:
    return not PENALTY_CARDS.isdisjoint(state.buried)


def is_a_moon(state: Position) -> bool:
    return moon_shooter(state.taken, state.rules) is not None


def may_stop_a_moon(state: Position) -> bool:
    """With a heart above one of seat 0's."""
    own, shooters = ([c for c in state.hands[seat] if c in HEARTS] for seat in (state.turn, 0))
    return bool(state.turn and own and shooters and max(own) > min(shooters))


def _is_shooter(_state: Position, seat: int) -> bool:
    return seat == 0


def has_a_big_pile(state: Position) -> bool:
    return any(queens and hearts >= 5 for hearts, queens in map(penalties, state.taken))


def _other_way_round(state: Position) -> int:
    return int(state.turn - 2) % len(state.hands)


def _next_in_the_ring(state: Position) -> int | None:
    won = first_of(TrickWon, state.events)
    return (won.leader + 1) % len(state.hands) if won else None


def _highest_card(state: Position) -> int:
    layer = state.dead[-len(state.hands) :]
    return int(state.leader + layer.index(max(layer, key=lambda card: card.rank))) % len(layer)


_NEXT = N_("{name} played the {card}. Who plays next?")
_WINNER_LEADS = N_("Whoever wins a trick leads to the next.")
_SAME_LEADER = N_("After a dead trick, the same player leads again.")
_after_a_dead_trick = Recipe(
    endings(SIX, twinning),
    who_moves(_highest_card, _NEXT),
    lambda state: state.dead and not state.layer,
    moral=_SAME_LEADER,
)
_TWO_TRICKS = holding(2, 2), has_a_choice, points_are_out
_whole_points = under(heart_points=1)

TOPICS = {
    "turn": Topic(
        N_("Play goes clockwise, to the left."),
        [Recipe(played(FEW), who_moves(_other_way_round, _NEXT), to_come(1, 3), holding(2, 5))],
        [Recipe(played(FEW), who_moves(_next_in_the_ring, _NEXT), on_lead, moral=_WINNER_LEADS)],
        [
            Recipe(
                played(MANY),
                who_moves(_next_in_the_ring, _NEXT),
                on_lead,
                lambda state: state.previous and has_twins(state.previous),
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
                to_come(1, 3),
                holding(3, 4),
            )
        ],
        [
            Recipe(
                played(SOME),
                ask.playable(wrongly.following_the_last_card),
                after_a_throw,
                holding(5, 9),
                can_follow,
            )
        ],
        [
            Recipe(
                played(MANY, twinning),
                ask.playable(wrongly.following_the_last_card),
                after_a_throw,
                lead_is_cancelled,
                later_trick,
                holding(6, 12),
                can_follow,
            )
        ],
    ),
    "winning-tricks": Topic(
        N_(
            "The highest card of the led suit wins, with the ace on top, and its player leads next."
        ),
        [
            Recipe(played(FEW), ask.winner(misread), to_come(1, 1), holding(1, 4))
            for misread in (wrongly.ace_is_low, wrongly.last_follower_wins)
        ],
        [
            Recipe(
                played((5,)),
                ask.this_trick(wrongly.ace_is_low, WIN, AVOID),
                to_come(2, 3),
                holding(3, 4),
                has_a_choice,
            )
        ],
        [
            Recipe(
                endings((4, 5)),
                ask.last_tricks(wrongly.lead_goes_round),
                *_TWO_TRICKS,
                to_come(1, 3),
            )
        ],
    ),
    "void": Topic(
        N_("With none of the led suit you may play any card, but it never wins."),
        [Recipe(played(FEW), ask.winner(wrongly.any_suit_wins), to_come(1, 1), holding(1, 4))],
        [
            Recipe(
                endings(SOME),
                ask.winner(wrongly.any_suit_wins),
                to_come(3, 4),
                holding(2, 3),
                no_twins,
            )
        ],
        [Recipe(endings(SIX), ask.last_tricks(wrongly.any_suit_wins), *_TWO_TRICKS, to_come(1, 4))],
    ),
    "points": Topic(
        N_("A heart costs ¼ point and a Q♠ costs 13, even when it is cancelled."),
        [
            Recipe(
                played(SIX), ask.trick_points(_whole_points), to_come(1, 1), holding(1, 4), no_twins
            )
        ],
        [
            Recipe(
                endings(SOME, twinning),
                ask.trick_points(wrongly.cancelled_cards_are_free),
                to_come(2, 3),
                holding(2, 3),
                lambda state: not state.dead,
            )
        ],
        [
            Recipe(
                played(SOME),
                round_points(_whole_points, fits=lambda state, seat: state.points[seat] > 14),
                is_over,
                has_a_big_pile,
            )
        ],
    ),
    "cancellation": Topic(
        N_("Twins in one trick cancel, and the highest card left in the led suit wins."),
        [
            Recipe(
                played(SIX, twinning),
                ask.winner(wrongly.twins_stand),
                to_come(1, 1),
                holding(1, 7),
                has_twins,
                lambda state: not state.dead and len(contenders(state.layer)) > 1,
            )
        ],
        [
            Recipe(
                played(SOME, twinning),
                ask.this_trick(wrongly.twins_stand, WIN, AVOID),
                to_come(2, 3),
                holding(3, 4),
                has_a_choice,
                lambda state: not state.dead and contenders(state.layer),
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.last_tricks(wrongly.twins_stand),
                *_TWO_TRICKS,
                to_come(2, 4),
            )
        ],
    ),
    "dead-trick": Topic(
        N_("If no card can win, the trick stays, and the winner of the next layer takes it all."),
        [
            Recipe(
                endings(SIX, twinning),
                ask.winner(wrongly.twins_stand),
                to_come(1, 1),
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
                costly_dead_layer,
                to_come(1, 1),
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_layers_are_gone),
                costly_dead_layer,
                holding(2, 2),
                to_come(3, 5),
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
                to_come(1, 1),
                lambda state: not state.dead,
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_last_trick_is_lost),
                holding(1, 1),
                to_come(2, 4),
                lambda state: not state.dead,
            )
        ],
        [
            Recipe(
                endings(SIX, twinning),
                ask.trick_points(wrongly.dead_last_trick_is_lost),
                holding(1, 1),
                to_come(3, 5),
                costly_dead_layer,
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
                lambda state: state.layer and not has_the_queen(state),
            )
        ],
        [
            Recipe(
                played((), tricks=1, start=rounds.without_clubs((7, 8))),
                ask.playable(wrongly.lifting("first-trick")),
                lambda state: state.layer and has_the_queen(state),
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
                on_lead,
                lambda state: state.kitty_winner != state.turn and not has_the_queen(state),
            )
        ],
        [
            Recipe(
                played(SOME, tricks=5),
                ask.playable(wrongly.with_hearts_the_other_way),
                on_lead,
                lambda state: not state.hearts_broken and has_the_queen(state),
            )
        ],
        [
            Recipe(
                played(SOME, tricks=5),
                ask.playable(wrongly.with_hearts_the_other_way),
                on_lead,
                only_a_queen_has_fallen,
            ),
            Recipe(
                played((7, 9), tricks=2),
                ask.playable(wrongly.with_hearts_the_other_way),
                on_lead,
                discarded_points,
                lambda state: state.kitty_winner == state.turn and not state.hearts_broken,
            ),
        ],
    ),
    "kitty": Topic(
        N_("The winner of the first trick takes the kitty, and pays for any points discarded."),
        [Recipe(played(SIX, tricks=1), ask.kitty_winner, to_come(1, 1), no_twins)],
        [Recipe(rounds.dead_first_trick, ask.kitty_winner, to_come(1, 1))],
        [
            Recipe(
                played((7, 9)),
                round_points(wrongly.discards_are_free, ask.discards),
                is_over,
                discarded_points,
            )
        ],
    ),
    "moon": Topic(
        N_("A moon is every heart and both Q♠: 26 off your own score, or 26 on all the others."),
        [Recipe(moon_attempt, round_points(wrongly.no_moon, ask.moon_choice), is_over)],
        [
            Recipe(moon_attempt, round_points(misread, ask.moon_choice, _is_shooter), is_over, test)
            for misread, test in (
                (wrongly.no_moon, is_a_moon),
                (wrongly.nearly_is_a_moon, lambda state: not is_a_moon(state)),
            )
        ],
        [Recipe(moon_attempt, ask.last_tricks(wrongly.no_moon), *_TWO_TRICKS, may_stop_a_moon)],
    ),
    "game-end": Topic(
        N_("The game ends once someone has 100 or more, and then the lowest total wins."),
        [Recipe(dealt(FEW), game_winner(15))],
        [Recipe(dealt(SIX), game_winner(3))],
        [Recipe(dealt((8,)), game_winner(Fraction(3, 2)))],
    ),
}
