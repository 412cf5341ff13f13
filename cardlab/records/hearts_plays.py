"""The hands of a round of Hearts of which only the plays were written down."""

from collections.abc import Iterator
from contextlib import suppress

from cardlab import hearts
from cardlab.cards import (
    PACK,
    Card,
    Cards,
    Suit,
    in_order,
    missing,
    read_cards,
    without,
    write_cards,
)
from cardlab.game import seats_from
from cardlab.hearts.events import TrickDied
from cardlab.hearts.moves import Pass, read_move
from cardlab.hearts.rules import Rules
from cardlab.hearts.state import State
from cardlab.language import N_
from cardlab.records.header import Header
from cardlab.records.sections import Section
from cardlab.records.text import Line, noted_in


def from_plays(header: Header, rules: Rules, section: Section) -> State:
    """The round after its pass. The cards that were never played are the discards."""
    leader, players = header.first_player(section), header.players
    kitty = header.take("kitty", read_cards, ())
    dealer = header.seat("dealer")
    plays = _plays(header, section)
    header.finish()
    _check_count([line for line, _card in plays], players, rules, header.opening)
    cards = tuple(card for _line, card in plays)
    hands, winner, first_trick = _hands(cards, leader, players, rules)
    unplayed = without(PACK * rules.packs, cards)

    def start(kitty: Cards) -> State:
        held = [*hands]
        if winner is not None and rules.kitty_exchange:
            held[winner] = without(hands[winner] + unplayed, kitty)
        state = hearts.position(held, leader=leader, first_trick=True, kitty=kitty, rules=rules)
        return state if dealer is None else state._with(dealer=dealer)

    later: Cards = ()  # the first winner's other cards, any of which may have been in the kitty
    if winner is not None and rules.kitty_exchange and unplayed:
        later = hands[winner][first_trick // players :]
        if not any(line.text.lower().startswith("discard") for line in section.main_line):
            section.insert_move(first_trick, f"discard {write_cards(unplayed)}")
    if kitty and (len(kitty) != len(unplayed) or missing(kitty, unplayed + later)):
        problem = N_("The kitty has {count} cards: ones never played, or its winner's later ones.")
        raise header.opening.error(problem, count=len(unplayed))
    for guess in () if kitty else _kitties(unplayed, later):
        with suppress(ValueError):
            state = start(guess)
            for card in cards[:first_trick]:
                state = state.play(card)
            return start(guess)
    return start(kitty or unplayed)


def _plays(header: Header, section: Section) -> list[tuple[Line, Card]]:
    plays = []
    for line in section.main_line:
        with noted_in(header.errors), line.blamed():
            move = read_move(line.text)
            if isinstance(move, Pass):
                problem = N_("With no hands given, start at the first trick: leave out {text}.")
                raise line.error(problem)
            if isinstance(move, Card):
                header.read_cards(line.text)
                plays.append((line, move))
    return plays


def _check_count(lines: list[Line], players: int, rules: Rules, opening: Line) -> None:
    if len(lines) == (due := players * rules._hand_size(players)):
        return
    # People write a trick on a line, so the first line that ends in mid-trick is the likely one.
    ends = {line.number: count for count, line in enumerate(lines, 1)}
    line = next((lines[end - 1] for end in ends.values() if end % players), [opening, *lines][-1])
    problem = N_(
        "With no hands given, the plays must be a whole round: {due} cards, not {count}. "
        "Check this line and those before it."
    )
    raise line.error(problem, due=due, count=len(lines))


def _hands(
    cards: Cards, leader: int, players: int, rules: Rules
) -> tuple[list[Cards], int | None, int]:
    """Each seat's cards in the order played, who won the first trick, and how many cards it had."""
    hands: list[Cards] = [()] * players
    winners = []
    for at in range(0, len(cards), players):
        layer = cards[at : at + players]
        for seat, card in zip(seats_from(leader, players), layer, strict=True):
            hands[seat] += (card,)
        # The engine says who leads next. With one card each, no play can be refused.
        state = hearts.position([hand[-1:] for hand in hands], leader=leader, rules=rules)
        for card in layer:
            state = state.play(card)
        leader = state.leader
        if TrickDied() not in state.events:
            winners.append((leader, at + players))
    return hands, *next(iter(winners), (None, len(cards)))


def _kitties(unplayed: Cards, later: Cards) -> Iterator[Cards]:
    """The discards, or else cards that would have changed the first trick had they been held."""
    yield unplayed
    pool = in_order(unplayed + later)
    for suit in Suit:
        yield tuple(sorted(pool, key=lambda card: card.suit is not suit)[: len(unplayed)])
