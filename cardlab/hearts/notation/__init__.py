"""In the notation, a round of Hearts starts with a deal, a position, or its plays alone."""

from statistics import mode
from typing import Any

from cardlab import hearts
from cardlab.cards import Cards, is_card, labels, missing, quoted
from cardlab.game import Move, Names, replaced
from cardlab.game.unknown import Gap
from cardlab.hearts.engine.dealing import before_the_pass, deal_of
from cardlab.hearts.engine.moves import Moon, Pass
from cardlab.hearts.engine.partial import PartialState
from cardlab.hearts.engine.partial import read_recorded_move as read_move
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import moon_shooter
from cardlab.hearts.engine.state import State
from cardlab.hearts.notation import unknown
from cardlab.language import N_, _, say
from cardlab.records.header import Header, write_piles
from cardlab.records.lines import Line
from cardlab.records.names import write_seat
from cardlab.records.partial import (
    hands_given,
    players_line,
    seat_before,
    take_answer,
    take_pile,
    take_piles,
)
from cardlab.records.tricks import hands_before
from cardlab.records.vocabulary import Vocabulary

__all__ = ["read", "read_move", "rewound", "vocabulary", "write"]

vocabulary = Vocabulary(
    spellings=("cancellation hearts",),
    verbs=("pass", "passes", "discard", "discards", "moon"),
    header_keys=(
        *("pass", "kitty", "first trick", "kitty taken", "hearts broken", "buried 1"),
        *("last trick", "first lead"),
    ),
    bare_keys=("kitty",),
    question_keys=("kitty size", "pass (to|from)", "moon by"),
    reserved_keys=("can win",),
)

_PASSES = "left", "right", "across", "none"  # in the order of the rounds
_NO_PASS = len(_PASSES)


def read(header: Header, rules: Rules, round_number: int) -> State:
    given = hands_given(header)
    first_move = header.section.main_line[:1]
    passes_first = any(line.text.lower().startswith("pass") for line in first_move)
    is_dealt = any(given) and ("dealer" in header or "pass" in header)
    is_deal = "turn" not in header and (is_dealt or passes_first)
    hands, dealer = take_piles(header, "hand"), header.seat("dealer")
    kitty = take_pile(header, "kitty", is_counted=any(given))
    is_partial = not all([*given, *map(all, hands), *kitty]) or unknown.moves_have_unknown(header)
    if not is_deal:
        return _read_position(header, rules, hands, given, kitty, dealer, is_partial)
    round_number, each = header.take("pass", _read_pass, round_number), rules.hand_size(len(hands))
    opener = header.seat("first lead") if is_partial else None
    header.finish()
    hands = unknown.filled_up(hands, given, each)
    if is_partial:
        kitty = kitty or unknown.unknown_kitty(rules, len(hands))
        opener = seat_before(header, is_card) if opener is None else opener
    with header.as_a_whole(*_odd_hands(hands, each), "kitty"):
        dealer = len(hands) - 1 if dealer is None else dealer
        return _deal(hands, kitty, dealer, round_number, rules, is_partial, opener)


def _read_position(
    header: Header,
    rules: Rules,
    hands: list[Cards],
    given: list[bool],
    kitty: Cards,
    dealer: int | None,
    is_partial: bool,
) -> State:
    taken, taken_up = take_piles(header, "taken"), take_pile(header, "kitty taken")
    first_trick, broken = take_answer(header, "first trick"), take_answer(header, "hearts broken")
    is_partial |= not all(sum(taken, taken_up))
    gaps, players = Gap.NONE, header.players
    if is_partial:
        if not any(given) and not taken_up and (kitty or unknown.has_move(header, "discard")):
            first_trick = first_trick is not False
        if any(given):
            size, is_counted = unknown.size_given(hands, given), True
        else:
            won = sum(map(len, taken))
            size, is_counted = unknown.size_without_hands(header, rules, first_trick, won)
        is_whole = is_counted and size == rules.hand_size(players) and not any([*taken, taken_up])
        first_trick = is_whole if first_trick is None else first_trick
        if first_trick and is_whole:
            kitty = _whole_kitty(header, kitty, unknown.unknown_kitty(rules, players))
        hands = unknown.filled_up(hands, given, size)
        gaps |= Gap.NONE if is_counted else Gap.HAND_SIZES
        gaps |= Gap.LEADS if broken is None and not first_trick else Gap.NONE
        gaps |= Gap.DEALER if dealer is None else Gap.NONE
        leader = unknown.first_leader(header, any(given), must_be_named=first_trick)
    else:
        leader = header.seat_or_first("turn")
    # No move hangs on these, but a position from the middle of a round has them.
    past: dict[str, Any] = {"pass_offset": _read_offset(header, rules)}
    past |= {} if dealer is None else {"dealer": dealer}
    for seat, pile in enumerate(taken):
        if buried := take_pile(header, f"buried {seat + 1}", is_counted=False):
            with header.as_a_whole(f"buried {seat + 1}"):
                if missing(buried, pile) or "buried" in past:
                    raise ValueError(_("Buried cards are among those that one player has taken."))
            past |= {"buried": buried, "kitty_winner": seat}
    header.finish()
    with header.as_a_whole("kitty"):
        if kitty and not first_trick:
            raise ValueError(_("With a kitty, add “Dealer:” for a deal, or “First trick: yes”."))
    with header.as_a_whole("kitty taken"):
        if taken_up and (first_trick or "buried" in past or not rules.kitty_exchange):
            raise ValueError(_("Nobody can have the kitty in hand at this moment."))
    facts: dict[str, Any] = {"leader": leader, "hearts_broken": bool(broken), "rules": rules}
    with header.as_a_whole(*_odd_hands(hands, mode(map(len, hands))), "turn", "first trick"):
        if any(hands) or not any(taken) or first_trick:
            state = hearts.position(
                hands, first_trick=bool(first_trick), kitty=kitty, taken=taken, **facts
            )
        else:  # after the last trick, where `position` finds nothing to lead
            state = State(
                hands=tuple(hands),
                taken=tuple(taken),
                first_trick=False,
                turn=leader,
                dealer=(leader - 1) % len(hands),
                **facts,
            )
        state = state.changed(**past)
        if taken_up:
            state = state.changed(kitty_winner=leader).take_up_kitty(leader, taken_up)
        state = PartialState.of(state, gaps) if is_partial else state
    return state if taken_up else state.go_on()


