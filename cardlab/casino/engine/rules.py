"""These are the options of Casino, and their presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from cardlab import game
from cardlab.game import ConflictingRules, asked
from cardlab.language import N_, _, say

FACE_CAPTURES = {"any": (1, 2, 3), "one": (1,), "one-or-three": (1, 3)}
_NORDIC = {"building": False, "face_values": True, "hand_values": True, "most_cards": 1}


@dataclass(frozen=True, kw_only=True)
class Rules(game.Rules):
    """These are the options of Casino. `Rules.named` gives a preset, such as `royal`.

    >>> Rules.named("royal") == Rules(face_values=True, high_aces=True)
    True
    """

    building: bool = asked(True, N_("May you build?"))
    face_values: bool = asked(False, N_("Do J, Q and K count 11, 12 and 13?"))
    face_capture: str = asked(
        "any",
        N_("With no number, how many kings may a king take?"),
        {"any": N_("Any"), "one": N_("One"), "one-or-three": N_("1 or 3")},
    )
    high_aces: bool = asked(False, N_("May an ace count 14 as well as 1?"))
    hand_values: bool = asked(False, N_("Do an ace, the 2♠ and the 10♦ capture 14, 15 and 16?"))
    five_of_spades: bool = asked(False, N_("May the 5♠ take the whole table?"))
    must_capture: bool = asked(False, N_("Must a card capture all that it can?"))
    lowest_wins: bool = asked(False, N_("Does the lowest score win?"))
    owner_may_trail: bool = asked(False, N_("May you trail while you own a build?"))
    partners: bool = asked(False, N_("Do four play as two pairs of partners?"))
    each_spade: bool = asked(False, N_("Does every spade score, and the J♠ double?"))
    most_cards: int = asked(3, N_("What do the most cards score?"))
    most_spades: int = asked(1, N_("What do the most spades score?"))
    sweep: int = asked(1, N_("What does a sweep score?"))
    last_capture: int = asked(1, N_("What does the last capture score?"))
    target: int | None = asked(21, N_("At what score does the game end? (Empty for one round.)"))

    game: ClassVar[str] = "casino"
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "classic": {"face_capture": "one", "last_capture": 0},
        "royal": {"face_values": True, "high_aces": True},
        "nordic": _NORDIC,
        "swedish": {**_NORDIC, "most_spades": 2},
        "reverse": {"building": False, "must_capture": True, "lowest_wins": True},
        "spade": {"each_spade": True, "most_spades": 0},
    }
    table_options: ClassVar[tuple[str, ...]] = ("target", "partners")
    title: ClassVar[str] = "Casino"
    prohibitions: ClassVar[tuple[str, ...]] = "turn", "hold-the-card", "no-trailing"
    stage_steps: ClassVar[tuple[str, str]] = N_("Back one deal"), N_("Next deal")
    preset_titles: ClassVar[Mapping[str, str]] = {
        "standard": N_("Standard: building, and face cards only pair"),
        "classic": N_("Classic: as in most English books"),
        "royal": N_("Royal: face cards have numbers"),
        "nordic": N_("Nordic: no building, and captures up to 16"),
        "swedish": N_("Swedish: Nordic, with 2 for the most spades"),
        "reverse": N_("Reverse: avoid points"),
        "spade": N_("Spade: every spade scores"),
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.face_capture not in list(FACE_CAPTURES):
            allowed = ", ".join(FACE_CAPTURES)
            raise ValueError(f"face_capture must be one of {allowed}, not {self.face_capture!r}.")
        if self.must_capture and self.building:
            reason = _("Where you must capture there is no building, as a build would dodge it.")
            cure = "must_capture needs building=False."
            raise ConflictingRules(("must_capture", "building"), reason, cure)
        if self.must_capture and self.face_capture != "any":
            reason = _("Where you must capture all, a face card takes any number of matches.")
            cure = "must_capture needs face_capture='any'."
            raise ConflictingRules(("must_capture", "face_capture"), reason, cure)

    @property
    def fewer_is_better(self) -> bool:
        return self.lowest_wins

    @property
    def player_counts(self) -> range:
        return range(4 if self.partners else 2, 5)

    def check_players(self, players: int) -> None:
        if type(players) is not int or players not in self.player_counts:
            alone = N_("Casino is for 2 to 4 players, not {players}.")
            partners = N_("Partners need 4 players, not {players}.")
            raise ValueError(say(partners if self.partners else alone, players=repr(players)))

    def sides(self, players: int) -> int:
        return 2 if self.partners else players
