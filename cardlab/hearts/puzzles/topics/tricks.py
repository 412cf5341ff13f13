"""These are the recipes for the rules of a single trick."""

from functools import partial

from cardlab.coach.puzzles.asking import other_way_round, under, who_moves
from cardlab.coach.puzzles.recipe import Recipe, Topic, final_points, holding, is_over
from cardlab.game import first_of
from cardlab.hearts.engine.events import TrickWon
from cardlab.hearts.engine.state import State
from cardlab.hearts.engine.tricks import contenders
from cardlab.hearts.puzzles import goals, rounds, where
from cardlab.hearts.puzzles import misreadings as wrongly
from cardlab.hearts.puzzles import questions as ask
from cardlab.hearts.puzzles.rounds import FEW, MANY, SIX, SOME, endings, played, twinning
from cardlab.language import N_

WIN, AVOID = "win the trick", "avoid the trick"
_TWIN_ENDINGS = endings(SIX, twinning)


def _next_in_the_ring(state: State) -> int | None:
    won = first_of(TrickWon, state.events)
    return (won.leader + 1) % len(state.hands) if won else None


def _highest_card(state: State) -> int:
    layer = state.dead[-len(state.hands) :]
    return (state.leader + layer.index(max(layer, key=lambda card: card.rank))) % len(layer)


_WINNER_LEADS = N_("Whoever wins a trick leads to the next.")
_SAME_LEADER = N_("After a dead trick, the same player leads again.")
_after_a_dead_trick = Recipe(
    _TWIN_ENDINGS,
    who_moves(_highest_card),
    lambda state: state.dead and not state.layer,
    moral=_SAME_LEADER,
)
_whole_points = under(heart_points=1)
_dead_points = partial(Recipe, _TWIN_ENDINGS, ask.trick_points(wrongly.dead_layers_are_gone))
_last_winner = partial(Recipe, _TWIN_ENDINGS, ask.winner(wrongly.dead_last_trick_is_lost))
_last_points = partial(Recipe, _TWIN_ENDINGS, ask.trick_points(wrongly.dead_last_trick_is_lost))

TOPICS: dict[str, Topic[State]] = {
    "turn": Topic(
        N_("Play goes clockwise, to the left."),
        easy=Recipe(played(FEW), who_moves(other_way_round), where.to_come(1, 3), holding(2, 5)),
        medium=Recipe(
            played(FEW), who_moves(_next_in_the_ring), where.on_lead, moral=_WINNER_LEADS
        ),
        hard=Recipe(
            played(MANY),
            who_moves(_next_in_the_ring),
            where.on_lead,
            lambda state: state.previous and where.has_twins(state.previous),
            moral=_WINNER_LEADS,
        ),
    ),
    "follow-suit": Topic(
        N_("You must play the suit of the first card if you can, whatever came after it."),
        easy=Recipe(
            played(FEW),
            ask.playable(wrongly.lifting("follow-suit")),
            where.to_come(1, 3),
            holding(3, 4),
        ),
        medium=Recipe(
            played(SOME),
            ask.playable(wrongly.following_the_last_card),
            where.after_a_throw,
            holding(5, 9),
            where.can_follow,
        ),
        hard=Recipe(
            played(MANY, twinning),
            ask.playable(wrongly.following_the_last_card),
            where.after_a_throw,
            where.lead_is_cancelled,
            where.later_trick,
            holding(6, 12),
            where.can_follow,
        ),
    ),
    "winning-tricks": Topic(
        N_(
            "The highest card of the led suit wins, with the ace on top, and its player leads next."
        ),
        easy=[
            Recipe(played(FEW), ask.winner(misread), where.to_come(1, 1), holding(1, 4))
            for misread in (wrongly.ace_is_low, wrongly.last_follower_wins)
        ],
        medium=Recipe(
            played((5,)),
            goals.this_trick(wrongly.ace_is_low, WIN, AVOID),
            where.to_come(2, 3),
            holding(3, 4),
            where.has_a_choice,
        ),
        hard=Recipe(
            endings((4, 5)),
            goals.last_tricks(wrongly.lead_goes_round),
            *where.TWO_TRICKS_LEFT,
            where.to_come(1, 3),
        ),
    ),
    "void": Topic(
        N_("With none of the led suit you may play any card, but it never wins."),
        easy=Recipe(
            played(FEW), ask.winner(wrongly.any_suit_wins), where.to_come(1, 1), holding(1, 4)
        ),
        medium=Recipe(
            endings(SOME),
            ask.winner(wrongly.any_suit_wins),
            where.to_come(3, 4),
            holding(2, 3),
            where.no_twins,
        ),
        hard=Recipe(
            endings(SIX),
            goals.last_tricks(wrongly.any_suit_wins),
            *where.TWO_TRICKS_LEFT,
            where.to_come(1, 4),
        ),
    ),
    "points": Topic(
        N_("A heart costs ¼ point and a Q♠ costs 13, even when it is cancelled."),
        easy=Recipe(
            played(SIX),
            ask.trick_points(_whole_points),
            where.to_come(1, 1),
            holding(1, 4),
            where.no_twins,
        ),
        medium=Recipe(
            endings(SOME, twinning),
            ask.trick_points(wrongly.cancelled_cards_are_free),
            where.to_come(2, 3),
            holding(2, 3),
            where.no_dead_layer,
        ),
        hard=Recipe(
            played(SOME),
            ask.round_points(_whole_points, fits=lambda end, seat: final_points(end)[seat] > 14),
            is_over,
            where.has_a_big_pile,
        ),
    ),
    "cancellation": Topic(
        N_("Twins in one trick cancel, and the highest card left in the led suit wins."),
        easy=Recipe(
            played(SIX, twinning),
            ask.winner(wrongly.twins_stand),
            where.to_come(1, 1),
            holding(1, 7),
            where.has_twins,
            lambda state: not state.dead and len(contenders(state.layer)) > 1,
        ),
        medium=Recipe(
            played(SOME, twinning),
            goals.this_trick(wrongly.twins_stand, WIN, AVOID),
            where.to_come(2, 3),
            holding(3, 4),
            where.has_a_choice,
            lambda state: not state.dead and contenders(state.layer),
        ),
        hard=Recipe(
            _TWIN_ENDINGS,
            goals.last_tricks(wrongly.twins_stand),
            *where.TWO_TRICKS_LEFT,
            where.to_come(2, 4),
        ),
    ),
    "dead-trick": Topic(
        N_("If no card can win, the trick stays, and the winner of the next layer takes it all."),
        easy=[
            Recipe(
                _TWIN_ENDINGS,
                ask.winner(wrongly.twins_stand),
                where.to_come(1, 1),
                holding(2, 3),
                lambda state: len(contenders(state.layer)) < 2 and not state.dead,
                lambda state: state.play(min(rounds.playable_cards(state))).dead,
            ),
            _after_a_dead_trick,
        ],
        medium=_dead_points(where.costly_dead_layer, where.to_come(1, 1)),
        hard=_dead_points(where.costly_dead_layer, holding(2, 2), where.to_come(3, 5)),
    ),
    "dead-last-trick": Topic(
        N_("A dead trick at the very end goes to the last player who won a trick."),
        easy=_last_winner(holding(1, 1), where.to_come(1, 1), where.no_dead_layer),
        medium=_last_points(holding(1, 1), where.to_come(2, 4), where.no_dead_layer),
        hard=_last_points(holding(1, 1), where.to_come(3, 5), where.costly_dead_layer),
    ),
}
