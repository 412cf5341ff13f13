"""The engine judges a card, in a position that fits all that the referee has been told.

Nobody has said who sits where, so a build's `owner` here is the number of the turn that last
touched it, from 0, or `LAID_OUT` for one that was on the table to begin with.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from cardlab.cards import PACK, Card, Cards, labels, without
from cardlab.casino.engine import events
from cardlab.casino.engine.building import owned_values, uncovered_value
from cardlab.casino.engine.grouping import Groups, split
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Capture, MakeBuild, Move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.turn import Turn
from cardlab.casino.engine.values import capture_values
from cardlab.game import IllegalMove, first_of
from cardlab.language import N_, say
from cardlab.table.real.referee.facts import (
    Ask,
    Impossible,
    Player,
    Question,
    Told,
    how_many_play,
    yes_or_no,
)

LAID_OUT = -1
MOST_LISTED = 60  # captures that are looked at, since a crowded table has millions


@dataclass(frozen=True)
class Ruling:
    move: Move
    refusal: str = ""
    value: int | None = None  # which each of the groups makes
    groups: Groups = ()
    is_sweep: bool = False


@dataclass(frozen=True)
class Prizes:
    """These are the captures of a card that no other of its captures includes, largest first."""

    captures: tuple[Ruling, ...]
    has_more: bool


def table_after(move: Move, table: Spread, turn: int, rules: Rules) -> Spread | None:
    """Return the table after a move, if somebody with the right cards and no build may make it."""
    others = (card for card in PACK if card is not move.card)
    with suppress(IllegalMove):
        return Turn(turn, (move.card, *others), table, rules, turn + 1).judge(move)[1]
    return None


def disproved_build(
    moves: tuple[Move, ...], played: Cards, seen: Cards, rules: Rules, ask: Ask
) -> tuple[int, MakeBuild] | None:
    """Return the first turn, and its build, for which the player cannot have kept a card.

    That card is still unseen, or the same seat has played it since. `played` has each turn's card.
    """
    unseen, found = without(PACK, seen), None
    kept: dict[int, Cards] = {}
    for turn, move in reversed([*enumerate(moves)]):
        if not isinstance(move, MakeBuild):
            continue
        players = ask(how_many_play(rules.player_counts))
        seat = turn % players
        fitting = {card for card in PACK if move.value in capture_values(card, rules)}
        if fitting & {*played[turn + players :: players], *kept.get(seat, ())}:
            continue
        if card := next((each for each in unseen if each in fitting), None):
            unseen, kept[seat] = without(unseen, [card]), (*kept.get(seat, ()), card)
        else:
            found = turn, move
    return found


def owner_of(build: Build, rules: Rules, told: Told, ask: Ask) -> int:
    """Return the seat that owns a build of the opening table."""
    players = ask(how_many_play(rules.player_counts))
    key, seats = ("owner", None, build.cards), _possible_owners(build, players, told)
    text = N_("Who owned the build of {build} ({cards})?")
    return ask(Question(key, text, _named(build), seats, lambda seat: Player(seat).label))


def _possible_owners(build: Build, players: int, told: Told) -> list[int]:
    seats = [*range(players)]
    for question, answer in told.items():
        match question.key:
            case ("owns", int(turn), build.cards):
                seats = [seat for seat in seats if (seat == turn % players) == bool(answer)]
            case ("owner", None, build.cards):
                seats = [seat for seat in seats if seat == answer]
    return seats


def _named(build: Build) -> dict[str, object]:
    return {"build": build, "cards": labels(build.cards)}


@dataclass(frozen=True)
class Judge:
    rules: Rules
    table: Spread
    card: Card
    turn: int
    seen: Cards  # which no hand can hold
    told: Told

    def on_move(self, move: Move, ask: Ask) -> Ruling:
        return _ruling(self._position(ask, move.value if isinstance(move, MakeBuild) else 0), move)

    def on_card(self, ask: Ask) -> Prizes:
        state = self._position(ask, 0)
        moves = islice(legal_moves(state.turn_of(0)), MOST_LISTED)
        own = takewhile(lambda move: isinstance(move, Capture) and move.card is self.card, moves)
        found = [move for move in own if isinstance(move, Capture)]
        prizes = [{*move.targets} for move in found]
        largest = [move for move in found if not any({*move.targets} < each for each in prizes)]
        largest.sort(key=lambda move: -len(move.targets))
        has_more = len(largest) > 3 or len(found) == MOST_LISTED
        return Prizes(tuple(_ruling(state, move) for move in largest[:3]), has_more)

    def _position(self, ask: Ask, announced: int) -> State:
        """Return a position in which seat 0 is to play the card."""
        hand = self._with_card_for(announced, (self.card,), ask) if announced else (self.card,)
        builds = tuple(
            replace(build, owner=0 if self._owns(build, ask) else 1) for build in self.table.builds
        )
        owned = owned_values(builds, 0)
        for value in owned:
            hand = hand if value == announced else self._with_card_for(value, hand, ask)
        if uncovered := uncovered_value(owned, hand, self.rules):
            problem = N_("The owner of the build of {value} must hold a card that captures it.")
            raise Impossible(say(problem, value=uncovered))
        players = self.rules.player_counts[0]
        return State(
            rules=self.rules,
            hands=(hand, *[(self.card,)] * (players - 1)),  # so that the round goes on
            taken=((),) * players,
            sweeps=(0,) * players,
            table=self.table.loose,
            builds=builds,
            stock=(),
            turn=0,
            dealer=players - 1,
        )

    def _with_card_for(self, value: int, hand: Cards, ask: Ask) -> Cards:
        """Ask whether the player keeps a card for a value, and add one to stand in for it."""
        fitting = (card for card in PACK if value in capture_values(card, self.rules))
        card = next((each for each in fitting if each not in (*self.seen, *hand)), None)
        text = N_("Does the player still hold a card that captures {value}?")
        question = yes_or_no(("holds", self.turn, value), text, value=value)
        return (*hand, card) if card and ask(question) else hand

    def _owns(self, build: Build, ask: Ask) -> bool:
        players = how_many_play(self.rules.player_counts)
        if build.owner != LAID_OUT:
            return (self.turn - build.owner) % ask(players) == 0
        most = self.rules.player_counts[-1]
        if self.turn and len(_possible_owners(build, most, self.told)) < most:
            seats, seat = _possible_owners(build, ask(players), self.told), self.turn % ask(players)
            if seat not in seats or seats == [seat]:
                return seat in seats
        text = N_("Does the player own the build of {build} ({cards})?")
        return bool(ask(yes_or_no(("owns", self.turn, build.cards), text, **_named(build))))


def _ruling(state: State, move: Move) -> Ruling:
    try:
        happened = state.play(move).events
    except IllegalMove as refusal:
        return Ruling(move, refusal.reason)
    if built := first_of(events.Built, happened):
        return Ruling(move, value=built.build.value, groups=built.build.groups)
    is_sweep, taken = bool(first_of(events.Swept, happened)), first_of(events.Captured, happened)
    if not (taken and taken.value):
        return Ruling(move, is_sweep=is_sweep)
    groups = sum((build.groups for build in taken.prize.builds), ())
    groups += split(taken.prize.loose, taken.value, state.rules) or ()
    return Ruling(move, value=taken.value, groups=groups, is_sweep=is_sweep)
