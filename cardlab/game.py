"""What both games share: rules as values, immutable states, their views, events and refusals."""

import random
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self, TypeAlias, TypeVar

from cardlab.cards import (
    PACK,
    Card,
    Cards,
    CardsLike,
    Seen,
    face_down,
    face_up,
    missing,
    read_cards,
    shuffled,
)
from cardlab.language import N_, _, listed, number, say

Names: TypeAlias = Sequence[str]
Points: TypeAlias = Fraction | int
T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


class IllegalMove(ValueError):
    """A refused move. `rule` is the id of the rule that it breaks, and `reason` says how."""

    def __init__(self, rule: str, template: str, **facts: object) -> None:
        super().__init__(rule, template)
        self.rule = rule
        self._template = template
        self._facts = facts

    @property
    def reason(self) -> str:
        return say(self._template, **self._facts)

    def __str__(self) -> str:
        return self.reason

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the caller's line and the reason, without the engine's frames."""
        frames = traceback.extract_tb(self.__traceback__)
        own = [each for each in frames if Path(__file__).parent not in Path(each.filename).parents]
        place = [f"Line {each.lineno}: {each.line}" for each in own[-1:]]
        return [*place, f"IllegalMove ({self.rule}): {self.reason}"]


def require_held(cards: Iterable[Card], hand: Cards) -> None:
    if absent := missing(cards, hand):
        raise IllegalMove("turn", N_("You do not hold the {cards}."), cards=absent)


class Move(Protocol):
    """`str(move)` is text that `play` reads back; `label` is the same for people."""

    @property
    def label(self) -> str: ...


class Event(ABC):
    """Something that a move brought about."""

    is_routine: ClassVar[bool] = False  # whether a summary of several moves can leave it out

    @abstractmethod
    def tell(self, names: Names) -> str:
        """A sentence in the past tense, so that it suits "You" as well as any name."""

    def seen_by(self, seat: int) -> "Event | None":
        """As much of the event as that seat witnesses."""
        return self


@dataclass(frozen=True)
class RoundEnded(Event):
    points: tuple[Points, ...]

    def tell(self, names: Names) -> str:
        sides = len(self.points)
        scores = (
            f"{listed(names[side::sides])}: {number(score)}"
            for side, score in enumerate(self.points)
        )
        return say(N_("The round is over, with these points. {scores}."), scores="; ".join(scores))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A variant is a value: a preset only names some fields that differ from the defaults."""

    presets: ClassVar[Mapping[str, Mapping[str, Any]]]

    @classmethod
    def named(cls, name: str, /, **options: Any) -> Self:
        if name not in cls.presets:
            raise ValueError(f"There are no rules called {name!r}. Use {', '.join(cls.presets)}.")
        known = [option.name for option in fields(cls)]
        for option in options.keys() - known:
            raise ValueError(f"There is no option {option!r}. Use {', '.join(known)}.")
        return cls(**{**cls.presets[name], **options})

    @classmethod
    def _of(cls, rules: "Rules | str") -> Self:
        if isinstance(rules, str):
            return cls.named(rules)
        if not isinstance(rules, cls):
            raise ValueError(f"rules must be this game's Rules or a preset's name, not {rules!r}.")
        return rules

    def __post_init__(self) -> None:
        for option in fields(self):
            name, value = option.name, getattr(self, option.name)
            if option.type is bool and not isinstance(value, bool):
                raise ValueError(f"{name} must be True or False, not {value!r}.")
            if option.type is int or (option.type == int | None and value is not None):
                check_number(name, value, 0)


