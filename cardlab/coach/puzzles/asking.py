"""Questions of fact that suit any game."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from cardlab.cards import PACK, Card, Cards, in_order
from cardlab.coach.protocol import puzzles_of
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import (
    Draft,
    Misreading,
    Position,
    Question,
    Unfit,
    names_at,
    require,
)
from cardlab.course.exercises.quiz import OR_NONE
from cardlab.course.facts import find_fact
from cardlab.course.facts.fact import Asked
from cardlab.game import GAMES, Points, side_names
from cardlab.language import N_, _, number, points, say

CHOICES = 4


def find(key: str, state: Position, seat: int, totals: tuple[Points, ...] = ()) -> Any:
    """The engine's answer, if it has just one."""
    fact, subject = find_fact(key, state.game)
    assert fact is not None
    try:
        return fact.answer(Asked(state, seat, subject, totals))
    except ValueError:
        raise Unfit from None


def both_answers(key: str, state: Position, seat: int, misread: Misreading) -> tuple[Any, Any]:
    """The right one and the naive one, which differ."""
    answer, naive = find(key, state, seat), find(key, misread(state), seat)
    require(answer != naive)
    return answer, naive


def under(**options: Any) -> Misreading:
    """Taking the game to have other options."""
    return lambda state: state.changed(rules=replace(state.rules, **options))


def choices_near(
    answer: Points, naive: Points, steps: Iterable[Points], dice: Dice
) -> list[Points]:
    near = [answer + sign * step for step in steps for sign in (-1, 1)]
    near = [each for each in dice.shuffled(near) if each >= 0]
    return sorted([*dict.fromkeys([answer, naive, *near])][:CHOICES])


def to_pick(prompt: str) -> str:
    """Every such prompt allows for no card, so that none gives its answer away."""
    return f"{prompt} " + _(OR_NONE)


def disputed(answer: frozenset[Card], naive: frozenset[Card]) -> Cards:
    return in_order(answer ^ naive)


def other_way_round(state: Position) -> int:
    """Who would be next if play went to the right."""
    return int(state.turn - 2) % len(state.hands)


def who_moves(naive_seat: Callable[[Position], int | None]) -> Question:
    def ask(state: Position, dice: Dice) -> Draft:
        naive, seat = naive_seat(state), dice.one_of(range(len(state.hands)))
        require(state.previous and state.turn is not None and naive not in (None, state.turn))
        names, card = names_at(state, seat), puzzles_of(state.game).card_of(state.move)
        prompt = N_("{name} played the {card}. Who plays next?")
        return Draft(
            state=state,
            seat=seat,
            prompt=say(prompt, name=names[state.previous.turn], card=card),
            hint=say(N_("What did the {card} bring about? Play goes clockwise."), card=card),
            why=say(N_("The next to play: {name}."), name=names[state.turn]),
            fact="to move",
            answer=state.turn,
            naive=naive,
            hidden=True,
        )

    return ask


def round_points(
    misread: Misreading,
    told: Callable[[Position], str] | None = None,
    fits: Callable[[Position, int], object] = lambda _state, _seat: True,
    steps: Callable[[Position], Iterable[Points]] = lambda _state: (1, 2),
) -> Question:
    """`told` says what the piles do not show, and `fits` which seat the learner may have.

    The wrong choices lie `steps` away from the answer.
    """

    def ask(state: Position, dice: Dice) -> Draft:
        seats = [each for each in dice.shuffled(range(len(state.points))) if fits(state, each)]
        believed = misread(state).points
        seat = next((each for each in seats if state.points[each] != believed[each]), None)
        if seat is None:
            raise Unfit
        answer, naive = state.points[seat], believed[seat]
        lines = [line for line in state.score_lines() if line.points[seat]]
        parts = "; ".join(f"{_(line.title)}: {number(line.points[seat])}" for line in lines)
        prompt = _("The round is over. How many points do you score in it?")
        return Draft(
            state=state,
            seat=seat,
            prompt=f"{told(state)} {prompt}" if told else prompt,
            hint=_("Go through your pile, and compare it with the others."),
            why=f"{parts}. " * bool(parts) + say(N_("That makes {points}."), points=points(answer)),
            fact="round points",
            answer=answer,
            naive=naive,
            choices=choices_near(answer, naive, steps(state), dice),
            look=_scoring(state, seat),
        )

    return ask


def _scoring(state: Position, seat: int) -> Cards:
    return in_order(find("scoring cards", state.changed(hands=state.taken), seat))


def game_winner(margin: Points, ended: float = 0.6) -> Question:
    """Of totals at which the answer hangs on no more than `margin` points.

    `ended` is the share of the games that are over.
    """

    def ask(state: Position, dice: Dice) -> Draft:
        rules, has_ended = state.rules, dice.roll() < ended
        while True:
            for totals in _totals_of_a_game(state, dice):
                ranked: list[Any] = sorted(totals, reverse=not rules.fewer_is_better)
                first, second = ranked[:2]
                is_close = abs(max(totals) - rules.target) <= margin or (
                    max(totals) > rules.target and abs(first - second) <= margin
                )
                winners = GAMES[state.game].winners(totals, rules)
                if not is_close or len(winners) != has_ended:
                    continue
                if not has_ended:
                    return _of_totals(state, totals, None, totals.index(first))
                if rules.fewer_is_better:
                    return _of_totals(state, totals, winners[0], totals.index(max(totals)))
                if rules.target == first or rules.target <= second:  # it may seem to go on
                    return _of_totals(state, totals, winners[0], None)

    return ask


def _totals_of_a_game(state: Position, dice: Dice) -> Iterator[tuple[Points, ...]]:
    """After each round, in which the cards go to the players in heaps."""
    players, pack = len(state.hands), PACK * state.rules.pack_count
    totals: tuple[Points, ...] = (0,) * state.rules.sides(players)
    while not GAMES[state.game].winners(totals, state.rules):
        cards = dice.shuffled(pack)
        taken: list[Cards] = [()] * players
        for at in range(0, len(cards), players):
            taken[dice.one_of(range(players))] += cards[at : at + players]
        scores = state.changed(taken=tuple(taken), turn=None).points
        totals = tuple(before + now for before, now in zip(totals, scores, strict=True))
        yield totals


def _of_totals(
    state: Position, totals: tuple[Points, ...], answer: int | None, naive: int | None
) -> Draft:
    names = side_names(names_at(state, 0), len(totals))
    prompt = N_("The game is played to {target}. These are the totals after a round. Who has won?")
    why = _("Nobody has won yet, so another round is played.")
    if answer is not None:
        why = say(N_("The winner, with {total}: {name}."), total=totals[answer], name=names[answer])
    return Draft(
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
