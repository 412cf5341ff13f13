"""These questions of Casino are set where a tip bears on the move, and the tempting move fails."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeAlias

from cardlab.cards import PACK, Rank, in_order, without, write_cards
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import highest_value
from cardlab.casino.engine.view import view_of
from cardlab.casino.puzzles import goals
from cardlab.casino.puzzles.moves import for_example, moves_at
from cardlab.casino.reasons.dilemmas import Dilemma, Finder, trails
from cardlab.casino.reasons.outlook import TableOutlook, TablePlay
from cardlab.coach.puzzles.asking import find
from cardlab.coach.puzzles.playing import for_tip
from cardlab.coach.puzzles.recipe import NoPuzzleHere, PuzzleDraft, QuestionMaker, require
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.language import N_, _, say

# It returns the goal that means just what its prompt says here, or raises `NoPuzzleHere`.
GoalMaker: TypeAlias = Callable[[Dilemma], str]


def _dilemma_at(state: State, finder: Finder) -> Dilemma:
    if dilemma := finder(TableOutlook(view_of(state, state.mover))):
        return dilemma
    raise NoPuzzleHere


def _greediest(plays: Iterable[TablePlay]) -> TablePlay:
    return max(plays, key=lambda play: (len(play.won), str(play.move)))


def ending(finder: Finder) -> QuestionMaker[State]:
    """Ask for the best score, in an ending in which only the tip makes sure of it."""

    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        advised, tempting = _dilemma_at(state, finder)
        moves = sorted((play.move for play in advised), key=str)
        return goals.best_score(state, *for_tip(state, moves, _greediest(tempting).move))

    return ask


def one_move(finder: Finder, prompt: str, hint: str, goal_of: GoalMaker) -> QuestionMaker[State]:
    """Ask for a move that follows the tip, with the other hands hidden."""

    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        dilemma = _dilemma_at(state, finder)
        goal, best = goal_of(dilemma), _greediest(dilemma.advised)
        naive = _greediest(dilemma.tempting)
        return PuzzleDraft(
            state=state,
            prompt=_(prompt),
            hint=_(hint),
            why=for_example([best.move]),
            goal=goal,
            naive=naive.move,
            look=in_order({best.card, naive.card}),
            line=[best.move],
            hidden=True,
        )

    return ask


def _trail_any(plays: Iterable[TablePlay]) -> str:
    return "trail " + " or ".join(str(play.card) for play in plays)


def trail_as_advised(dilemma: Dilemma) -> str:
    require(all(play.is_trail for play in dilemma.advised))
    return _trail_any(dilemma.advised)


def trail_a_plain_card(dilemma: Dilemma) -> str:
    """A ten is left out, as it is worth no more to others than a plain card."""
    require(all(play.card.rank is not Rank.TEN for play in dilemma.tempting))
    return trail_as_advised(dilemma)


def trail_for_no_sweep(dilemma: Dilemma) -> str:
    """The answer must not hang on which cards have gone."""
    outlook = dilemma.advised[0].outlook
    safe = [play for play in trails(outlook) if not play.sweepers]
    others = without(PACK, (*outlook.view.hand, *outlook.view.table))
    require(not any(outlook.cards_to_take_all(play.left, others) for play in safe))
    return _trail_any(safe)


def capture_as_advised(dilemma: Dilemma) -> str:
    """No other move may win as many points."""
    best, *others = dilemma.advised
    require(not others and all(play.points < best.points for play in best.others))
    targets = {*best.prize.cards}
    require(not any(targets <= {*play.prize.cards} for play in best.others))
    return f"capture {write_cards(best.prize.cards)}"


def spoil_the_build(dilemma: Dilemma) -> str:
    require(len(dilemma.advised[0].outlook.view.builds) == 1)
    if all(play.won for play in dilemma.advised):
        return "capture a build"
    require(all(play.built and play.built.is_raise for play in dilemma.advised))
    return "raise a build"


def build_beyond_raising(dilemma: Dilemma) -> str:
    """A single build of the highest value could not be raised either, so there must be none."""
    advised, tempting = ({play.built.build.value for play in way if play.built} for way in dilemma)
    require(len(advised) == 1 and highest_value(dilemma.advised[0].outlook.rules) not in tempting)
    return f"build a multiple {advised.pop()}"


def build_for_an_ace(dilemma: Dilemma) -> str:
    return f"build {highest_value(dilemma.advised[0].outlook.rules)}"


def cards_unseen(least_gone: int) -> QuestionMaker[State]:
    """Ask how many of a rank are still out. The naive player forgets the cards that were won."""

    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        card = rng.one_of(state.hands[state.mover])
        gone = in_order(each for pile in state.taken for each in pile if each.rank is card.rank)
        require(len(gone) >= least_gone)
        fact = f"unseen {str(card)[0]}"
        answer = find(fact, state, state.mover)
        prompt = N_(
            "How many cards of the same rank as your {card} have you not seen yet? "
            "Look in “Cards won” too."
        )
        return PuzzleDraft(
            state=state,
            prompt=say(prompt, card=card),
            hint=_("Each rank has four cards. Count those in your hand, on the table and won."),
            why=say(N_("The piles hold the {cards}."), cards=gone),
            fact=fact,
            answer=answer,
            naive=answer + len(gone),
            choices=range(4),
            look=(card, *gone),
            hidden=True,
        )

    return ask


def ending_by_count(state: State, rng: SeededRandom) -> PuzzleDraft:
    """The other hand is hidden, but it is all that has not been seen. One card alone will do."""
    moves = moves_at(state)
    card = rng.one_of(state.hands[state.mover])
    advised = [move for move in moves if move.card is card]
    draft = goals.best_score(state, *for_tip(state, advised, moves[0]))
    told = _("Work out the hidden hand from “Cards won”.")
    return replace(draft, prompt=f"{draft.prompt} {told}", hidden=True)
