"""The options of Hearts, and their presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from cardlab import game


@dataclass(frozen=True, kw_only=True)
class Rules(game.Rules):
    packs: int = 2
    heart_points: Fraction = Fraction(1, 4)
    queen_points: Fraction = Fraction(13)
    moon_points: Fraction = Fraction(26)
    target: int | None = 100
    even_hands: bool = False
    passing: bool = True
    club_opens: bool = True
    kitty_exchange: bool = True

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "classic": {"heart_points": 1, "moon_points": 52},
        "plain": {"packs": 1, "heart_points": 1},
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        game.check_number("packs", self.packs, 1, 2)
        for name in ("heart_points", "queen_points", "moon_points"):
            object.__setattr__(self, name, _exact(name, getattr(self, name)))

    @property
    def _player_counts(self) -> range:
        return range(3, 6) if self.packs == 1 else range(6, 11)


def _exact(name: str, value: object) -> Fraction:
    try:
        if (exact := Fraction(str(value))) >= 0:
            return exact
    except (ValueError, ZeroDivisionError):
        pass
    raise ValueError(f"{name} must be a number from 0 up, not {value!r}.")
