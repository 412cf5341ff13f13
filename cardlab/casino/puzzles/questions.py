"""These questions of Casino are answered: each asks for a fact."""

from collections.abc import Callable, Iterable

from cardlab.cards import Card, in_order
from cardlab.casino.course.facts import KINDS_OF_MOVE
from cardlab.casino.engine.moves import Capture
from cardlab.casino.engine.scoring import MOST_CARDS, MOST_SPADES
from cardlab.casino.engine.state import State
from cardlab.casino.puzzles.moves import captures_at, for_example, moves_at, with_building_off
from cardlab.coach.puzzles.asking import both_answers, choices_near, disputed, find, to_pick
from cardlab.coach.puzzles.recipe import Misreading, PuzzleDraft, QuestionMaker, names_at, require
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.language import N_, _, say

_PROMPTS = {
    "can capture": N_("Pick every card in your hand that can capture something."),
    "can build": N_("Pick every card in your hand that you may build with now."),
    "can raise": N_("Pick every card in your hand that may raise a build now."),
    "can trail": N_("Pick every card in your hand that you may trail."),
    "playable": N_("Pick every card in your hand that has any move now."),
}


def in_hand(
    fact: str, misread: Misreading[State], least: int = 0, hidden: bool = True
) -> QuestionMaker[State]:
    """Ask which cards have a move of some kind, where at least `least` of them do."""
    prompt, is_of_the_kind = _PROMPTS[fact], KINDS_OF_MOVE[fact]

    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        quick = with_building_off(state) if fact == "can capture" else state
        answer = find(fact, quick, state.mover)
        require(len(answer) >= least)
        naive = find(fact, misread(quick), state.mover)
        require(answer != naive)
        turn, cards = state.turn_of(state.mover), disputed(answer, naive)
        moves = [move for move in moves_at(state) if is_of_the_kind(turn.judge(move)[0])]
        examples = [next(move for move in moves if move.card is card) for card in in_order(answer)]
        return PuzzleDraft(
            state=state,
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


def targets(misread: Misreading[State], least: int = 2) -> QuestionMaker[State]:
    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        def taken_by(moves: list[Capture], card: Card) -> set[Card]:
            return {each for move in moves if move.card is card for each in move.targets}

        real = captures_at(state)
        require(not state.builds and any(len(taken_by(real, each.card)) >= least for each in real))
        believed = captures_at(misread(state))
        hand = rng.shuffled(state.hands[state.mover])
        cards = [card for card in hand if len(taken_by(real, card)) >= least]
        cards = [card for card in cards if taken_by(real, card) != taken_by(believed, card)]
        require(cards)
        fact = f"targets of {cards[0]}"
        answer, naive = both_answers(fact, state, state.mover, misread)
        examples: list[Capture] = []
        for move in real:
            if move.card is cards[0] and not {*move.targets} <= taken_by(examples, cards[0]):
                examples.append(move)
        prompt = N_("Pick every table card that your {card} can take, in one capture or another.")
        return PuzzleDraft(
            state=state,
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


def most_cards(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        captures = captures_at(state)
        require(captures and len(captures[0].targets) > 1)
        answer, naive = both_answers("most cards", with_building_off(state), state.mover, misread)
        return PuzzleDraft(
            state=state,
            prompt=_("How many table cards can you take at most, in one capture?"),
            hint=say(
                N_("What does the {card} count, and what matches that?"), card=captures[0].card
            ),
            why=for_example(captures[:1]),
            fact="most cards",
            answer=answer,
            naive=naive,
            choices=choices_near(answer, naive, (1, 2), rng),
            look=[captures[0].card],
            hidden=True,
        )

    return ask


def scoring_cards(believed: Callable[[State], Iterable[Card]]) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        answer, naive = find("scoring cards", state, state.mover), frozenset(believed(state))
        require(answer and answer != naive)
        cards = disputed(answer, naive)
        prompt = _("Pick every card in your hand that scores by itself, once it is in your pile.")
        return PuzzleDraft(
            state=state,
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


def last_capturer(state: State, _rng: SeededRandom) -> PuzzleDraft:
    answer, (move, *others) = find("last capturer", state, state.mover), moves_at(state)
    require(answer not in (None, state.mover) and state.table and not others)
    names = names_at(state, state.mover)
    told = N_("The latest capture was made by {name}. Who gets the cards left on the table?")
    return PuzzleDraft(
        state=state,
        prompt=_("You play the last card of the round.") + " " + say(told, name=names[answer]),
        hint=say(N_("See what your {card} can do."), card=move.card),
        why=say(N_("The {card} can only be trailed."), card=move.card),
        fact="last capturer",
        answer=answer,
        naive=state.mover,
        look=[move.card],
        line=[move],
    )


def majority(state: State, rng: SeededRandom) -> PuzzleDraft:
    """Ask about a tie for the most, or one lower down that makes no difference."""
    title, fact, prompt = rng.one_of(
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
    return PuzzleDraft(
        state=state,
        seat=0,
        prompt=_(prompt),
        hint=_("Count them in every pile."),
        why=f"{tally}.",
        fact=fact,
        answer=answer,
        naive=counts.index(first) if answer is None else None,
    )


def deals_to_come(state: State, rng: SeededRandom) -> PuzzleDraft:
    """The naive dealer lays four more cards on the table each time."""
    answer, players = find("deals to come", state, state.mover), len(state.hands)
    naive = len(state.stock) // (4 * players + 4)
    require(answer != naive)
    prompt = N_("{count} cards are left to deal. How many more times will you get new cards?")
    why = N_("Each deal takes {each} cards, and there are {count}.")
    return PuzzleDraft(
        state=state,
        prompt=say(prompt, count=len(state.stock)),
        hint=_("How many cards does one deal take?"),
        why=say(why, each=len(state.stock) // answer, count=len(state.stock)),
        fact="deals to come",
        answer=answer,
        naive=naive,
        choices=choices_near(answer, naive, (1, 2), rng),
        hidden=True,
    )


def table_at_next_deal(state: State, rng: SeededRandom) -> PuzzleDraft:
    answer = find("table at next deal", state, state.mover)
    line, end = [], state
    while end.stock == state.stock:
        line.append(moves_at(end)[0])
        end = end.play(line[-1])
    prompt = _("How many cards will lie on the table just after the next deal?")
    return PuzzleDraft(
        state=state,
        prompt=prompt,
        hint=say(N_("See what your {card} can do."), card=line[0].card),
        why=say(N_("The table keeps the {cards}."), cards=end.table),
        fact="table at next deal",
        answer=answer,
        naive=answer + 4,
        choices=choices_near(answer, answer + 4, (1, 2), rng),
        look=[move.card for move in line],
        line=line,
    )
