"""A review's mistakes are noted in brief, so that they can be kept, counted and found again."""

from cardlab.coach.habits.habit import NotedMistake
from cardlab.coach.hints import reason_for, reasoner_for
from cardlab.coach.reason import Reason
from cardlab.coach.reviews.judging import Review
from cardlab.coach.reviews.mistakes import Mistake
from cardlab.coach.reviews.words import reason_about
from cardlab.game import Move, State
from cardlab.game.thinking import Thinking
from cardlab.records.record import Record


def find_mistakes(record: Record) -> Thinking[tuple[NotedMistake, ...]]:
    """Review the moves of the record's own seat."""
    review = Review.begin(record, record.seat)
    while not review.is_done:
        review = yield from review.stepped()
    return noted(review)


def noted(review: Review) -> tuple[NotedMistake, ...]:
    return tuple(_noted(turn.moves_before, mistake) for turn, mistake in review.costliest)


def position_of(record: Record, note: NotedMistake) -> tuple[State, Move, Move] | None:
    """Return where the mistake was made, with the move played and the better one, if they fit."""
    try:
        before, after = record.states[note.moves_before : note.moves_before + 2]
        played, better = after.move, before.play(note.better).move
    except ValueError:
        return None
    return (before, played, better) if played and better and before.turn == record.seat else None


def _noted(moves_before: int, mistake: Mistake) -> NotedMistake:
    gap, reason = mistake.gap, _reason_against(mistake)
    return NotedMistake(
        moves_before,
        str(mistake.better),
        mistake.seed,
        loss=round(max(gap.loss, 0.0), 2),  # to save the game, the better move may give up points
        is_decisive=gap.forgone is not None,
        kind=reason.kind if reason else "",
        lesson=reason.lesson if reason else "",
    )


def _reason_against(mistake: Mistake) -> Reason | None:
    """Return a drawback of the move played, or else a merit that it lacks."""
    view, played, better = mistake.view, mistake.played, mistake.better
    if drawback := reason_about(played, mistake.gap, mistake):
        return drawback
    if not (merit := reason_for(view, better)) or merit.is_weak:
        return None
    is_shared = any(each.kind == merit.kind for each in reasoner_for(view).reasons_for(played))
    return None if is_shared else merit
