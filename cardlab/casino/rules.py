"""The options of Casino, and their presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from cardlab import game

FACE_CAPTURES = {"any": (1, 2, 3), "one": (1,), "one-or-three": (1, 3)}
_NORDIC = {"building": False, "face_values": True, "hand_values": True, "most_cards": 1}


@dataclass(frozen=True, kw_only=True)
class Rules(game.Rules):
    building: bool = True
    face_values: bool = False
    face_capture: str = "any"
    high_aces: bool = False
    hand_values: bool = False
    five_of_spades: bool = False
    must_capture: bool = False
    lowest_wins: bool = False
    owner_may_trail: bool = False
    partners: bool = False
    each_spade: bool = False
    most_cards: int = 3
    most_spades: int = 1
    sweep: int = 1
    last_capture: int = 1
    target: int | None = 21

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "classic": {"face_capture": "one", "last_capture": 0},
        "royal": {"face_values": True, "high_aces": True},
        "nordic": _NORDIC,
        "swedish": {**_NORDIC, "most_spades": 2},
        "reverse": {"building": False, "must_capture": True, "lowest_wins": True},
        "spade": {"each_spade": True, "most_spades": 0},
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.face_capture not in list(FACE_CAPTURES):
            allowed = ", ".join(FACE_CAPTURES)
            raise ValueError(f"face_capture must be one of {allowed}, not {self.face_capture!r}.")
        if self.must_capture and self.building:
            raise ValueError("must_capture needs building=False: a build would dodge the capture.")
        if self.must_capture and self.face_capture != "any":
            raise ValueError("must_capture needs face_capture='any': a card takes all that it can.")

    @property
    def _player_counts(self) -> range:
        return range(4 if self.partners else 2, 5)
