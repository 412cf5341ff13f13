"""Any game's recipes may use these questions of fact."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from cardlab.cards import Card, Cards, in_order
from cardlab.coach.puzzles.protocol import puzzles_of
from cardlab.coach.puzzles.recipe import (
    Misreading,
    NoPuzzleHere,
    PuzzleDraft,
    QuestionMaker,
    S,
    final_points,
    names_at,
    require,
)
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.exercises.quiz import OR_NONE
from cardlab.course.facts import find_fact
from cardlab.course.facts.fact import Asked
from cardlab.game import Points, State, game_of, side_names
from cardlab.game.ending import added
from cardlab.language import N_, _, number, points, say

CHOICES = 4


def find(key: str, state: State, seat: int) -> Any:
    """Return the engine's answer. Raise `NoPuzzleHere` unless it has just one."""
    fact, subject = find_fact(key, state.game)
    assert fact is not None
    try:
        return fact.answer(Asked(state, seat, subject))
    except ValueError:
        raise NoPuzzleHere from None


def both_answers(key: str, state: S, seat: int, misread: Misreading[S]) -> tuple[Any, Any]:
    """Return the right answer and the naive one, which must differ."""
    answer, naive = find(key, state, seat), find(key, misread(state), seat)
    require(answer != naive)
    return answer, naive


def under(**options: Any) -> Misreading[Any]:
    """Return the misreading that takes the game to have other options."""
    return lambda state: state.changed(rules=replace(state.rules, **options))


def choices_near(
    answer: Points, naive: Points, steps: Iterable[Points], rng: SeededRandom
) -> list[Points]:
    """Return the answer, the naive one, and other numbers that lie `steps` from the answer."""
    near = [answer + sign * step for step in steps for sign in (-1, 1)]
    near = [each for each in rng.shuffled(near) if each >= 0]
    return sorted([*dict.fromkeys([answer, naive, *near])][:CHOICES])


def to_pick(prompt: str) -> str:
    """Add that no card may be the answer. Every such prompt says so, to give nothing away."""
    return f"{prompt} " + _(OR_NONE)


def disputed(answer: frozenset[Card], naive: frozenset[Card]) -> Cards:
    """Return the cards that are in only one of the two answers."""
    return in_order(answer ^ naive)


def other_way_round(state: State) -> int:
    """Return who would be next if play went to the right."""
    return (state.mover - 2) % len(state.hands)


def who_moves(naive_seat: Callable[[S], int | None]) -> QuestionMaker[S]:
    """Ask who plays next. `naive_seat` gives the answer of someone who misreads the rule."""

    def ask(state: S, rng: SeededRandom) -> PuzzleDraft:
        naive, seat = naive_seat(state), rng.one_of(range(len(state.hands)))
        if not state.previous or state.is_over or naive in (None, state.turn):
            raise NoPuzzleHere
        names, card = names_at(state, seat), puzzles_of(state.game).card_of(state.move)
        prompt = N_("{name} played the {card}. Who plays next?")
        return PuzzleDraft(
            state=state,
            seat=seat,
            prompt=say(prompt, name=names[state.previous.mover], card=card),
            hint=say(N_("What did the {card} bring about? Play goes clockwise."), card=card),
            why=say(N_("The next to play: {name}."), name=names[state.mover]),
            fact="to move",
            answer=state.mover,
            naive=naive,
            hidden=True,
        )

    return ask


def round_points(
    misread: Misreading[S],
    told: Callable[[S], str] | None = None,
    fits: Callable[[S, int], object] = lambda _state, _seat: True,
    steps: Callable[[S], Iterable[Points]] = lambda _state: (1, 2),
) -> QuestionMaker[S]:
    """Ask for a score. `told` adds what the piles hide, and `fits` picks the learner's seat.

    The wrong choices lie `steps` away from the answer.
    """

    def ask(state: S, rng: SeededRandom) -> PuzzleDraft:
        scored, believed = final_points(state), final_points(misread(state))
        seats = [each for each in rng.shuffled(range(len(scored))) if fits(state, each)]
        seat = next((each for each in seats if scored[each] != believed[each]), None)
        if seat is None:
            raise NoPuzzleHere
        answer, naive = scored[seat], believed[seat]
        lines = [line for line in state.score_lines() if line.points[seat]]
        parts = "; ".join(f"{_(line.title)}: {number(line.points[seat])}" for line in lines)
        total = say(N_("That makes {points}."), points=points(answer))
        prompt = _("The round is over. How many points do you score in it?")
        return PuzzleDraft(
            state=state,
            seat=seat,
            prompt=f"{told(state)} {prompt}" if told else prompt,
            hint=_("Go through your pile, and compare it with the others."),
            why=f"{parts}. {total}" if parts else total,
            fact="round points",
            answer=answer,
            naive=naive,
            choices=choices_near(answer, naive, steps(state), rng),
            look=in_order(find("scoring cards", state.changed(hands=state.taken), seat)),
        )

    return ask


def game_winner(margin: Points, ended: float = 0.6) -> QuestionMaker[State]:
    """Ask who has won, at totals where that hangs on no more than `margin` points.

    `ended` is the share of the games that are over.
    """

    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        rules, has_ended = state.rules, rng.roll() < ended
        assert rules.target is not None
        while True:
            for totals in _totals_of_a_game(state, rng):
                first, second = sorted(totals, reverse=not rules.fewer_is_better)[:2]
                past, lead = max(totals) - rules.target, first - second
                is_close = -margin <= past <= margin or (past > 0 and -margin <= lead <= margin)
                winners = game_of(state).winners(totals, rules)
                if not is_close or len(winners) != (1 if has_ended else 0):
                    continue
                if not has_ended:
                    return _of_totals(state, totals, None, totals.index(first))
                if rules.fewer_is_better:
                    return _of_totals(state, totals, winners[0], totals.index(max(totals)))
                if rules.target == first or rules.target <= second:  # it may seem to go on
                    return _of_totals(state, totals, winners[0], None)

    return ask


def _totals_of_a_game(state: State, rng: SeededRandom) -> Iterator[tuple[Points, ...]]:
    """Yield the totals after each round, in which the cards go to the players in heaps."""
    players, pack = len(state.hands), state.rules.pack
    totals: tuple[Points, ...] = (0,) * state.rules.sides(players)
    while not game_of(state).winners(totals, state.rules):
        cards = rng.shuffled(pack)
        taken: list[Cards] = [()] * players
        for at in range(0, len(cards), players):
            taken[rng.one_of(range(players))] += cards[at : at + players]
        scores = final_points(state.changed(taken=tuple(taken), turn=None))
        totals = added(totals, scores)
        yield totals


def _of_totals(
    state: State, totals: tuple[Points, ...], answer: int | None, naive: int | None
) -> PuzzleDraft:
    names = side_names(names_at(state, 0), len(totals))
    prompt = N_("The game is played to {target}. These are the totals after a round. Who has won?")
    why = _("Nobody has won yet, so another round is played.")
    if answer is not None:
        why = say(N_("The winner, with {total}: {name}."), total=totals[answer], name=names[answer])
    return PuzzleDraft(
        state=state,
        seat=0,
        prompt=say(prompt, target=state.rules.target),
        hint=say(N_("The highest total is {total}. Is the game over?"), total=max(totals)),
        why=why,
        fact="game winner",
        answer=answer,
        naive=naive,
        totals=totals,
    )
