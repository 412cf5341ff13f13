"""The puzzles of Casino that are answered: each asks for a fact."""

from collections.abc import Callable, Iterable
from typing import Any

from cardlab.cards import Card, in_order
from cardlab.casino.engine.events import Built, Captured, Trailed
from cardlab.casino.engine.scoring import MOST_CARDS, MOST_SPADES
from cardlab.casino.puzzles.moves import captures_at, for_example, moves_at, unbuilt
from cardlab.coach.puzzles.asking import both_answers, choices_near, disputed, find, to_pick
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import Draft, Misreading, Position, Question, names_at, require
from cardlab.language import N_, _, say

_IN_HAND: dict[str, tuple[str, Callable[[Any], object]]] = {
    "can capture": (
        N_("Pick every card in your hand that can capture something."),
        lambda event: isinstance(event, Captured),
    ),
    "can build": (
        N_("Pick every card in your hand that you may put into a build now."),
        lambda event: isinstance(event, Built),
    ),
    "can raise": (
        N_("Pick every card in your hand that may raise a build now."),
        lambda event: isinstance(event, Built) and event.is_raise,
    ),
    "can trail": (
        N_("Pick every card in your hand that you may trail."),
        lambda event: isinstance(event, Trailed),
    ),
    "playable": (N_("Pick every card in your hand that has any move now."), lambda _event: True),
}


def in_hand(fact: str, misread: Misreading, least: int = 0, hidden: bool = True) -> Question:
    """Which cards have a move of some kind. At least `least` of them do."""
    prompt, is_of_the_kind = _IN_HAND[fact]

    def ask(state: Position, _dice: Dice) -> Draft:
        quick = unbuilt(state) if fact == "can capture" else state
        answer = find(fact, quick, state.turn)
        require(len(answer) >= least)
        naive = find(fact, misread(quick), state.turn)
        require(answer != naive)
        turn, cards = state.turn_of(state.turn), disputed(answer, naive)
        moves = [move for move in moves_at(state) if is_of_the_kind(turn.judge(move)[0])]
        examples = [next(move for move in moves if move.card is card) for card in in_order(answer)]
        return Draft(
            state=state,
            seat=state.turn,
            prompt=to_pick(_(prompt)),
            hint=say(N_("Try each card in turn. Take care with the {card}."), card=cards[-1]),
            why=for_example(examples) if examples else _("No card in your hand may do that."),
            fact=fact,
            answer=answer,
            naive=naive,
            look=cards,
            hidden=hidden,
        )

    return ask


def targets(misread: Misreading, least: int = 2) -> Question:
    def ask(state: Position, dice: Dice) -> Draft:
        def reach(moves: list[Any], card: Card) -> set[Card]:
            return {each for move in moves if move.card is card for each in move.targets}

        real = captures_at(state)
        require(not state.builds and any(len(reach(real, each.card)) >= least for each in real))
        believed = captures_at(misread(state))
        hand = dice.shuffled(state.hands[state.turn])
        cards = [card for card in hand if len(reach(real, card)) >= least]
        cards = [card for card in cards if reach(real, card) != reach(believed, card)]
        require(cards)
        fact = f"targets of {cards[0]}"
        answer, naive = both_answers(fact, state, state.turn, misread)
        examples: list[Any] = []
        for move in real:
            if move.card is cards[0] and not {*move.targets} <= reach(examples, cards[0]):
                examples.append(move)
        prompt = N_("Pick every table card that your {card} can take, in one capture or another.")
        return Draft(
            state=state,
            seat=state.turn,
            prompt=to_pick(say(prompt, card=cards[0])),
            hint=say(N_("What does the {card} count, and what matches that?"), card=cards[0]),
            why=for_example(examples),
            fact=fact,
            answer=answer,
            naive=naive,
            look=disputed(answer, naive),
            hidden=True,
        )

    return ask


def most_cards(misread: Misreading) -> Question:
    def ask(state: Position, dice: Dice) -> Draft:
        captures = captures_at(state)
        require(captures and len(captures[0].targets) > 1)
        answer, naive = both_answers("most cards", unbuilt(state), state.turn, misread)
        return Draft(
            state=state,
            seat=state.turn,
            prompt=_("How many table cards can you take at most, in one capture?"),
            hint=say(
                N_("What does the {card} count, and what matches that?"), card=captures[0].card
            ),
            why=for_example(captures[:1]),
            fact="most cards",
            answer=answer,
            naive=naive,
            choices=choices_near(answer, naive, (1, 2), dice),
            look=[captures[0].card],
            hidden=True,
        )

    return ask


