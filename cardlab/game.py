"""What both games share: rules as values, immutable states, their views, events and matches."""

import random
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Literal, Protocol, Self, TypeAlias, TypeVar

from cardlab.cards import Card, Cards, Seen, face_down, face_up, missing
from cardlab.checks import check_number, check_seat
from cardlab.language import N_, _, listed, number, say

Names: TypeAlias = Sequence[str]
Points: TypeAlias = Fraction | int
T = TypeVar("T")
ONLOOKER = -1  # the seat of someone who holds no cards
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
    def __str__(self) -> str:
        """Text that `play` reads back."""

    @property
    def label(self) -> str:
        """The move in a learner's words. It names no card that the move keeps face down."""


class Event(ABC):
    """Something that a move brought about."""

    is_routine: ClassVar[bool] = False  # whether a summary of several moves can leave it out
    explains_score: ClassVar[bool] = False  # whether the score sheet repeats it
    ends_stage: ClassVar[bool] = False  # a trick or a deal, by which a replay can step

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
        sides = zip(side_names(names, len(self.points)), self.points, strict=True)
        scores = (f"{side}: {number(score)}" for side, score in sides)
        return say(N_("The round is over, with these points. {scores}."), scores="; ".join(scores))


@dataclass(frozen=True)
class ScoreLine:
    """One source of points in a round, with a count and the points for each side."""

    title: str  # not yet translated
    paid: Literal["each", "most", "once"]
    worth: Points
    counts: Sequence[int]

    @property
    def points(self) -> tuple[Points, ...]:
        if self.paid != "most":
            return tuple(self.worth * count for count in self.counts)
        most = max(self.counts)
        alone = self.counts.count(most) == 1
        return tuple(self.worth * (alone and count == most) for count in self.counts)


class ConflictingRules(ValueError):
    """Options that cannot go together. `reason` is for learners, who never see their names."""

    def __init__(self, options: tuple[str, ...], reason: str, cure: str) -> None:
        super().__init__(options, reason, cure)
        self.options, self.reason, self._cure = options, reason, cure

    def __str__(self) -> str:
        return f"{self.reason} {self._cure}"


def asked(default: T, question: str, answers: Mapping[Any, str] | None = None) -> T:
    """An option of the rules, with the question to put to a host and any fixed answers."""
    return field(default=default, metadata={"question": question, "answers": answers})


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """A variant is a value: a preset only names some fields that differ from the defaults."""

    game: ClassVar[str]
    presets: ClassVar[Mapping[str, Mapping[str, Any]]]
    _title: ClassVar[str]  # of the game, the same in every language
    _stage_steps: ClassVar[tuple[str, str]]  # a replay's words for a stage back, and one on
    _titles: ClassVar[Mapping[str, str]]  # of the presets, not yet translated
    _of_the_table: ClassVar[tuple[str, ...]] = ("target",)  # options that go with any preset

    target: int | None  # the total that ends the game; None is a game of one round

    @classmethod
    def named(cls, name: str, /, **options: Any) -> Self:
        if name not in list(cls.presets):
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

    @property
    @abstractmethod
    def _player_counts(self) -> range: ...

    @property
    def _packs(self) -> int:
        return 1

    @abstractmethod
    def _check_players(self, players: int) -> None: ...

    def _as_preset(self, name: str) -> Self:
        """The preset, with this table's own choices."""
        return self.named(name, **{each: getattr(self, each) for each in self._of_the_table})

    @property
    def _preset(self) -> str | None:
        """The preset that these rules are, but for the table's own choices."""
        return next((name for name in self.presets if self._as_preset(name) == self), None)

    def _sides(self, players: int) -> int:
        """Seat `n` plays for side `n % sides`."""
        return players

    def _for_round(self, number: int) -> dict[str, int]:
        """What the game's `deal` must know about a later round."""
        return {}


