"""In the notation, a round of Casino starts with a deal, a position, or its plays alone."""

import re
from functools import partial

from cardlab import casino
from cardlab.cards import PACK, Cards, labels, read_cards, without, words
from cardlab.casino.engine.grouping import Groups, split
from cardlab.casino.engine.moves import read_move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State, deal_in_twos
from cardlab.casino.engine.table import Build
from cardlab.game import Move, Names, seats_from
from cardlab.language import N_, _, say
from cardlab.records.header import Header, write_piles
from cardlab.records.lines import Line
from cardlab.records.names import write_seat
from cardlab.records.numbers import read_count
from cardlab.records.vocabulary import Vocabulary

__all__ = ["read", "read_move", "rewound", "vocabulary", "write"]

vocabulary = Vocabulary(
    spellings=("cassino",),
    verbs=("trail", "trails", "take", "takes", "capture", "captures", "build", "builds"),
    header_keys=("table", "stock", "build", "last capture", "sweeps 1"),
    repeated_keys=("build",),
    bare_keys=("table", "stock"),
    question_keys=(
        *(r"(targets|value) of \S+", "table size", "can (raise|trail)", "no value", "sweeper"),
        *("table at next deal", "deals to come", "last capturer", "wins most (cards|spades)"),
    ),
    reserved_keys=("can capture", "can build", "most cards"),
)


def read(header: Header, rules: Rules, _round_number: int) -> State:
    if "hand 1" not in header:
        return _from_plays(header, rules)
    players, turn, dealer = header.players, header.seat("turn"), header.seat("dealer")
    if turn is None:
        turn = 0 if dealer is None else (dealer + 1) % players
    hands, table = header.piles("hand"), header.cards("table")
    builds = header.take_all("build", partial(_read_build, header, hands, rules))
    start = partial(
        casino.position,
        hands,
        table=table,
        builds=[_given(build.cards, build.value, build.owner) for build in builds],
        stock=header.cards("stock"),
        taken=header.piles("taken"),
        sweeps=[header.take(f"sweeps {seat + 1}", read_count, 0) for seat in range(players)],
        last_capture=header.seat("last capture"),
    )
    header.finish()
    with header.as_a_whole(*([] if hands[turn] else ["turn", f"hand {turn + 1}"]), "build"):
        return start(turn=turn, dealer=dealer, rules=rules).changed(builds=tuple(builds))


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
            Line("Build", f"{each.value} with {_groups(each, state.rules)} by {seat(each.owner)}")
            for each in state.builds
        ),
        Line("Stock", labels(state.stock)),
        *write_piles("Taken", state.taken),
        *(Line(f"Sweeps {at}", str(count or "")) for at, count in enumerate(state.sweeps, 1)),
        Line("Last capture", seat(state.last_capture)),
        Line("Turn", "" if opens else seat(state.turn)),
    ]


def _read_build(header: Header, hands: list[Cards], rules: Rules, text: str) -> Build:
    parts = re.fullmatch(r"(\d\d?) with (.+?) by (.+)", text, re.IGNORECASE)
    if not parts:
        raise ValueError(_("Write a build like “Build: 8 with 5♦ 3♠ by 2”."))
    value, owner = int(parts[1]), header.read_seat(parts[3])
    cards = header.read_cards(parts[2].replace("+", " "))
    if header.errors:  # the owner's hand may be among the lines that could not be read
        return Build((cards,), value, owner)
    alone = casino.position(hands, builds=[_given(cards, value, owner)], turn=owner, rules=rules)
    if "+" not in parts[2]:
        return alone.builds[0]
    sums = words(re.sub(r" ?\+ ?", "+", parts[2]))
    groups: Groups = tuple(read_cards(each.replace("+", " ")) for each in sums)
    if any(len(split(group, value, rules) or ()) != 1 for group in groups):
        raise ValueError(say(N_("Each sum in this build must make {value}."), value=value))
    return Build(groups, value, owner)


def _given(cards: Cards, value: int, owner: int) -> dict[str, object]:
    return {"cards": cards, "value": value, "owner": owner}


def _groups(build: Build, rules: Rules) -> str:
    """Write a build's cards, with plus signs if the engine would group them in another way."""
    if split(build.cards, build.value, rules) == build.groups:
        return labels(build.cards)
    return " ".join(labels(group).replace(" ", "+") for group in build.groups)


def _from_plays(header: Header, rules: Rules) -> State:
    first, players, section = header.first_player(), header.players, header.section
    dealer, table = header.seat("dealer"), header.cards("table")
    played: Cards = ()
    for line in section.main_line:
        with header.reading(line):
            played += header.read_cards(str(read_move(line.text).card))
    header.finish()
    usual = casino.deal(players, rules=rules, deck=PACK, dealer=(first - 1) % players)
    with header.as_a_whole("dealer"):
        if dealer not in (None, usual.dealer):
            raise ValueError(_("The first player sits on the dealer's left."))
    with header.as_a_whole("table"):
        if len(table) != len(usual.table):
            problem = N_("With no hands given, the opening “Table:” has {due} cards, not {count}.")
            raise ValueError(say(problem, due=len(usual.table), count=len(table)))
    if absent := without(PACK, table + played):
        problem = N_(
            "With no hands given, the plays must be a whole round: {due} plays, not {count}. "
            "Never played: {cards}"
        )
        cards = labels(absent[:8]) + ("…" if absent[8:] else "")
        last = [*section.header, *section.main_line][-1]
        raise last.error(problem, due=len(PACK) - len(table), count=len(played), cards=cards)
    size, seats = len(usual.hands[0]) * players, seats_from(-first, players)
    hands = [played[place:size:players] for place in seats]
    stock = [
        card for at in range(size, len(played), size) for card in _stacked(played[at:], players)
    ]
    return casino.position(
        hands, table=table, stock=stock, turn=first, dealer=usual.dealer, rules=rules
    )


def _stacked(played: Cards, players: int) -> Cards:
    """Return the next cards of the stock, in an order that deals each player what they played."""
    piles, _rest = deal_in_twos(PACK, players)  # the pack's order stands for the places
    cards = {
        place: card
        for seat, pile in enumerate(piles)
        for place, card in zip(pile, played[seat::players], strict=False)
    }
    return tuple(cards[place] for place in sorted(cards))