def scoring_cards(believed: Callable[[Position], Iterable[Card]]) -> Question:
    def ask(state: Position, _dice: Dice) -> Draft:
        answer, naive = find("scoring cards", state, state.turn), frozenset(believed(state))
        require(answer and answer != naive)
        cards = disputed(answer, naive)
        prompt = _("Pick every card in your hand that scores by itself, once it is in your pile.")
        return Draft(
            state=state,
            seat=state.turn,
            prompt=to_pick(prompt),
            hint=say(N_("Try each card in turn. Take care with the {card}."), card=cards[-1]),
            why=say(N_("You hold points in the {cards}."), cards=in_order(answer)),
            fact="scoring cards",
            answer=answer,
            naive=naive,
            look=cards,
            hidden=True,
        )

    return ask


def last_capturer(state: Position, _dice: Dice) -> Draft:
    answer, (move, *others) = find("last capturer", state, state.turn), moves_at(state)
    require(answer not in (None, state.turn) and state.table and not others)
    names = names_at(state, state.turn)
    told = N_("The latest capture was made by {name}. Who gets the cards left on the table?")
    return Draft(
        state=state,
        seat=state.turn,
        prompt=_("You play the last card of the round.") + " " + say(told, name=names[answer]),
        hint=say(N_("See what your {card} can do."), card=move.card),
        why=say(N_("The {card} can only be trailed."), card=move.card),
        fact="last capturer",
        answer=answer,
        naive=state.turn,
        look=[move.card],
        line=[move],
    )


def majority(state: Position, dice: Dice) -> Draft:
    """A tie for the most, or one lower down that makes no difference."""
    title, fact, prompt = dice.one_of(
        [
            (MOST_CARDS, "wins most cards", N_("Who scores for the most cards?")),
            (MOST_SPADES, "wins most spades", N_("Who scores for the most spades?")),
        ]
    )
    counts = next(line.counts for line in state.score_lines() if line.title == title)
    first, second, third, *_rest = sorted(counts, reverse=True)
    require(first == second or (second == third and first == second + 1))
    answer, names = find(fact, state, 0), names_at(state, 0)
    tally = "; ".join(f"{name}: {count}" for name, count in zip(names, counts, strict=True))
    return Draft(
        state=state,
        seat=0,
        prompt=_(prompt),
        hint=_("Count them in every pile."),
        why=f"{tally}.",
        fact=fact,
        answer=answer,
        naive=counts.index(first) if answer is None else None,
    )


def deals_to_come(state: Position, dice: Dice) -> Draft:
    """The naive dealer lays four more cards on the table each time."""
    answer, players = find("deals to come", state, state.turn), len(state.hands)
    naive = len(state.stock) // (4 * players + 4)
    require(answer != naive)
    prompt = N_("{count} cards are left to deal. How many more times will you get new cards?")
    why = N_("Each deal takes {each} cards, and there are {count}.")
    return Draft(
        state=state,
        seat=state.turn,
        prompt=say(prompt, count=len(state.stock)),
        hint=_("How many cards does one deal take?"),
        why=say(why, each=len(state.stock) // answer, count=len(state.stock)),
        fact="deals to come",
        answer=answer,
        naive=naive,
        choices=choices_near(answer, naive, (1, 2), dice),
        hidden=True,
    )


def table_at_next_deal(state: Position, dice: Dice) -> Draft:
    answer = find("table at next deal", state, state.turn)
    line, end = [], state
    while end.stock == state.stock:
        line.append(moves_at(end)[0])
        end = end.play(line[-1])
    prompt = _("How many cards will lie on the table just after the next deal?")
    return Draft(
        state=state,
        seat=state.turn,
        prompt=prompt,
        hint=say(N_("See what your {card} can do."), card=line[0].card),
        why=say(N_("The table keeps the {cards}."), cards=end.table),
        fact="table at next deal",
        answer=answer,
        naive=answer + 4,
        choices=choices_near(answer, answer + 4, (1, 2), dice),
        look=[move.card for move in line],
        line=line,
    )
