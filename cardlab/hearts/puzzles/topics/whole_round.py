"""These are the recipes for the rules of a round, from the pass to the end of the game."""

from fractions import Fraction

from cardlab.coach.puzzles.asking import game_winner
from cardlab.coach.puzzles.recipe import Condition, Misreading, Recipe, Topic, is_over
from cardlab.hearts.engine.state import State
from cardlab.hearts.puzzles import goals, rounds, where
from cardlab.hearts.puzzles import misreadings as wrongly
from cardlab.hearts.puzzles import questions as ask
from cardlab.hearts.puzzles.rounds import FEW, MANY, SIX, SOME, dealt, moon_attempt, played
from cardlab.language import N_


def _shooters_points(misread: Misreading[State], condition: Condition[State]) -> Recipe[State]:
    question = ask.round_points(misread, ask.moon_choice, fits=lambda _end, seat: seat == 0)
    return Recipe(moon_attempt, question, is_over, condition)


_first_throw = ask.playable(wrongly.lifting("first-trick"))


def _void_in_clubs(players: tuple[int, ...], condition: Condition[State]) -> Recipe[State]:
    first_trick = played((), tricks=1, start=rounds.without_clubs(players))
    return Recipe(first_trick, _first_throw, lambda state: state.layer, condition)


TOPICS: dict[str, Topic[State]] = {
    "passing": Topic(
        N_("The pass goes left, right, across and nowhere, and then starts again."),
        easy=Recipe(dealt(SIX, (2, 3, 4)), ask.passing("pass to")),
        medium=Recipe(dealt((7, 8, 10), (2, 3, 4)), ask.passing("pass to")),
        hard=Recipe(dealt((7, 9), (2, 3)), ask.passing("pass from")),
    ),
    "opening-lead": Topic(
        N_("The 2♣ must open the round. If no hand has one, the lowest club does."),
        easy=Recipe(dealt((5, 10)), ask.playable(wrongly.lifting("opening-lead"))),
        medium=Recipe(dealt(MANY), ask.opener),
        hard=Recipe(rounds.twos_in_the_kitty, ask.opener),
    ),
    "first-trick": Topic(
        N_("Until the first trick has a winner, you may not throw a heart or a Q♠ on it."),
        easy=_void_in_clubs((10,), lambda state: not where.has_the_queen(state)),
        medium=_void_in_clubs((7, 8), where.has_the_queen),
        hard=Recipe(rounds.dead_first_trick, _first_throw),
    ),
    "leading-hearts": Topic(
        N_("Hearts may be led only once a heart or a Q♠ has been played to a trick."),
        easy=Recipe(
            played((5, 10), tricks=4),
            ask.playable(wrongly.lifting("leading-hearts")),
            where.on_lead,
            lambda state: state.kitty_winner != state.turn and not where.has_the_queen(state),
        ),
        medium=Recipe(
            played(SOME, tricks=5),
            ask.playable(wrongly.with_hearts_the_other_way),
            where.on_lead,
            lambda state: not state.hearts_broken and where.has_the_queen(state),
        ),
        hard=[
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
        easy=Recipe(played(SIX, tricks=1), ask.kitty_winner, where.to_come(1, 1), where.no_twins),
        medium=Recipe(rounds.dead_first_trick, ask.kitty_winner, where.to_come(1, 1)),
        hard=Recipe(
            played((7, 9)),
            ask.round_points(wrongly.discards_are_free, ask.discards),
            is_over,
            where.discarded_points,
        ),
    ),
    "moon": Topic(
        N_("A moon is every heart and both Q♠: 26 off your own score, or 26 on all the others."),
        easy=Recipe(moon_attempt, ask.round_points(wrongly.no_moon, ask.moon_choice), is_over),
        medium=[
            _shooters_points(wrongly.no_moon, where.is_a_moon),
            _shooters_points(wrongly.nearly_is_a_moon, lambda state: not where.is_a_moon(state)),
        ],
        hard=Recipe(
            moon_attempt,
            goals.last_tricks(wrongly.no_moon),
            *where.TWO_TRICKS_LEFT,
            where.may_stop_a_moon,
        ),
    ),
    "game-end": Topic(
        N_("The game ends once someone has 100 or more, and then the lowest total wins."),
        easy=Recipe(dealt(FEW), game_winner(15)),
        medium=Recipe(dealt(SIX), game_winner(3)),
        hard=Recipe(dealt((8,)), game_winner(Fraction(3, 2))),
    ),
}
