"""These are the recipes for the tips."""

from math import prod

from cardlab.cards import Suit
from cardlab.coach.puzzles.recipe import Condition, QuestionMaker, Recipe, Source, Topic, holding
from cardlab.hearts.course.tips import TOP_SPADES, is_out
from cardlab.hearts.engine.scoring import HEARTS
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import best_card, limit_on_follow
from cardlab.hearts.puzzles import tips as ask
from cardlab.hearts.puzzles import totals, where
from cardlab.hearts.puzzles.endings import (
    EARLY,
    LAST,
    LATE,
    LEAD,
    over_a_dead_queen,
    with_a_queen,
    with_a_single,
)
from cardlab.hearts.puzzles.rounds import SIX, SOME, dealt, played, twinning
from cardlab.language import N_

_WITH_A_PASS = 1, 2, 3
_ENDING = ask.ending()
_NEW_VOID = ask.ending(ask.highest, ask.throws_again)


def _open(
    tip: str, source: Source[State], *more: Condition[State], asked: QuestionMaker[State] = _ENDING
) -> Recipe[State]:
    return Recipe(source, asked, ask.applies(tip), *more)


def _hidden(tip: str) -> Recipe[State]:
    conditions = where.to_come(2, 3), holding(6, 12), where.no_dead_layer, ask.applies(tip)
    return Recipe(played(SOME, twinning, tricks=10), ask.highest_safe_card, *conditions)


def _discarding(*more: Condition[State]) -> Recipe[State]:
    first_trick = played(SIX, tricks=1)
    return Recipe(first_trick, ask.discards, lambda state: state.phase is Phase.DISCARD, *more)


def _by_totals(tricks: int, seats: tuple[int, ...], asked: QuestionMaker[State]) -> Recipe[State]:
    return Recipe(with_a_queen(tricks, seats, queens=(1,)), asked, totals.may_throw_the_queen)


def _hearts_for_a_top_spade(state: State) -> bool:
    return ask.highest(state) in TOP_SPADES and not HEARTS.isdisjoint(state.trick)


def _trap(state: State) -> bool:
    return bool((crown := best_card(state.layer)) and is_out(state, crown))


def _shelter(state: State) -> bool:
    return not _trap(state)


def _spades_are_forced(state: State) -> bool:
    """The others have few ways to answer a spade, which keeps a search of three tricks quick."""
    answers = (limit_on_follow(hand, Suit.SPADES, False)[0] for hand in state.hands[1:])
    return prod(map(len, answers)) <= 4


TOPICS: dict[str, Topic[State]] = {
    "tip-dump-high": Topic(
        N_("A thrown card cannot win, so throw the one that could cost you most later."),
        easy=_open("tip-dump-high", with_a_queen(2, LAST)),
        medium=_open("tip-dump-high", with_a_queen(2, EARLY), lambda s: not where.has_the_queen(s)),
        hard=_open("tip-dump-high", with_a_queen(3, LATE), lambda s: not where.has_the_queen(s)),
    ),
    "tip-make-a-void": Topic(
        N_("Throw your only club or diamond, and the new void lets you throw again."),
        easy=_open("tip-make-a-void", with_a_single(LAST), asked=_NEW_VOID),
        medium=_open("tip-make-a-void", with_a_single((4,)), asked=_NEW_VOID),
        hard=_open("tip-make-a-void", with_a_single((3,)), asked=_NEW_VOID),
    ),
    "tip-cancel-high": Topic(
        N_("A high card cannot win when its twin is in the trick, so play it then."),
        easy=_open("tip-cancel-high", with_a_queen(2, LAST)),
        medium=[_open("tip-cancel-high", with_a_queen(2, LATE)), _hidden("tip-cancel-high")],
        hard=_open("tip-cancel-high", with_a_queen(3, LATE)),
    ),
    "tip-count-twins": Topic(
        N_("Play high under a card that nobody can cancel. While its twin is out, play low."),
        easy=[_open("tip-count-twins", with_a_queen(2, LATE), each) for each in (_trap, _shelter)],
        medium=_hidden("tip-count-twins"),
        hard=[_open("tip-count-twins", with_a_queen(3, LATE), each) for each in (_trap, _shelter)],
    ),
    "tip-free-trick": Topic(
        N_("Playing last, win a free trick with a high card. For an A♠ or K♠, take hearts too."),
        easy=_open("tip-free-trick", with_a_queen(2, LAST)),
        medium=_open("tip-free-trick", with_a_queen(3, LAST)),
        hard=Recipe(
            with_a_queen(3, LAST, hearts=True),
            _ENDING,
            _hearts_for_a_top_spade,
            ask.applies("tip-free-trick"),
        ),
    ),
    "tip-lead-the-queen": Topic(
        N_("Lead your Q♠ while the other is out, but not if nobody can cancel or must beat it."),
        easy=_open("tip-lead-the-queen", with_a_queen(2, LEAD, (2,))),
        medium=Recipe(with_a_queen(4, LEAD), ask.queen_or_lowest, where.has_the_queen),
        hard=_open("tip-lead-the-queen", with_a_queen(3, LEAD, (2,)), _spades_are_forced),
    ),
    "tip-dead-trick": Topic(
        N_("A Q♠ in a dead trick goes to the winner of the next layer, so play your lowest card."),
        easy=_open("tip-dead-trick", over_a_dead_queen(2, LATE)),
        medium=_open("tip-dead-trick", over_a_dead_queen(2, LEAD)),
        hard=_open("tip-dead-trick", over_a_dead_queen(3, LATE)),
    ),
    "tip-pass-spades": Topic(
        N_("With few low spades, keep them and a single Q♠, and pass the spades above the queen."),
        easy=Recipe(dealt((10,), _WITH_A_PASS), ask.the_pass, ask.has_spades(queens=0, tops=1)),
        medium=Recipe(dealt((10,), _WITH_A_PASS), ask.the_pass, ask.has_spades(queens=0, tops=2)),
        hard=Recipe(dealt((10,), _WITH_A_PASS), ask.the_pass, ask.has_spades(queens=1, tops=1)),
    ),
    "tip-kitty": Topic(
        N_("Play high on the first trick, and discard your highest cards that cost nothing."),
        easy=Recipe(
            played((6, 9, 10), tricks=1),
            ask.first_trick,
            where.to_come(1, 1),
            ask.applies("tip-kitty"),
        ),
        medium=_discarding(lambda state: not where.has_the_queen(state)),
        hard=_discarding(where.has_the_queen),
    ),
    "tip-mind-the-score": Topic(
        N_("Aim the Q♠ at the lowest total, and end the game only when you will be lowest."),
        easy=[_by_totals(2, LAST, each) for each in (totals.end_the_game, totals.keep_it_going)],
        medium=[_by_totals(2, EARLY, each) for each in (totals.end_the_game, totals.keep_it_going)],
        hard=_by_totals(2, LATE, totals.aim_at_the_lowest),
    ),
}