def _whole_kitty(header: Header, stated: Cards, dealt: Cards) -> Cards:
    with header.as_a_whole("kitty"):
        if stated and len(stated) != len(dealt):
            problem = N_("The kitty has {count} cards. Write x for one that is not known.")
            raise ValueError(say(problem, count=len(dealt)))
    return stated or dealt


def _odd_hands(hands: list[Cards], size: int) -> list[str]:
    return [f"hand {seat}" for seat, hand in enumerate(hands, 1) if len(hand) != size]


def rewound(state: State) -> tuple[State, list[Move]]:
    """Return the position before the state's trick or its passes, and those moves."""
    if state.is_over and moon_shooter(state.taken, state.rules) is not None:
        return state, [Moon(state.moon_on_others)]
    if isinstance(state, PartialState):
        return state.as_written or state, []
    held = hands_before(state.trick, state.leader, state.hands)
    origin = state.changed(hands=held, dead=(), layer=(), passes=(), turn=state.leader)
    return origin, [*map(Pass, state.passes), *state.trick]


def write(state: State, names: Names, round_number: int) -> list[Line]:
    players, rules = len(state.hands), state.rules
    dealer = Line("Dealer", write_seat(state.dealer, names))
    hands, due = state.hands, state.discards_due
    held = replaced(hands, state.leader, hands[state.leader][due:])
    cards = [*write_piles("Hand", held), Line("Kitty", labels(state.kitty))]
    rounds = {
        rules.pass_offset_in(each, players): each for each in (3, 2, 1, round_number, _NO_PASS)
    }
    number = rounds[state.pass_offset]
    direction = Line("Pass", _PASSES[(number - 1) % len(_PASSES)])
    gaps, no = (state.gaps, "no") if isinstance(state, PartialState) else (None, "")
    opener = state.opener if isinstance(state, PartialState) else None
    if _is_dealt(state, number, opener):
        lead = Line("First lead", "" if opener is None else write_seat(opener, names))
        return [dealer, direction, *cards, lead]
    has_dealer = (
        state.dealer != (state.leader - 1) % players if gaps is None else Gap.DEALER not in gaps
    )
    is_first = "yes" if state.first_trick else no
    if gaps and Gap.HAND_SIZES in gaps:
        cards = [players_line(state, names)]
        is_first = no if len(held[0]) < rules.hand_size(players) else ""
    is_broken = "yes" if state.hearts_broken else "" if gaps and Gap.LEADS in gaps else no
    buried = [state.buried if seat == state.kitty_winner else () for seat in range(players)]
    return [
        *([dealer] if has_dealer else []),
        *([direction] if state.pass_offset else []),
        *cards,
        Line("Kitty taken", labels(hands[state.leader][:due])),
        *write_piles("Taken", state.taken),
        *write_piles("Buried", buried),
        Line("Turn", write_seat(state.leader, names)),
        Line("First trick", is_first),
        Line("Hearts broken", "" if state.first_trick and not state.hearts_broken else is_broken),
    ]


def _read_offset(header: Header, rules: Rules) -> int:
    """Read the direction of a pass that is already over."""
    return rules.pass_offset_in(header.take("pass", _read_pass, _NO_PASS), header.players)


def _read_pass(text: str) -> int:
    """Return the first round in which the cards go that way."""
    if text.lower() not in _PASSES:
        problem = N_("Write left, right, across or none, not {text}.")
        raise ValueError(say(problem, text=quoted(text)))
    return _PASSES.index(text.lower()) + 1


def _deal(
    hands: list[Cards],
    kitty: Cards,
    dealer: int,
    round_number: int,
    rules: Rules,
    is_partial: bool,
    opener: int | None,
) -> State:
    players = len(hands)
    each = rules.hand_size(players)
    left = len(rules.pack) - each * players
    if {*map(len, hands)} != {each} or len(kitty) != left:
        problem = N_(
            "A deal has {each} cards in each hand and {left} in the kitty, not {sizes} and "
            "{kitty}. For a position with fewer cards, add a line like “Turn: 1”."
        )
        sizes = ", ".join(str(len(hand)) for hand in hands)
        raise ValueError(say(problem, each=each, left=left, sizes=sizes, kitty=len(kitty)))
    if not is_partial:
        return deal_of(hands, kitty, dealer, round_number, rules)
    dealt = before_the_pass(hands, kitty, dealer, round_number, rules)
    state = PartialState.of(dealt, Gap.NONE, opener=opener)
    state = state if state.pass_offset else state.open_play()
    if Gap.TURN in state.gaps:
        raise ValueError(_("Say who has the lowest club and leads it, as in “First lead: 1”."))
    return state


def _is_dealt(state: State, round_number: int, opener: int | None) -> bool:
    dealt = [*state.hands], state.kitty, state.dealer, round_number, state.rules
    try:
        return state == _deal(*dealt, isinstance(state, PartialState), opener)
    except ValueError:
        return False