@dataclass(frozen=True, kw_only=True, repr=False)
class View(ABC):
    """What one seat may know. With `seat` None, every card lies face up."""

    game: ClassVar[str]

    seat: int | None
    turn: int | None
    dealer: int
    hands: tuple[Seen, ...]
    history: tuple[Event, ...]
    events: tuple[Event, ...] = field(compare=False)  # the end of `history`: the last move's

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else face_up(self.hands[self.seat])

    @abstractmethod
    def sample(self, rng: random.Random) -> "State":
        """A state that agrees with this view, with the hidden cards dealt at random."""

    def _repr_svg_(self) -> str:
        from cardlab import draw

        return draw.picture(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class State(ABC):
    """A moment in a round. Two states are equal if play from them is the same."""

    game: ClassVar[str]

    hands: tuple[Cards, ...]
    taken: tuple[Cards, ...]
    turn: int | None
    dealer: int
    events: tuple[Event, ...] = field(default=(), compare=False)
    move: Move | None = field(default=None, compare=False)
    previous: Self | None = field(default=None, compare=False)
    _memo: Any = field(default=None, compare=False, init=False)  # a game's own cache; not copied

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    @abstractmethod
    def points(self) -> tuple[Points, ...] | None:
        """This round's points for each side, once it is over."""

    @abstractmethod
    def legal_moves(self) -> Iterable[Move]:
        """Each distinct move once. Lazy where there can be many."""

    @abstractmethod
    def view(self, seat: int | None = None) -> View:
        """What `seat` may know; with no seat, all hands face up."""

    @abstractmethod
    def _after(self, move: object, seat: int) -> Self:
        """Check a move by `seat`, and make it."""

    def play(self, move: Move | str) -> Self:
        """The state after a move or its text. Raises `IllegalMove`."""
        if self.turn is None:
            raise IllegalMove("turn", N_("The round is over, so nothing more can be played."))
        return self._after(move, self.turn)

    def since(self, earlier: "State | None" = None) -> list[Self]:
        """The states that lead from `earlier` to this one, which is the last of them."""
        states: list[Self] = []
        state: Self | None = self
        while state is not None and state is not earlier:
            states.append(state)
            state = state.previous
        return states[::-1]

    def _with(self, *events: Event, **changes: object) -> Self:
        """A copy with more events and other values. Five times as quick as `replace`."""
        state, values = _new(type(self)), self.__dict__.copy()
        values |= changes
        if events:
            values["events"] += events
        values["_memo"] = None
        _set(state, "__dict__", values)
        return state

    def _known_to(self, seat: int | None) -> dict[str, Any]:
        """The fields that the views of all games have."""
        if seat is not None:
            check_seat("seat", seat, len(self.hands))

        def witnessed(events: Iterable[Event]) -> tuple[Event, ...]:
            seen = (event if seat is None else event.seen_by(seat) for event in events)
            return tuple(event for event in seen if event)

        return {
            "seat": seat,
            "turn": self.turn,
            "dealer": self.dealer,
            "hands": tuple(
                hand if seat in (None, holder) else face_down(hand)
                for holder, hand in enumerate(self.hands)
            ),
            "history": witnessed(event for state in self.since() for event in state.events),
            "events": witnessed(self.events),
        }

    def __repr__(self) -> str:
        moment = "round over" if self.turn is None else f"seat {self.turn} to move"
        return f"<{self.game}: {len(self.hands)} players, {moment}>"

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def default_names(players: int, you: int | None = None) -> Names:
    return [
        _("You") if seat == you else say(N_("Player {number}"), number=seat + 1)
        for seat in range(players)
    ]


def first_of(kind: type[T], events: Iterable[Event]) -> T | None:
    return next((event for event in events if isinstance(event, kind)), None)


def seats_from(first: int, players: int) -> list[int]:
    """Every seat once, clockwise."""
    return [(first + step) % players for step in range(players)]


def replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)


def check_number(name: str, value: object, low: int, high: int | None = None) -> int:
    if type(value) is not int or value < low or (high is not None and value > high):
        limits = f"from {low} up" if high is None else f"from {low} to {high}"
        raise ValueError(f"{name} must be a whole number {limits}, not {value!r}.")
    return value


def check_seat(name: str, seat: object, players: int) -> int:
    return check_number(name, seat, 0, players - 1)


def check_copies(piles: Iterable[Cards], packs: int) -> None:
    if extra := missing((card for pile in piles for card in pile), PACK * packs):
        one = N_("The {card} is there more than once, and the game has one pack.")
        two = N_("The {card} is there more than twice, and the game has two packs.")
        raise ValueError(say(one if packs == 1 else two, card=extra[0]))


def read_piles(name: str, piles: Iterable[CardsLike] | None, players: int = 0) -> tuple[Cards, ...]:
    """One pile of cards for each seat."""
    if isinstance(piles, str):
        raise ValueError(f'{name} must be a list with an entry for each seat, like ["2C", "KD"].')
    read = ((),) * players if piles is None else tuple(map(read_cards, piles))
    if players and len(read) != players:
        raise ValueError(f"{name} must have {players} entries, one for each seat, not {len(read)}.")
    return read


def prepare_deal(
    players: int, packs: int, seed: int | None, dealer: int | None, deck: CardsLike | None
) -> tuple[Cards, int]:
    """The deck and the dealer, each drawn from the seed unless given."""
    rng = random.Random(seed)
    cards = shuffled(PACK * packs, rng) if deck is None else read_cards(deck)
    check_copies([cards], packs)
    if absent := missing(PACK * packs, cards):
        raise ValueError(f"deck must have {52 * packs} cards. It lacks {listed(absent)}.")
    if dealer is None:
        return cards, int(rng.random() * players)
    return cards, check_seat("dealer", dealer, players)
