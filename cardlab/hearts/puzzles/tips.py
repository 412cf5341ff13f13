"""These are the questions on the tips of Hearts.

With open hands, the tip's card must be the only way to the best score. With hidden hands no card
is sure to pay, so the prompt says what counts.
"""

from collections.abc import Callable, Sequence

from cardlab.bots.solver import Search
from cardlab.cards import Card, in_order, without, write_cards
from cardlab.coach.puzzles.playing import for_tip
from cardlab.coach.puzzles.recipe import (
    Condition,
    NoPuzzleHere,
    PuzzleDraft,
    QuestionMaker,
    require,
)
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.game import State as AnyState
from cardlab.hearts.course import tips
from cardlab.hearts.engine.moves import PASS_SIZE
from cardlab.hearts.engine.scoring import PENALTY_CARDS, QUEEN_OF_SPADES
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.puzzles.goals import to_the_end
from cardlab.language import N_, _, points, say


def applies(tip: str) -> Condition[State]:
    def condition(state: State) -> bool:
        is_playing = state.turn is not None and state.phase is Phase.PLAY
        return bool(is_playing and (found := tips.tip_for(state)) and found[0] == tip)

    return condition


def _advised(state: State) -> tuple[Card, Card]:
    """Return the tip's card, and the one that is least like it."""
    if not (found := tips.tip_for(state)):
        raise NoPuzzleHere
    card, cards = found[1], tips.choices(state)
    return card, cards[-1] if card is cards[0] else cards[0]


def _can_avoid_the_queens(state: State, seat: int) -> bool:
    """This search stops early, so it sorts out most positions before the full one."""

    def judge(step: AnyState) -> bool | None:
        if QUEEN_OF_SPADES in step.taken[seat]:
            return False
        return sum(pile.count(QUEEN_OF_SPADES) for pile in step.taken) == 2 or None

    return Search(seat, judge).can_force(state)


def ending(
    tempting: Callable[[State], Card] | None = None,
    shows: Callable[[State, Sequence[Card]], object] = lambda _state, _line: True,
) -> QuestionMaker[State]:
    """Ask for an ending in which every other card wins a Q♠. `shows` must hold of the solution."""

    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        card, naive = _advised(state)
        naive, seat = tempting(state) if tempting else naive, state.mover
        others = (state.play(each) for each in tips.choices(state) if each is not card)
        require(not any(_can_avoid_the_queens(step, seat) for step in others))
        require(_can_avoid_the_queens(state.play(card), seat))
        solution, best = for_tip(state, [card], naive)
        require(shows(state, solution.line))
        prompt = _("Play to the end of the round, and take no points.")
        if best:
            text = N_("Play to the end of the round, and take at most {most}.")
            prompt = say(text, most=points(best))
        if QUEEN_OF_SPADES in state.dead:  # where the next layer all but covers it
            prompt = _("The dead trick holds a Q♠.") + f" {prompt}"
        return to_the_end(state, solution, f"take at most {best} points", prompt)

    return ask


def highest(state: State) -> Card:
    return tips.choices(state)[-1]


def throws_again(state: State, line: Sequence[Card]) -> bool:
    """Tell whether the suit of the first throw is led next, so that the new void is used."""
    next_lead = line[tips.players_after(state) + 1]
    return next_lead.suit is line[0].suit


def _one_card(
    state: State, right: Sequence[Card], naive: Card, prompt: str, hint: str, why: str
) -> PuzzleDraft:
    return PuzzleDraft(
        state=state,
        prompt=prompt,
        hint=hint,
        why=why,
        goal="play " + " or ".join(map(str, right)),
        naive=naive,
        look=in_order({right[0], naive}),
        line=right[:1],
        hidden=True,
    )


def highest_safe_card(state: State, _rng: SeededRandom) -> PuzzleDraft:
    """Ask where the tip's card is the highest safe one, and a higher card could win."""
    card, cards = _advised(state)[0], tips.choices(state)
    safe = [each for each in cards if tips.cannot_win(state, each)]
    require(len(cards) > 2 and safe and card is safe[-1] and card is not cards[-1])
    naive = cards[len(safe)] if safe == cards[: len(safe)] else cards[0]
    return _one_card(
        state,
        [card],
        naive,
        _("Play your highest card that cannot win this trick, whatever the others hold."),
        _("Which cards in the trick can still be cancelled? “Cards won” shows what has gone."),
        say(N_("The {card} could not win. Any higher card of yours could."), card=card),
    )


