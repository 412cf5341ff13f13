"""The rules of a game are a value, with options and presets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self, TypeVar

from cardlab.cards import PACK, Cards
from cardlab.game.checks import check_number, check_size
from cardlab.language import N_

T = TypeVar("T")


class ConflictingRules(ValueError):
    """Some options cannot go together. `reason` is for learners, who never see their names."""

    def __init__(self, options: tuple[str, ...], reason: str, cure: str) -> None:
        super().__init__(options, reason, cure)
        self.options, self.reason, self._cure = options, reason, cure

    def __str__(self) -> str:
        return f"{self.reason} {self._cure}"


def asked(default: T, question: str, answers: Mapping[Any, str] | None = None) -> T:
    """Declare an option, with the question to put to a host and any fixed answers."""
    return field(default=default, metadata={"question": question, "answers": answers})


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """A variant is a value: a preset only names some fields that differ from the defaults."""

    game: ClassVar[str]
    title: ClassVar[str]  # of the game, the same in every language
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {"standard": {}}
    preset_titles: ClassVar[Mapping[str, str]] = {"standard": N_("Standard rules")}
    # A replay's words for a stage back, and for one on.
    stage_steps: ClassVar[tuple[str, str]] = N_("Back one trick"), N_("Next trick")
    prohibitions: ClassVar[tuple[str, ...]] = ("turn",)  # rules that every legal move has kept
    table_options: ClassVar[tuple[str, ...]] = ("target",)  # options that go with any preset

    target: int | None  # the total that ends the game; None is a game of one round

    @classmethod
    def named(cls, name: str, /, **options: Any) -> Self:
        """Return a preset, with any options changed.

        >>> from cardlab import casino
        >>> casino.Rules.named("royal", target=11).face_values
        True
        """
        if name not in list(cls.presets):
            raise ValueError(f"There are no rules called {name!r}. Use {', '.join(cls.presets)}.")
        known = [option.name for option in fields(cls)]
        for option in options.keys() - known:
            raise ValueError(f"There is no option {option!r}. Use {', '.join(known)}.")
        return cls(**{**cls.presets[name], **options})

    @classmethod
    def of(cls, rules: "Rules | str") -> Self:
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
                check_size(name, check_number(name, value, 0))

    @property
    @abstractmethod
    def player_counts(self) -> range: ...

    @property
    @abstractmethod
    def fewer_is_better(self) -> bool: ...

    @property
    def pack_count(self) -> int:
        return 1

    @property
    def pack(self) -> Cards:
        """Return all the cards that the game is played with."""
        return PACK * self.pack_count

    def check_players(self, players: int) -> None:
        check_number("players", players, self.player_counts[0], self.player_counts[-1])

    def as_preset(self, name: str) -> Self:
        """Return the preset, with this table's own choices."""
        return self.named(name, **{each: getattr(self, each) for each in self.table_options})

    @property
    def preset(self) -> str | None:
        """Return the preset that these rules are, but for the table's own choices."""
        return next((name for name in self.presets if self.as_preset(name) == self), None)

    def sides(self, players: int) -> int:
        """Return how many sides there are. Seat `n` plays for side `n % sides`."""
        return players

    def for_round(self, number: int) -> dict[str, int]:
        """Return what the game's `deal` must know about a later round."""
        return {}
