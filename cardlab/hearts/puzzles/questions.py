"""These questions of Hearts are answered: each asks for a fact."""

from functools import partial

from cardlab.cards import Card, Cards, in_order
from cardlab.coach.puzzles import asking
from cardlab.coach.puzzles.asking import both_answers, choices_near, disputed, find
from cardlab.coach.puzzles.recipe import Misreading, PuzzleDraft, QuestionMaker, names_at, require
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.facts.fact import Answer
from cardlab.game import Points, seats_from
from cardlab.hearts.engine.events import TrickDied, verdict_in
from cardlab.hearts.engine.scoring import PENALTY_CARDS
from cardlab.hearts.engine.state import State
from cardlab.hearts.engine.tricks import best_card, lowest_club
from cardlab.hearts.puzzles.rounds import playable_cards
from cardlab.language import N_, _, points, say

MOST_FACE_UP = 4  # cards in a hand, above which the other hands are hidden


def _steps(state: State) -> tuple[Points, ...]:
    return state.rules.heart_points, 1, 13


round_points = partial(asking.round_points, steps=_steps)


def playable(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        answer, naive = both_answers("playable", state, state.mover, misread)
        if state.layer:
            told = _("This is still the first trick.") if state.first_trick else ""
            prompt = _("Pick every card that you may play.")
            hint = say(N_("The {card} was led. Do you hold that suit?"), card=state.layer[0])
        else:
            told = _("The round begins.") if state.first_trick else _played_so_far(state)
            prompt = _("Pick every card that you may lead.")
            hint = say(
                N_("Does a rule keep you from leading the {card}?"),
                card=disputed(answer, naive)[-1],
            )
        is_free = answer == set(state.hands[state.mover])
        why = N_("You may play any card.") if is_free else N_("You may play only the {cards}.")
        return PuzzleDraft(
            state=state,
            prompt=" ".join([told, prompt, _("Then click “Check”.")]).strip(),
            hint=hint,
            why=say(why, cards=in_order(answer)),
            fact="playable",
            answer=answer,
            naive=naive,
            look=state.layer[:1] or disputed(answer, naive),
            hidden=True,
        )

    return ask


def _played_so_far(state: State) -> str:
    plays = (step.move for step in state.since())
    costly = [card for card in plays if card in PENALTY_CARDS]
    some = N_("Of the cards that cost points, the tricks so far held the {cards}.")
    told = (
        say(some, cards=costly) if costly else _("No trick so far held a card that costs points.")
    )
    if state.kitty_winner == state.mover:
        told += " " + discards(state)
    return told


def winner(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        answer, naive = both_answers("winner", state, state.mover, misread)
        return _winner(state, answer, naive, _("When everyone has played, who takes this trick?"))

    return ask


def kitty_winner(state: State, _rng: SeededRandom) -> PuzzleDraft:
    answer = find("winner", state, state.mover)
    require(state.kitty and answer not in (None, state.leader))
    return _winner(state, answer, state.leader, _("Who will take the kitty?"))


def _winner(state: State, answer: int | None, naive: int | None, prompt: str) -> PuzzleDraft:
    line, layer, end = _rest_of_the_layer(state)
    names, best = names_at(state, state.mover), best_card(layer)
    reasons: dict[Answer, str] = {}
    for seat, card in zip(seats_from(state.leader, len(layer)), layer, strict=True):
        # What a later player has is not always forced, though the winner is.
        if seat != answer and (seat - state.leader) % len(layer) < len(state.layer):
            reasons[seat] = _why_it_loses(card, layer)
    outcome = verdict_in(end.events)
    assert outcome is not None
    why = outcome.tell(names)
    if answer is not None and not best:
        why = f"{TrickDied().tell(names)} {why}"
    hint = N_("The {card} was led. Which cards of that suit can win, once all have played?")
    return PuzzleDraft(
        state=state,
        prompt=prompt,
        hint=say(hint, card=layer[0]),
        why=why,
        fact="winner",
        answer=answer,
        naive=naive,
        reasons=reasons,
        look=[card for card in layer if card.suit is layer[0].suit],
        line=line,
        hidden=_is_hidden(state),
    )


def _why_it_loses(card: Card, layer: Cards) -> str:
    if card.suit is not layer[0].suit:
        return say(N_("The {card} is not of the led suit."), card=card)
    if layer.count(card) > 1:
        return say(N_("The two {card} cancel."), card=card)
    return say(N_("The {card} is not the highest card that can win."), card=card)


def trick_points(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        answer, naive = both_answers("points", state, state.mover, misread)
        line, layer, _end = _rest_of_the_layer(state)
        costly = [card for card in state.dead + layer if card in PENALTY_CARDS]
        why = N_("The trick holds the {cards}. That makes {points}.")
        hint = N_("Which cards go with the {card}, and what does each cost?")
        require(answer)
        return PuzzleDraft(
            state=state,
            prompt=_("When everyone has played, how many points are taken with this trick?"),
            hint=say(hint, card=layer[0]),
            why=say(why, cards=costly, points=points(answer)),
            fact="points",
            answer=answer,
            naive=naive,
            choices=choices_near(answer, naive, (state.rules.heart_points, 13), rng),
            look=costly,
            line=line,
            hidden=_is_hidden(state),
        )

    return ask


def _rest_of_the_layer(state: State) -> tuple[list[Card], Cards, State]:
    line: list[Card] = []
    end = state
    while len(state.layer) + len(line) < len(state.hands):
        line.append(min(playable_cards(end)))
        end = end.play(line[-1])
    return line, (*state.layer, *line), end


def _is_hidden(state: State) -> bool:
    return len(state.hands[state.mover]) > MOST_FACE_UP


def passing(fact: str) -> QuestionMaker[State]:
    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        players, seat = len(state.hands), rng.one_of(range(len(state.hands)))
        numbers = range(2, 5) if players == 6 else range(5, 13)
        offset = state.rules.pass_offset_in
        number = rng.one_of([n for n in numbers if offset(n, players) == state.pass_offset])
        answer, names = find(fact, state, seat), names_at(state, seat)
        to = N_("This is round {number}. Who gets the three cards that you pass?")
        back = N_("This is round {number}. Who passes three cards to you?")
        why = _("In this round nobody passes.")
        if answer is not None:
            giver, taker = (seat, answer) if fact == "pass to" else (answer, seat)
            way = N_("In this round the cards go this way: {giver} → {taker}.")
            why = say(way, giver=names[giver], taker=names[taker])
        hint = N_("The passes repeat every four rounds, so this one is like round {number}.")
        return PuzzleDraft(
            state=state,
            seat=seat,
            prompt=say(to if fact == "pass to" else back, number=number),
            hint=say(hint, number=(number - 1) % 4 + 1)
            if number > 4
            else say(N_("In round 1 you pass to the left, to {name}."), name=names[(seat + 1) % 6]),
            why=why,
            fact=fact,
            answer=answer,
            naive=(seat + (1 if fact == "pass to" else -1)) % players,
            hidden=True,
        )

    return ask


def opener(state: State, rng: SeededRandom) -> PuzzleDraft:
    players, seat = len(state.hands), rng.one_of(range(len(state.hands)))
    club, first = lowest_club(sum(state.hands, ())), (state.dealer + 1) % players
    holders = [each for each in seats_from(first, players) if club in state.hands[each]]
    require(club and first != state.mover and len(holders) == state.rules.packs)
    reasons: dict[Answer, str] = {
        each: say(N_("That hand has no {card}."), card=club) for each in range(players)
    }
    for later in holders[1:]:
        reasons[later] = say(N_("The other {card} is nearer to the dealer's left."), card=club)
    del reasons[state.mover]
    why = N_("The lowest club in any hand is the {card}. The next to play: {name}.")
    return PuzzleDraft(
        state=state,
        seat=seat,
        prompt=_("There is no pass in this round. Who leads to the first trick?"),
        hint=_("Look for the lowest club in each hand."),
        why=say(why, card=club, name=names_at(state, seat)[state.mover]),
        fact="to move",
        answer=state.mover,
        naive=first,
        reasons=reasons,
        look=filter(None, [club]),
    )


def discards(state: State) -> str:
    return say(N_("You took the kitty, and discarded the {cards}."), cards=state.buried)


def moon_choice(state: State) -> str:
    if state.moon_on_others:
        return _("Anyone who has shot the moon gives the points to the others.")
    return _("Anyone who has shot the moon takes the points off their own score.")
