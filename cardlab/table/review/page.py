"""The parts of a review's page: its progress, and then the graph and the moves to try again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeAlias

from cardlab.coach.phrases import doing, roughly
from cardlab.coach.reviews import words
from cardlab.coach.reviews.graph import graph_data
from cardlab.coach.reviews.judging import Review
from cardlab.language import N_, _, number, say
from cardlab.table.controls import Action, Group, Part, Words, group
from cardlab.table.notes import Findings, GraphKey, Line, MistakeEntry, ProgressBar

Outcome: TypeAlias = Literal["solved", "shown"]


def findings(review: Review) -> Words:
    if not review.is_done:
        found = Findings(_("The coach is looking at each of your moves…"))
    else:
        fairness = _("Each move is judged by what you could know then, not by how it turned out.")
        found = Findings(words.findings(review), fairness if review.turns else "")
    return Words("findings", (found,), ("message", "findings"))


def progress(review: Review) -> Group:
    bar = ProgressBar(_("The coach is looking at each of your moves…"), review.share_done)
    return group("review-parts", Words("progress", (bar,), ("review-progress",)))


def results(
    review: Review,
    seat: int,
    outcomes: Sequence[Outcome | None],
    retry: Callable[[int], None],
    habit: Group | None,
) -> Group:
    first_open = outcomes.index(None) if None in outcomes else None
    rows: list[Part] = []
    for at, (turn, mistake) in enumerate(review.costliest):
        texts = [words.what_it_cost(mistake.played, mistake.gap)]
        if outcomes[at]:  # the better move stays a secret until the learner has tried
            texts.append(words.coachs_move(mistake))
        entry = MistakeEntry(at + 1, turn.number, outcomes[at] == "solved", " ".join(texts))
        label = say(N_("Try turn {number} again"), number=turn.number)
        # With the seat in its id, a late click cannot be about another player's mistake.
        button = Action(f"retry {seat} {at}", label, partial(retry, at), is_main=at == first_open)
        rows.append(
            group(f"mistake {at}", Words(f"cost {at}", (entry,)), button, styles=["mistake"])
        )
    graph = _graph(review) if review.turns else None
    return group("review-parts", graph, group("mistakes", *rows, habit))


def _graph(review: Review) -> Words:
    title = _("Your side's expected points") if review.has_partner else _("Your expected points")
    meaning = _(
        "The line shows the points that you could expect from this round after each of your moves."
        " Luck and the other players move it too."
    )
    if any(mistake.gap.is_for_the_game for _turn, mistake in review.costliest):
        meaning += " " + _("To win or save the whole game, the coach's move may give up points.")
    key = GraphKey(bool(review.costliest), meaning, words.outlook(review), _turns_in_words(review))
    return Words("graph", (Line(title, "subheading"), graph_data(review), key), ("graph",))


def _turns_in_words(review: Review) -> tuple[tuple[str, str, str], ...]:
    places = {turn.number: place for place, (turn, _each) in enumerate(review.costliest, 1)}
    rows = []
    for turn in review.turns:
        move = doing(turn.played, review.rules.game)
        if place := places.get(turn.number):
            move = say(N_("{move} (mistake {number})"), move=move, number=place)
        rows.append((str(turn.number), move, number(roughly(turn.expected))))
    return tuple(rows)
