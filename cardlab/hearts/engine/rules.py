"""These are the options of Hearts, and their presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from cardlab import game
from cardlab.game import asked
from cardlab.game.checks import check_number, exact_points
from cardlab.language import N_, say


@dataclass(frozen=True, kw_only=True)
class Rules(game.Rules):
    """These are the options of Hearts. The presets are `standard`, `classic` and `plain`.

    >>> Rules.named("plain") == Rules(packs=1, heart_points=1)
    True
    """

    packs: int = asked(2, N_("How many packs do you use?"), {2: N_("Two"), 1: N_("One")})
    heart_points: Fraction = asked(Fraction(1, 4), N_("What does a heart cost?"))
    queen_points: Fraction = asked(Fraction(13), N_("What does a Q♠ cost?"))
    moon_points: Fraction = asked(Fraction(26), N_("What is shooting the moon worth?"))
    target: int | None = asked(100, N_("At what score does the game end? (Empty for one round.)"))
    even_hands: bool = asked(False, N_("Must everyone be dealt an even number of cards?"))
    passing: bool = asked(True, N_("Do you pass three cards before playing?"))
    club_opens: bool = asked(True, N_("Must the round open with the 2♣?"))
    kitty_exchange: bool = asked(True, N_("Does the winner of the first trick take the kitty?"))

    game: ClassVar[str] = "hearts"
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "classic": {"heart_points": 1, "moon_points": 52},
        "plain": {"packs": 1, "heart_points": 1},
    }
    title: ClassVar[str] = "Hearts"
    prohibitions: ClassVar[tuple[str, ...]] = "turn", "follow-suit"
    preset_titles: ClassVar[Mapping[str, str]] = {
        "standard": N_("Standard: two packs, ¼ point a heart"),
        "classic": N_("Classic: 1 point a heart, as in most books"),
        "plain": N_("Plain: one pack, so nothing cancels"),
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        check_number("packs", self.packs, 1, 2)
        for name in ("heart_points", "queen_points", "moon_points"):
            object.__setattr__(self, name, exact_points(name, getattr(self, name)))

    @property
    def fewer_is_better(self) -> bool:
        return True

    @property
    def pack_count(self) -> int:
        return self.packs

    @property
    def player_counts(self) -> range:
        return range(3, 6) if self.packs == 1 else range(6, 11)

    def check_players(self, players: int) -> None:
        if type(players) is not int or players not in self.player_counts:
            one = N_("With one pack, Hearts is for 3 to 5 players, not {players}.")
            two = N_(
                "Hearts is for 6 to 10 players, not {players}. The plain rules are for 3 to 5."
            )
            raise ValueError(say(one if self.packs == 1 else two, players=repr(players)))

    def hand_size(self, players: int) -> int:
        each = len(self.pack) // players
        return each - each % 2 if self.even_hands else each

    def pass_offset_in(self, round_number: int, players: int) -> int:
        """Return how many seats to the left the passed cards go."""
        left, right, across, nowhere = 1, players - 1, players // 2, 0
        return (left, right, across, nowhere)[(round_number - 1) % 4] if self.passing else nowhere

    def for_round(self, number: int) -> dict[str, int]:
        return {"round_number": number}
