"""This module puts a review in a learner's words."""

from itertools import islice

from cardlab.coach.hints import caveat_for, drawback_of, reason_for, reasoner_for
from cardlab.coach.phrases import doing, roughly, sentence, what_it_risks
from cardlab.coach.reason import Reason
from cardlab.coach.reviews.judging import Review
from cardlab.coach.reviews.mistakes import GapToBest, Mistake
from cardlab.game import Move
from cardlab.game.ending import Fate
from cardlab.language import N_, _, languages, points, say, say_count, speaking


def cost(gap: GapToBest) -> str:
    return points(roughly(gap.loss, 2))


def what_it_forgoes(move: Move, game: str, fate: Fate) -> str:
    won = N_("{move} passes up a sure win of the whole game.")
    lost = N_("{move} can lose the whole game in this round, which another move avoids.")
    return sentence(won if fate is Fate.WON else lost, move, game)


def what_it_cost(move: Move, gap: GapToBest) -> str:
    if gap.forgone is not None:
        return what_it_forgoes(move, gap.game, gap.forgone)
    if gap.chances:
        return what_it_risks(move, gap.game, gap.chances)
    template = N_("{move} is about {points} worse than the coach's move.")
    return sentence(template, move, gap.game, points=cost(gap))


def coachs_move(mistake: Mistake) -> str:
    return say(N_("The coach's move: {move}."), move=doing(mistake.better, mistake.view.game))


def why_it_passes(move: Move, gap: GapToBest, mistake: Mistake) -> str:
    if move == mistake.better and mistake.gap.is_for_the_game:
        return sentence(N_("{move} is the coach's move."), move, gap.game)
    if move == mistake.better:
        template = N_("{move} is the coach's move, about {points} better than the one played.")
        return sentence(template, move, gap.game, points=cost(mistake.gap))
    if gap.is_small:
        return sentence(N_("{move} is about as good as the coach's move."), move, gap.game)
    template = N_("{move} is not clearly worse than the coach's move, so it counts.")
    return sentence(template, move, gap.game)


def reason_about(move: Move, gap: GapToBest, mistake: Mistake) -> Reason | None:
    if gap.is_mistake and gap.chances and gap.forgone is None:
        return reasoner_for(mistake.view).score_drawback_of(move, mistake.better)
    if gap.is_mistake:
        return drawback_of(mistake.view, move, mistake.better)
    return reason_for(mistake.view, move)


def explained(move: Move, gap: GapToBest, mistake: Mistake) -> str:
    """Return the verdict on any move, and its reason if the course has words for one."""
    verdict = what_it_cost(move, gap) if gap.is_mistake else why_it_passes(move, gap, mistake)
    reason = reason_about(move, gap, mistake)
    return f"{verdict} {reason.text}" if reason else verdict


def findings(review: Review) -> str:
    if review.unjudged and not review.turns:
        return _("The record does not show this player's choices, so there is nothing to review.")
    unjudged = say_count(
        "{count} move is left out, as the record does not show what the choices were.",
        "{count} moves are left out, as the record does not show what the choices were.",
        review.unjudged,
    )
    caveat = caveat_for(review.turns[0].view) if review.turns else ""
    return " ".join(filter(None, [_verdict(review), unjudged if review.unjudged else "", caveat]))


def _verdict(review: Review) -> str:
    if not review.turns:
        return _("There was no move to make, so there is nothing to review.")
    if all(len([*islice(turn.view.legal_moves(), 2)]) < 2 for turn in review.turns):
        return _("Every move was forced, so there is nothing to review.")
    if not (count := len(review.costliest)):
        return _("Well played! The coach found no clear mistake.")
    return say_count(
        "The coach found {count} move worth another try.",
        "The coach found {count} moves worth another try.",
        count,
    )


def outlook(review: Review) -> str:
    """Tell where the graph starts and ends."""
    first, last = (points(roughly(review.turns[at].expected)) for at in (0, -1))
    if review.result is None:
        text = N_("Expected after the first move: {first}. After the latest: {last}.")
        return say(text, first=first, last=last)
    text = N_("Expected after the first move: {first}. The result: {result}.")
    return say(text, first=first, result=points(review.result))


def in_every_language(text: str) -> list[str]:
    translations = []
    for language in languages():
        with speaking(language):
            translations.append(_(text))
    return translations
