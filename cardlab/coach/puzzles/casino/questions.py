"""What a puzzle of Casino can ask."""

from collections.abc import Callable, Iterable
from typing import Any

from cardlab.cards import Card, in_order, write_cards
from cardlab.casino.events import Built, Captured, Trailed
from cardlab.casino.moves import Capture, MakeBuild
from cardlab.casino.rules import Rules
from cardlab.casino.scoring import MOST_CARDS, MOST_SPADES, prizes
from cardlab.coach.puzzles import playing
from cardlab.coach.puzzles.asking import both_answers, choices_near, disputed, find, to_pick
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import Draft, Misreading, Position, Question, names_at, require
from cardlab.game import Move
from cardlab.language import N_, _, points, say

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
        quick = playing.unbuilt(state) if fact == "can capture" else state
        answer = find(fact, quick, state.turn)
        require(len(answer) >= least)
        naive = find(fact, misread(quick), state.turn)
        require(answer != naive)
        turn, cards = state._turn(state.turn), disputed(answer, naive)
        moves = [move for move in _moves(state) if is_of_the_kind(turn.judge(move)[0])]
        examples = [next(move for move in moves if move.card is card) for card in in_order(answer)]
        return Draft(
            state=state,
            seat=state.turn,
            prompt=to_pick(_(prompt)),
            hint=say(N_("Try each card in turn. Take care with the {card}."), card=cards[-1]),
            why=_for_example(examples) if examples else _("No card in your hand may do that."),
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

        real = _captures(state)
        require(not state.builds and any(len(reach(real, each.card)) >= least for each in real))
        believed = _captures(misread(state))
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
            why=_for_example(examples),
            fact=fact,
            answer=answer,
            naive=naive,
            look=disputed(answer, naive),
            hidden=True,
        )

    return ask


def most_cards(misread: Misreading) -> Question:
    def ask(state: Position, dice: Dice) -> Draft:
        captures = _captures(state)
        require(captures and len(captures[0].targets) > 1)
        answer, naive = both_answers("most cards", playing.unbuilt(state), state.turn, misread)
        return Draft(
            state=state,
            seat=state.turn,
            prompt=_("How many table cards can you take at most, in one capture?"),
            hint=say(
                N_("What does the {card} count, and what matches that?"), card=captures[0].card
            ),
            why=_for_example(captures[:1]),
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


def largest_capture(misread: Misreading, least: int = 2) -> Question:
    def ask(state: Position, _dice: Dice) -> Draft:
        captures = _captures(state)
        require(captures and (count := len(captures[0].targets)) >= least)
        prompt = say(N_("Capture {count} table cards in one move."), count=count)
        goal = f"capture {count} cards"
        return _one_move(
            state, goal, prompt, playing.for_goal(playing.unbuilt(state), goal, misread)
        )

    return ask


def build(misread: Misreading, is_multiple: bool) -> Question:
    def ask(state: Position, dice: Dice) -> Draft:
        builds = [move for move in _moves(state) if isinstance(move, MakeBuild)]
        require(builds)
        value = dice.one_of(builds).value
        goal = f"build a multiple {value}" if is_multiple else f"build {value}"
        prompt = N_("Make a multiple build of {value}.") if is_multiple else N_("Build {value}.")
        return _at_once(state, goal, say(prompt, value=value), misread)

    return ask


def best_prizes(believed: Rules | None) -> Question:
    """The naive player knows the prizes of the `believed` rules, or none."""

    def worth(move: Capture, rules: Rules | None) -> int:
        lines = prizes(rules) if rules else []
        return sum(each for _title, cards, each in lines for card in move.targets if card in cards)

    def ask(state: Position, _dice: Dice) -> Draft:
        captures, rules = _captures(state), state.rules
        require(captures)
        best = max(captures, key=lambda move: worth(move, rules))
        naive = max(captures, key=lambda move: worth(move, believed))
        require(worth(naive, rules) < worth(best, rules))
        cards = [card for card in best.targets if worth(Capture(best.card, (card,)), rules)]
        as_good = (move for move in captures if worth(move, rules) == worth(best, rules))
        require(all({*cards} <= {*move.targets} for move in as_good))
        prompt = _(
            "Take as many points as you can from the table, in cards that score by themselves."
        )
        return _one_move(
            state, f"capture {write_cards(cards)}", prompt, playing.Trap([best], naive)
        )

    return ask


def goal(text: str, prompt: str, misread: Misreading) -> Question:
    return lambda state, _dice: _at_once(state, text, _(prompt), misread)


def _at_once(state: Position, goal: str, prompt: str, misread: Misreading) -> Draft:
    return _one_move(state, goal, prompt, playing.for_goal(state, goal, misread))


def _one_move(state: Position, goal: str, prompt: str, trap: playing.Trap) -> Draft:
    move: Any = trap.line[0]
    return Draft(
        state=state,
        seat=state.turn,
        prompt=prompt,
        hint=say(N_("See what your {card} can do."), card=move.card),
        why=_for_example([move]),
        goal=goal,
        naive=trap.naive,
        look=(move.card, *move.targets),
        line=trap.line,
        hidden=True,
    )


def ending(misread: Misreading) -> Question:
    def ask(state: Position, _dice: Dice) -> Draft:
        trap, best = playing.for_score(state, misread)
        most = N_("These are the last cards. Score all that you can: at least {points} in all.")
        least = N_("These are the last cards. Score as little as you can: at most {points} in all.")
        if playing.wants_few(state):
            return _planned(state, f"score at most {best}", say(least, points=points(best)), trap)
        return _planned(state, f"score at least {best}", say(most, points=points(best)), trap)

    return ask


def plan(goal: str, prompt: str, misread: Misreading) -> Question:
    """A goal that takes more than one move."""
    return lambda state, _dice: _planned(
        state, goal, _(prompt), playing.for_goal(state, goal, misread)
    )


def _planned(state: Position, goal: str, prompt: str, trap: playing.Trap) -> Draft:
    why = N_("“{move}” is a good start, and “{naive}” is not.")
    return Draft(
        state=state,
        seat=state.turn,
        prompt=prompt,
        hint=say(N_("Try the {cards} in your head, to the end."), cards=trap.cards),
        why=say(why, move=playing.in_words(trap.line[0]), naive=playing.in_words(trap.naive)),
        goal=goal,
        naive=trap.naive,
        look=trap.cards,
        line=trap.line,
    )


def last_capturer(state: Position, _dice: Dice) -> Draft:
    answer, (move, *others) = find("last capturer", state, state.turn), _moves(state)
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
    counts = next(line.counts for line in state._score_lines() if line.title == title)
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
        line.append(_moves(end)[0])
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


def _moves(state: Position) -> list[Any]:
    return playing.by_temptation(state.legal_moves())


def _captures(state: Position) -> list[Capture]:
    """The largest first."""
    return [move for move in _moves(playing.unbuilt(state)) if isinstance(move, Capture)]


def _for_example(moves: Iterable[Move]) -> str:
    return say(N_("Like this: {moves}."), moves="; ".join(map(playing.in_words, moves)))
