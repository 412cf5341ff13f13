"""The part of the form that says who plays."""

from collections.abc import Iterator
from functools import partial

from cardlab import bots
from cardlab.game import Rules, game_of
from cardlab.language import N_, _, say
from cardlab.table.controls import Group, Input, choice, group, heading
from cardlab.table.forms import advice
from cardlab.table.rounds.seats import Guest, Level, Seats, usual_names


class SeatsForm:
    """Seats that fewer players leave out keep their answers, for a way back."""

    def __init__(self, seats: Seats, rules: Rules, learner: str) -> None:
        self._learner, self._count = learner, len(seats.levels)
        self._names, self._levels = (
            dict(enumerate(seats.given_names)),
            dict(enumerate(seats.levels)),
        )
        self._guests = {
            seat: each for seat, each in self._levels.items() if isinstance(each, Guest)
        }
        self._offered = bots.levels_of(game_of(rules))
        self.suit(rules)

    def suit(self, rules: Rules) -> None:
        """Offer the numbers of players that these rules allow."""
        self._rules = rules
        self._count = min(rules.player_counts, key=lambda count: abs(count - self._count))

    def read(self) -> Seats:
        return Seats(*self._typed())

    def parts(self, is_folded: bool) -> Group:
        counts = [(str(count), count) for count in self._rules.player_counts]
        return group(
            "players",
            heading("players-heading", _("Players")),
            choice("count", _("How many play?"), counts, self._count, self._choose_count),
            None if is_folded else group("seats", *self._seat_fields()),
            advice(" ".join(self._advice(is_folded))),
            styles=["section"],
        )

    def _choose_count(self, count: int) -> None:
        self._count = count

    def _typed(self) -> tuple[tuple[str, ...], tuple[Level, ...]]:
        seats = range(self._count)
        names = tuple(self._names.get(seat, "") for seat in seats)
        return names, tuple(self._levels.get(seat, "beginner") for seat in seats)

    def _seat_fields(self) -> Iterator[Input]:
        names, levels = self._typed()
        for seat, usual in enumerate(usual_names(names, levels, self._learner)):
            label = say(N_("Name in seat {number}"), number=seat + 1)
            type_name = partial(self._names.__setitem__, seat)
            yield Input(f"name {seat}", label, "text", names[seat], type_name, placeholder=usual)
            kinds: list[tuple[str, Level]] = [(_("Person"), None)]
            kinds += [(title, level) for level, title in self._offered.items()]
            if seat in self._guests:
                kinds.append((_("Your own bot"), self._guests[seat]))
            elif (level := levels[seat]) not in (None, *self._offered):  # it plays as a weaker one
                kinds.append((_(bots.TITLES[str(level)]), level))
            label = say(N_("Who plays seat {number}"), number=seat + 1)
            choose = partial(self._levels.__setitem__, seat)
            yield choice(f"player {seat}", label, kinds, levels[seat], choose, key=_key_of)

    def _advice(self, is_folded: bool) -> Iterator[str]:
        rules = self._rules
        if not is_folded:
            yield _("Seats go clockwise. People share this screen.")
        if rules.sides(self._count) < self._count:
            yield _("Partners need four players: seats 1 and 3 play against 2 and 4.")
        for name, title in rules.preset_titles.items():
            if (counts := rules.as_preset(name).player_counts) != rules.player_counts:
                text = N_("For {fewest} to {most} players, start from “{title}”.")
                yield say(text, fewest=counts[0], most=counts[-1], title=_(title))
                return


def _key_of(level: Level) -> str:
    return "guest" if isinstance(level, Guest) else level or "person"
