"""In the notation, a round of Casino starts with a deal, a position, or its plays alone."""

import re
from functools import partial

from cardlab import casino
from cardlab.cards import PACK, Cards, labels, read_cards, words
from cardlab.casino.engine.grouping import Groups, split
from cardlab.casino.engine.partial import FACE_UP, PartialState, partial_start
from cardlab.casino.engine.partial import read_recorded_move as read_move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import HAND_SIZE, PLAYS, State, deal_in_twos
from cardlab.casino.engine.table import Build
from cardlab.game import Move, Names, seats_from
from cardlab.game.unknown import UNKNOWN, Gap, split_unknown
from cardlab.language import N_, _, say
from cardlab.records.header import Header, write_piles
from cardlab.records.lines import Line
from cardlab.records.names import write_seat
from cardlab.records.numbers import read_count
from cardlab.records.partial import hands_given, players_line, seat_before, take_pile, take_piles
from cardlab.records.vocabulary import Vocabulary

__all__ = ["read", "read_move", "rewound", "vocabulary", "write"]

vocabulary = Vocabulary(
    spellings=("cassino",),
    verbs=("trail", "trails", "take", "takes", "capture", "captures", "build", "builds"),
    header_keys=("table", "stock", "build", "last capture", "sweeps 1", "first turn", "last deal"),
    repeated_keys=("build",),
    bare_keys=("table", "stock"),
    question_keys=(
        *(r"(targets|value) of \S+", "table size", "can (raise|trail)", "no value", "sweeper"),
        *("table at next deal", "deals to come", "last capturer", "wins most (cards|spades)"),
    ),
    reserved_keys=("can capture", "can build", "most cards"),
)