def queen_or_lowest(state: State, _rng: SeededRandom) -> PuzzleDraft:
    cards = tips.choices(state)
    lowest = [card for card in cards if card.rank == cards[0].rank]
    require(QUEEN_OF_SPADES not in lowest and state.hands[state.mover].count(QUEEN_OF_SPADES) == 1)
    right, naive, why = lowest, QUEEN_OF_SPADES, _("The other Q♠ had already gone.")
    if tips.queen_to_lead(state):
        right, naive, why = [QUEEN_OF_SPADES], lowest[0], _("The other Q♠ was still out.")
    prompt = _("If somebody can still cancel your Q♠, lead it. If not, lead your lowest card.")
    hint = _("Open “Cards won”, and look for the other queen.")
    return _one_card(state, right, naive, prompt, hint, why)


def first_trick(state: State, _rng: SeededRandom) -> PuzzleDraft:
    card, naive = _advised(state)
    return _one_card(
        state,
        [card],
        naive,
        _("This is the first trick. Get rid of the club that is most likely to win a later trick."),
        _("Can anyone throw points on this trick?"),
        say(N_("The {card} is gone, in a trick with no points."), card=card),
    )


def discards(state: State, _rng: SeededRandom) -> PuzzleDraft:
    """Ask where the highest cards of all include one that costs points."""
    hand, due = tips.by_rank(state.hands[state.mover])[::-1], state.cards_due
    free = [card for card in hand if card not in PENALTY_CARDS]
    require(len(free) > due and free[due - 1].rank > free[due].rank)
    costly = [card for card in hand if card in PENALTY_CARDS and card.rank >= free[due - 1].rank]
    require(costly)
    right = state.giving_up(free[:due])
    tempting = QUEEN_OF_SPADES if QUEEN_OF_SPADES in hand else costly[0]
    return PuzzleDraft(
        state=state,
        prompt=_("Discard your two highest cards that cost nothing."),
        hint=_("Leave out the hearts and the Q♠, and compare the rest."),
        why=say(N_("You are rid of the {cards}, at no cost."), cards=right.cards),
        goal=str(right),
        naive=state.giving_up([tempting, *free[: due - 1]]),
        look=in_order({tempting, *right.cards}),
        line=[right],
        hidden=True,
    )


def has_spades(queens: int, tops: int) -> Condition[State]:
    """The player has so many Q♠, at least `tops` spades to pass, and a low one to keep."""

    def condition(state: State) -> bool:
        hand = state.hands[state.mover]
        is_exposed = tops <= len(tips.spades_to_pass(hand)) <= PASS_SIZE
        return bool(is_exposed and hand.count(QUEEN_OF_SPADES) == queens and tips.low_spades(hand))

    return condition


def the_pass(state: State, _rng: SeededRandom) -> PuzzleDraft:
    hand = state.hands[state.mover]
    going, order = tips.spades_to_pass(hand), tips.passing_order(hand)
    staying = [QUEEN_OF_SPADES] * hand.count(QUEEN_OF_SPADES) + tips.low_spades(hand)
    why = N_("Of your spades, you pass the {going} and keep the {staying}.")
    return PuzzleDraft(
        state=state,
        prompt=_(
            "Pass three cards. Only the spades count: keep each one that is lower than a Q♠ or "
            "can cancel it, and pass the others."
        ),
        hint=_("Another player leads a queen. What would each of your spades do?"),
        why=say(why, going=going, staying=in_order(staying)),
        goal=f"pass {write_cards(going)} and keep {write_cards(staying)}",
        naive=state.giving_up([staying[0], *without(order, staying[:1])[: PASS_SIZE - 1]]),
        look=in_order({*going, *staying}),
        line=[state.giving_up(order[:PASS_SIZE])],
        hidden=True,
    )
