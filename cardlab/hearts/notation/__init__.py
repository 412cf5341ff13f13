"""In the notation, a round of Hearts starts with a deal, a position, or its plays alone."""

from statistics import mode
from typing import Any

from cardlab import hearts
from cardlab.cards import Cards, labels, missing, quoted
from cardlab.game import Move, Names, replaced
from cardlab.hearts.engine.dealing import deal_of
from cardlab.hearts.engine.moves import Moon, Pass, read_move
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import moon_shooter
from cardlab.hearts.engine.state import State
from cardlab.hearts.notation.plays import from_plays
from cardlab.language import N_, _, say
from cardlab.records.header import Header, write_piles
from cardlab.records.lines import Line
from cardlab.records.names import write_seat
from cardlab.records.tricks import hands_before
from cardlab.records.vocabulary import Vocabulary

__all__ = ["read", "read_move", "rewound", "vocabulary", "write"]

vocabulary = Vocabulary(
    spellings=("cancellation hearts",),
    verbs=("pass", "passes", "discard", "discards", "moon"),
    header_keys=("pass", "kitty", "first trick", "kitty taken", "hearts broken", "buried 1"),
    bare_keys=("kitty",),
    question_keys=("kitty size", "pass (to|from)", "moon by"),
    reserved_keys=("can win",),
)

_PASSES = "left", "right", "across", "none"  # in the order of the rounds
_NO_PASS = len(_PASSES)


def read(header: Header, rules: Rules, round_number: int) -> State:
    if "hand 1" not in header:
        offset = _read_offset(header, rules)
        return from_plays(header, rules).changed(pass_offset=offset)
    first_move = header.section.main_line[:1]
    passes_first = any(line.text.lower().startswith("pass") for line in first_move)
    is_deal = "turn" not in header and ("dealer" in header or "pass" in header or passes_first)
    hands, kitty, dealer = header.piles("hand"), header.cards("kitty"), header.seat("dealer")
    if not is_deal:
        state = _read_position(header, rules, hands, kitty)
        return state if dealer is None else state.changed(dealer=dealer)
    round_number = header.take("pass", _read_pass, round_number)
    header.finish()
    with header.as_a_whole(*_odd_hands(hands, rules.hand_size(len(hands))), "kitty"):
        dealer = len(hands) - 1 if dealer is None else dealer
        return _deal(hands, kitty, dealer, round_number, rules)


def _read_position(header: Header, rules: Rules, hands: list[Cards], kitty: Cards) -> State:
    leader, taken = header.seat_or_first("turn"), header.piles("taken")
    first_trick, broken = header.yes("first trick"), header.yes("hearts broken")
    taken_up = header.cards("kitty taken")
    # No move hangs on these, but a position from the middle of a round has them.
    past: dict[str, Any] = {"pass_offset": _read_offset(header, rules)}
    for seat, pile in enumerate(taken):
        if buried := header.cards_again(f"buried {seat + 1}"):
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
    given: dict[str, Any] = {"leader": leader, "hearts_broken": broken, "rules": rules}
    with header.as_a_whole(*_odd_hands(hands, mode(map(len, hands))), "turn", "first trick"):
        if any(hands) or not any(taken) or first_trick:
            state = hearts.position(
                hands, first_trick=first_trick, kitty=kitty, taken=taken, **given
            )
        else:  # after the last trick, where `position` finds nothing to lead
            state = State(
                hands=tuple(hands),
                taken=tuple(taken),
                first_trick=False,
                turn=leader,
                dealer=(leader - 1) % len(hands),
                **given,
            )
    state = state.changed(**past)
    if taken_up:
        return state.changed(kitty_winner=leader).take_up_kitty(leader, taken_up)
    return state.go_on()


def _odd_hands(hands: list[Cards], size: int) -> list[str]:
    return [f"hand {seat}" for seat, hand in enumerate(hands, 1) if len(hand) != size]


def rewound(state: State) -> tuple[State, list[Move]]:
    """Return the position before the state's trick or its passes, and those moves."""
    if state.is_over and moon_shooter(state.taken, state.rules) is not None:
        return state, [Moon(state.moon_on_others)]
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
    if _is_dealt(state, number):
        return [dealer, direction, *cards]
    buried = [state.buried if seat == state.kitty_winner else () for seat in range(players)]
    return [
        *([dealer] if state.dealer != (state.leader - 1) % players else []),
        *([direction] if state.pass_offset else []),
        *cards,
        Line("Kitty taken", labels(hands[state.leader][:due])),
        *write_piles("Taken", state.taken),
        *write_piles("Buried", buried),
        Line("Turn", write_seat(state.leader, names)),
        Line("First trick", "yes" if state.first_trick else ""),
        Line("Hearts broken", "yes" if state.hearts_broken else ""),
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


def _deal(hands: list[Cards], kitty: Cards, dealer: int, round_number: int, rules: Rules) -> State:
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
    return deal_of(hands, kitty, dealer, round_number, rules)


def _is_dealt(state: State, round_number: int) -> bool:
    try:
        return state == _deal([*state.hands], state.kitty, state.dealer, round_number, state.rules)
    except ValueError:
        return False