def read(header: Header, rules: Rules, _round_number: int) -> State:
    given = hands_given(header)
    if not any(given) and len(header.section.main_line) >= PLAYS:
        return _from_plays(header, rules)
    players, is_first_turn = header.players, header.yes("first turn")
    turn = header.seat("turn") if any(given) else _first_player(header)
    dealer = header.seat("dealer")
    hands, table = take_piles(header, "hand"), _take_table(header)
    # With hands of no known size, nobody could tell when the stock is dealt.
    has_stock = "stock" in header and (any(given) or is_first_turn)
    stock, taken = take_pile(header, "stock") if has_stock else (), take_piles(header, "taken")
    is_partial = not all([*given, *map(all, [*hands, stock, *taken])])
    has_stock |= is_partial and header.yes("last deal")
    # Until the hands are counted, any unknown card will do for a build's owner.
    some = [hand if is_given else (UNKNOWN,) for hand, is_given in zip(hands, given, strict=True)]
    builds = header.take_all("build", partial(_read_build, header, some, rules))
    sweeps = [header.take(f"sweeps {seat + 1}", read_count, 0) for seat in range(players)]
    last_capture, gaps = header.seat("last capture"), Gap.NONE
    header.finish()
    if turn is None and dealer is None and is_partial:
        turn = seat_before(header, bool) or None
    if turn is None:
        dealer = players - 1 if dealer is None and not all(given) else dealer
        turn = 0 if dealer is None else (dealer + 1) % players
    if is_first_turn:
        dealer = _first_dealer(header, dealer, turn)
        _check_opening_table(header, table)
    unseen = len(PACK) - sum(map(len, [table, stock, *taken, *(each.cards for each in builds)]))
    if is_partial and (any(given) or is_first_turn):
        hands = _with_the_others(hands, given, turn, dealer)
        lap, held = HAND_SIZE * players, sum(map(len, hands))
        dealer = (turn + held - 1) % players if dealer is None else dealer  # who plays last
        if not has_stock and (most := min(unseen - held, PLAYS - lap) // lap * lap) > 0:
            stock, gaps = (UNKNOWN,) * most, Gap.NONE if is_first_turn else Gap.STOCK_SIZE
    elif is_partial:
        most = min(unseen, HAND_SIZE * players if has_stock else PLAYS)
        hands = [(UNKNOWN,) * len(range(at, most, players)) for at in seats_from(-turn, players)]
        gaps = Gap.HAND_SIZES | (Gap.NONE if has_stock else Gap.STOCK_SIZE)
        gaps |= Gap.DEALER if dealer is None else Gap.NONE
    with header.as_a_whole(*([] if hands[turn] else ["turn", f"hand {turn + 1}"]), "build"):
        state = casino.position(
            hands,
            table=table,
            builds=[_given(build.cards, build.value, build.owner) for build in builds],
            stock=stock,
            taken=taken,
            sweeps=sweeps,
            last_capture=last_capture,
            turn=turn,
            dealer=dealer,
            rules=rules,
        ).changed(builds=tuple(builds))
        return partial_start(state, gaps) if is_partial else state


def _first_player(header: Header) -> int | None:
    """With no hands, the dealer is enough to say who begins."""
    is_named = "turn" in header or seat_before(header, bool) is not None
    return header.first_player() if is_named or "dealer" not in header else None


def _take_table(header: Header) -> Cards:
    def read_table(text: str) -> Cards:
        if split_unknown(text)[1]:
            raise ValueError(_(FACE_UP))
        return header.read_cards(text)

    return header.take("table", read_table, ())


def _with_the_others(
    hands: list[Cards], given: list[bool], turn: int, dealer: int | None
) -> list[Cards]:
    """Fill in the hands that are not given. Those who have played in this lap hold one less."""
    if all(given):
        return hands
    if dealer is None:
        raise ValueError(
            _(
                "The sizes of the other hands are not known. "
                "Say who is the “Dealer:”, or give each hand with an x for every card."
            )
        )
    players = len(hands)
    played = seats_from(dealer + 1, players)[: (turn - dealer - 1) % players]
    sizes = (len(hand) + (seat in played) for seat, hand in enumerate(hands) if given[seat])
    size = next(sizes, HAND_SIZE)
    return [
        hand if given[seat] else (UNKNOWN,) * (size - (seat in played))
        for seat, hand in enumerate(hands)
    ]


def _first_dealer(header: Header, stated: int | None, first: int) -> int:
    with header.as_a_whole("dealer"):
        if stated not in (None, dealer := (first - 1) % header.players):
            raise ValueError(_("The first player sits on the dealer's left."))
    return dealer


def _check_opening_table(header: Header, table: Cards) -> None:
    with header.as_a_whole("table"):
        if len(table) != HAND_SIZE:
            problem = N_("A round opens with {due} cards on the “Table:”, not {count}.")
            raise ValueError(say(problem, due=HAND_SIZE, count=len(table)))


def rewound(state: State) -> tuple[State, list[Move]]:
    """Any state of Casino is a position."""
    return (state.as_written or state if isinstance(state, PartialState) else state), []


def write(state: State, names: Names, _round_number: int) -> list[Line]:
    def seat(number: int | None) -> str:
        return "" if number is None else write_seat(number, names)

    opens = state.turn == (state.dealer + 1) % len(state.hands)
    gaps = state.gaps if isinstance(state, PartialState) else Gap.NONE
    is_counted, is_stock_known = Gap.HAND_SIZES not in gaps, Gap.STOCK_SIZE not in gaps
    is_last = isinstance(state, PartialState) and is_stock_known and not state.stock
    hands = write_piles("Hand", state.hands) if is_counted else [players_line(state, names)]
    if isinstance(state, PartialState) and all(map(all, state.hands)) and not all(state.hands):
        # With no x in any hand, only one that is left out says that the rest is not known.
        hands = [players_line(state, names), *(line for line in hands if line.text)]
    return [
        Line("Dealer", "" if Gap.DEALER in gaps else seat(state.dealer)),
        *hands,
        Line("Table", labels(state.table)),
        *(
            Line("Build", f"{each.value} with {_groups(each, state.rules)} by {seat(each.owner)}")
            for each in state.builds
        ),
        Line("Stock", labels(state.stock) if is_stock_known else ""),
        Line("Last deal", "yes" if is_last else ""),
        *write_piles("Taken", state.taken),
        *(Line(f"Sweeps {at}", str(count or "")) for at, count in enumerate(state.sweeps, 1)),
        Line("Last capture", seat(state.last_capture)),
        Line("Turn", "" if opens and is_counted else seat(state.turn)),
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
    dealer, table = header.seat("dealer"), _take_table(header)
    header.yes("first turn")  # which the count shows too
    played: Cards = ()
    for line in section.main_line:
        with header.reading(line):
            played += header.read_cards(str(read_move(line.text).card))
    header.finish()
    dealer = _first_dealer(header, dealer, first)
    _check_opening_table(header, table)
    size, seats = HAND_SIZE * players, seats_from(-first, players)
    hands = [played[place:size:players] for place in seats]
    stock = [
        card for at in range(size, len(played), size) for card in _stacked(played[at:], players)
    ]
    return casino.position(hands, table=table, stock=stock, turn=first, dealer=dealer, rules=rules)


def _stacked(played: Cards, players: int) -> Cards:
    """Return the next cards of the stock, in an order that deals each player what they played."""
    piles, _rest = deal_in_twos(PACK, players)  # the pack's order stands for the places
    cards = {
        place: card
        for seat, pile in enumerate(piles)
        for place, card in zip(pile, played[seat::players], strict=False)
    }
    return tuple(cards[place] for place in sorted(cards))
