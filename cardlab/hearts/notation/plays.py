"""This works out the hands of a round of Hearts of which only the plays were written down."""

from collections import Counter
from itertools import accumulate

from cardlab import hearts
from cardlab.cards import Card, Cards, missing, without, write_cards
from cardlab.game import seats_from
from cardlab.hearts.engine.events import TrickDied
from cardlab.hearts.engine.moves import Pass, read_move
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.state import State
from cardlab.language import N_, say
from cardlab.records.header import Header
from cardlab.records.lines import Line
from cardlab.records.sections import Section


def from_plays(header: Header, rules: Rules) -> State:
    """Return the round after its pass. The cards that were never played are the discards."""
    leader, players, section = header.first_player(), header.players, header.section
    kitty = header.cards_again("kitty")
    dealer = header.seat("dealer")
    plays = _plays(header)
    header.finish()
    _check_count([line for line, _card in plays], players, rules, section)
    cards = tuple(card for _line, card in plays)
    hands, winner, layers = _hands(cards, leader, players, rules)
    unplayed = pool = without(rules.pack, cards)
    exchanger = winner if rules.kitty_exchange and unplayed else None
    if exchanger is not None:
        pool += hands[exchanger][layers:]  # any of these may have been in the kitty
        if not any(line.text.lower().startswith("discard") for line in section.main_line):
            section.insert_move(layers * players, f"discard {write_cards(unplayed)}")
    with header.as_a_whole("kitty"):
        if kitty and (len(kitty) != len(unplayed) or missing(kitty, pool)):
            problem = N_(
                "The kitty has {count} cards: ones never played, or its winner's later ones."
            )
            raise ValueError(say(problem, count=len(unplayed)))

    def may_hold(card: Card) -> bool:
        """Return whether the first trick can be played with this card in its winner's hand."""
        held = [
            (*hand[:layers], card) if seat == exchanger else hand[: layers + 1]
            for seat, hand in enumerate(hands)
        ]
        try:
            state = hearts.position(held, leader=leader, first_trick=True, rules=rules)
            for each in cards[: layers * players]:
                state = state.play(each)
        except ValueError:
            return False
        return True

    kitty = kitty or tuple(sorted(pool, key=may_hold)[: len(unplayed)])
    if exchanger is not None:
        hands[exchanger] = without(hands[exchanger] + unplayed, kitty)
    try:
        state = hearts.position(hands, leader=leader, first_trick=True, kitty=kitty, rules=rules)
    except ValueError as error:  # all else about the hands is right by now
        problem = N_("{text} cannot be played. {reason} (rule: {rule})")
        raise plays[0][0].error(problem, reason=error, rule="opening-lead") from None
    return state if dealer is None else state.changed(dealer=dealer)


def _plays(header: Header) -> list[tuple[Line, Card]]:
    plays = []
    for line in header.section.main_line:
        with header.reading(line):
            move = read_move(line.text)
            if isinstance(move, Pass):
                problem = N_("With no hands given, start at the first trick: leave out {text}.")
                raise line.error(problem)
            if isinstance(move, Card):
                header.read_cards(line.text)
                plays.append((line, move))
    return plays


def _check_count(lines: list[Line], players: int, rules: Rules, section: Section) -> None:
    if len(lines) == (due := players * rules.hand_size(players)):
        return
    # Where people write a trick on a line, the first that ends in mid-trick is the likely one.
    sizes = list(Counter(line.number for line in lines).values())
    ends = accumulate(sizes) if sizes.count(players) * 2 > len(sizes) else ()
    line = next((lines[end - 1] for end in ends if end % players), [*section.header, *lines][-1])
    problem = N_(
        "With no hands given, the plays must be a whole round: {due} cards, not {count}. "
        "Check this line and those before it."
    )
    raise line.error(problem, due=due, count=len(lines))


def _hands(
    cards: Cards, leader: int, players: int, rules: Rules
) -> tuple[list[Cards], int | None, int]:
    """Return each seat's cards in the order played, who won the first trick, and its layers."""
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
            winners.append((leader, at // players + 1))
    winner, layers = winners[0] if winners else (None, len(cards) // players)
    return hands, winner, layers