@dataclass(frozen=True, kw_only=True, repr=False)
class View(ABC):
    """What one seat may know. With `seat` None, every card lies face up."""

    game: ClassVar[str]

    seat: int | None
    turn: int | None
    dealer: int
    rules: Rules
    hands: tuple[Seen, ...]
    history: tuple[Event, ...]
    events: tuple[Event, ...] = field(compare=False)  # the end of `history`: the last move's

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else face_up(self.hands[self.seat])

    def legal_moves(self) -> Iterable[Move]:
        """The moves of this seat, and none while it is someone else's turn."""
        return self._bare().legal_moves() if self.seat in (None, self.turn) else ()

    @abstractmethod
    def _bare(self) -> "State":
        """A state with no hidden cards at all, which can tell what this seat may do."""

    @abstractmethod
    def _in_sight(self) -> Cards:
        """The seat's own hand, the cards on the table, and those won face up."""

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

    rules: Rules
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

    def view(self, seat: int | None = None) -> View:
        """What `seat` may know; with no seat, all hands face up."""
        return self._view(seat if seat is None else check_seat("seat", seat, len(self.hands)))

    @abstractmethod
    def _view(self, seat: int | None) -> View:
        """The same, for an `ONLOOKER` too."""

    @abstractmethod
    def _score_lines(self) -> list[ScoreLine]:
        """Where the points of a finished round come from."""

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


def side_names(names: Names, sides: int) -> list[str]:
    return [listed(names[side::sides]) for side in range(sides)]


def first_of(kind: type[T], events: Iterable[Event]) -> T | None:
    return next((event for event in events if isinstance(event, kind)), None)


def seats_from(first: int, players: int) -> list[int]:
    """Every seat once, clockwise."""
    return [(first + step) % players for step in range(players)]


def next_dealer(state: State) -> int:
    return (state.dealer + 1) % len(state.hands)


def replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)


GAMES: dict[str, ModuleType] = {}  # by name; filled when the package is imported


def game_named(game: ModuleType | str) -> ModuleType:
    for name, module in GAMES.items():
        if game in (name, module):
            return module
    raise ValueError(f"There is no game {game!r}. Use {' or '.join(map(repr, GAMES))}.")


class Match:
    """Rounds to the end of a game. The move that ends a round also deals the next.

    >>> match = Match("casino", 2, seed=1)
    >>> while not match.winners:
    ...     match = match.play(next(iter(match.state.legal_moves())))
    >>> max(match.totals) >= 21
    True
    """

    def __init__(
        self,
        game: ModuleType | str,
        players: int,
        *,
        seed: int | None = None,
        rules: Rules | str = "standard",
    ) -> None:
        self._game, self._seed = game_named(game), seed
        self.rules: Rules = self._game.Rules._of(rules)
        self.rounds: tuple[State, ...] = ()  # the last state of each finished round
        self.state: State = self._game.deal(players, seed=seed, rules=self.rules)

    @property
    def totals(self) -> tuple[Points, ...]:
        """For each side, over the finished rounds."""
        scores = [end.points or () for end in self.rounds]
        sides = self.rules._sides(len(self.state.hands))
        return tuple(sum(points[side] for points in scores) for side in range(sides))

    @property
    def winners(self) -> list[int]:
        """The winning sides; empty while the game goes on."""
        return self._game.winners(self.totals, self.rules) if self.rounds else []

    def play(self, move: Move | str) -> Self:
        """Make a move in this match, and return the match. Raises `IllegalMove`."""
        if self.state.is_over:
            raise IllegalMove("turn", N_("The game is over, so nothing more can be played."))
        return self._reach(self.state.play(move))

    def _reach(self, state: State) -> Self:
        self.state = state
        if state.is_over:
            self.rounds += (state,)
            if not self.winners:
                self.state = self._deal_after(state)
        return self

    def _deal_after(self, end: State) -> State:
        players, number = len(end.hands), len(self.rounds) + 1
        state: State = self._game.deal(
            players,
            seed=None if self._seed is None else f"{self._seed}, round {number}",
            rules=self.rules,
            dealer=next_dealer(end),
            **self.rules._for_round(number),
        )
        return state

    def __repr__(self) -> str:
        moment = "over" if self.state.is_over else f"round {len(self.rounds) + 1}"
        return f"<{self.state.game} match: {moment}, totals {', '.join(map(number, self.totals))}>"

    def _repr_svg_(self) -> str:
        return self.state._repr_svg_()
