"""How a round of Casino starts, in the notation: with a deal, a position, or its plays alone."""

import re
from functools import partial

from cardlab import casino
from cardlab.cards import PACK, Cards, labels
from cardlab.casino.moves import read_move
from cardlab.casino.rules import Rules
from cardlab.casino.state import State, deal_in_twos
from cardlab.game import Move, Names, seats_from
from cardlab.language import N_, _
from cardlab.records.header import Header, read_count, write_piles
from cardlab.records.names import write_seat
from cardlab.records.sections import Section
from cardlab.records.text import Line, noted_in

__all__ = ["read", "read_move", "rewound", "write"]


def read(header: Header, rules: Rules, _round_number: int, section: Section) -> State:
    header.packs = 1
    if "hand 1" not in header:
        return _from_plays(header, rules, section)
    players, turn, dealer = header.players, header.seat("turn"), header.seat("dealer")
    if turn is None:
        turn = 0 if dealer is None else (dealer + 1) % players
    start = partial(
        casino.position,
        header.piles("hand"),
        table=header.cards("table"),
        builds=header.take_all("build", partial(_read_build, header)),
        stock=header.cards("stock"),
        taken=header.piles("taken"),
        sweeps=[header.take(f"sweeps {seat + 1}", read_count, 0) for seat in range(players)],
        last_capture=header.seat("last capture"),
    )
    header.finish()
    return start(turn=turn, dealer=dealer, rules=rules)


def rewound(state: State) -> tuple[State, list[Move]]:
    """Any state of Casino is a position."""
    return state, []


def write(state: State, names: Names, _round_number: int) -> list[Line]:
    def seat(number: int | None) -> str:
        return "" if number is None else write_seat(number, names)

    opens = state.turn == (state.dealer + 1) % len(state.hands)
    return [
        Line("Dealer", seat(state.dealer)),
        *write_piles("Hand", state.hands),
        Line("Table", labels(state.table)),
        *(
            Line("Build", f"{each.value} with {labels(each.cards)} by {seat(each.owner)}")
            for each in state.builds
        ),
        Line("Stock", labels(state.stock)),
        *write_piles("Taken", state.taken),
        *(Line(f"Sweeps {at}", str(count or "")) for at, count in enumerate(state.sweeps, 1)),
        Line("Last capture", seat(state.last_capture)),
        Line("Turn", "" if opens else seat(state.turn)),
    ]


def _read_build(header: Header, text: str) -> dict[str, object]:
    parts = re.fullmatch(r"(\d\d?) with (.+?) by (.+)", text, re.IGNORECASE)
    if not parts:
        raise ValueError(_("Write a build like “Build: 8 with 5♦ 3♠ by 2”."))
    owner = header.read_seat(parts[3])
    return {"value": int(parts[1]), "cards": header.read_cards(parts[2]), "owner": owner}


def _from_plays(header: Header, rules: Rules, section: Section) -> State:
    first, players = header.first_player(section), header.players
    dealer, table = header.seat("dealer"), header.cards("table")
    played: Cards = ()
    for line in section.main_line:
        with noted_in(header.errors), line.blamed():
            played += header.read_cards(str(read_move(line.text).card))
    header.finish()
    usual = casino.deal(players, rules=rules, deck=PACK, dealer=(first - 1) % players)
    if dealer not in (None, usual.dealer):
        raise ValueError(_("The first player sits on the dealer's left."))
    if len(table) != len(usual.table) or len(table + played) != len(PACK):
        problem = N_(
            "With no hands given, a round needs its opening “Table:” of {table} cards and all "
            "{due} plays, not {laid} and {count}."
        )
        due = len(PACK) - len(usual.table)
        raise header.opening.error(
            problem, table=len(usual.table), due=due, laid=len(table), count=len(played)
        )
    size, seats = len(usual.hands[0]) * players, seats_from(-first, players)
    hands = [played[place:size:players] for place in seats]
    stock = [
        card for at in range(size, len(played), size) for card in _stacked(played[at:], players)
    ]
    return casino.position(
        hands, table=table, stock=stock, turn=first, dealer=usual.dealer, rules=rules
    )


def _stacked(played: Cards, players: int) -> Cards:
    """The next cards of the stock, in an order that deals each player the cards they played."""
    piles, _rest = deal_in_twos(PACK, players)  # the pack's order stands for the places
    cards = {
        place: card
        for seat, pile in enumerate(piles)
        for place, card in zip(pile, played[seat::players], strict=False)
    }
    return tuple(cards[place] for place in sorted(cards))
