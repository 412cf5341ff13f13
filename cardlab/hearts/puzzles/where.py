"""These quick conditions pick the positions of Hearts at which to ask."""

from cardlab.coach.puzzles.recipe import Condition, holding
from cardlab.hearts.engine.scoring import (
    HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    moon_shooter,
    penalties,
)
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.puzzles.rounds import playable_cards


def to_come(least: int, most: int) -> Condition[State]:
    """So many players have yet to play to a trick that has been led."""
    return lambda state: state.layer and least <= len(state.hands) - len(state.layer) <= most


def on_lead(state: State) -> bool:
    return state.turn is not None and state.phase is Phase.PLAY and not state.trick


def later_trick(state: State) -> bool:
    return not state.first_trick


def after_a_throw(state: State) -> bool:
    return bool(state.layer and state.layer[-1].suit is not state.layer[0].suit)


def can_follow(state: State) -> bool:
    return any(card.suit is state.layer[0].suit for card in state.hands[state.mover])


def lead_is_cancelled(state: State) -> bool:
    return bool(state.layer and state.layer.count(state.layer[0]) > 1)


def no_dead_layer(state: State) -> bool:
    return not state.dead


def no_twins(state: State) -> bool:
    return len({*state.trick}) == len(state.trick) and not state.dead


def has_twins(state: State) -> bool:
    return len({*state.layer}) < len(state.layer)


def has_the_queen(state: State) -> bool:
    return state.turn is not None and QUEEN_OF_SPADES in state.hands[state.turn]


def has_a_choice(state: State) -> bool:
    return len(playable_cards(state)) > 1


def points_are_out(state: State) -> bool:
    return not PENALTY_CARDS.isdisjoint(sum(state.hands, state.trick))


def costly_dead_layer(state: State) -> bool:
    return len(state.dead) == len(state.hands) and not PENALTY_CARDS.isdisjoint(state.dead)


def only_a_queen_has_fallen(state: State) -> bool:
    plays = [step.move for step in state.since()] if state.hearts_broken else []
    return bool(plays) and not any(move in HEARTS for move in plays)


def discarded_points(state: State) -> bool:
    return not PENALTY_CARDS.isdisjoint(state.buried)


def is_a_moon(state: State) -> bool:
    return moon_shooter(state.taken, state.rules) is not None


def may_stop_a_moon(state: State) -> bool:
    """Return whether another player is to move, and holds a heart above one of seat 0's."""
    own, shooters = ([c for c in state.hands[seat] if c in HEARTS] for seat in (state.mover, 0))
    return bool(state.mover != 0 and own and shooters and max(own) > min(shooters))


def has_a_big_pile(state: State) -> bool:
    return any(queens and hearts >= 5 for hearts, queens in map(penalties, state.taken))


TWO_TRICKS_LEFT = holding(2, 2), has_a_choice, points_are_out
