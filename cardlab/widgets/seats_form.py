"""The part of the form that says who plays."""

from ipywidgets import HTML, Box, Dropdown, Text

from cardlab import bots
from cardlab.game import Rules
from cardlab.language import N_, _, say
from cardlab.widgets.kit import Kit
from cardlab.widgets.panel import text_to_html
from cardlab.widgets.seats import Guest, Level, Seats, usual_names

_PERSON = "person"  # a drop-down takes None to mean that nothing is chosen


class SeatsForm:
    def __init__(self, kit: Kit, seats: Seats, rules: Rules, learner: str) -> None:
        self._kit, self._learner = kit, learner
        self._count = kit.field(
            Dropdown, self._lay_out, _("How many play?"), options=[len(seats.levels)]
        )
        self._names: list[Text] = []
        self._levels: list[Dropdown] = []
        for name, level in zip(seats.given_names, seats.levels, strict=True):
            self._add_seat(name, level)
        self._rows = kit.make(Box, "cardlab-seats")
        self._advice = kit.make(HTML, "cardlab-advice")
        children = kit.heading(_("Players")), self._count, self._rows, self._advice
        self.box = kit.make(Box, "cardlab-section", children=children)
        self.suit(rules)

    def suit(self, rules: Rules) -> None:
        """Offer the numbers of players that these rules allow."""
        self._rules, counts, before = rules, tuple(rules.player_counts), self._count.value
        if counts != self._count.options:
            self._count.options = counts
            self._count.value = min(counts, key=lambda count: abs(count - before))
        self._lay_out()

    def read(self) -> Seats:
        return Seats(*self._typed())

    def _typed(self) -> tuple[tuple[str, ...], tuple[Level, ...]]:
        count = self._count.value
        levels = (None if each.value == _PERSON else each.value for each in self._levels[:count])
        return tuple(name.value for name in self._names[:count]), tuple(levels)

    def _add_seat(self, name: str = "", level: Level = "beginner") -> None:
        number = len(self._names) + 1
        kinds: list[tuple[str, Level]] = [(_("Person"), _PERSON)]
        kinds += [(_(title), each) for each, title in bots.TITLES.items()]
        if isinstance(level, Guest):
            kinds.append((_("Your own bot"), level))
        asks_name = say(N_("Name in seat {number}"), number=number)
        asks_kind = say(N_("Who plays seat {number}"), number=number)
        self._names.append(self._kit.field(Text, self._lay_out, asks_name, value=name))
        self._levels.append(
            self._kit.field(
                Dropdown, self._lay_out, asks_kind, options=kinds, value=level or _PERSON
            )
        )

    def _lay_out(self) -> None:
        count = self._count.value
        while len(self._names) < count:
            self._add_seat()
        pairs = zip(self._names[:count], self._levels, strict=False)
        self._rows.children = tuple(field for pair in pairs for field in pair)
        usual = usual_names(*self._typed(), self._learner)
        for field, name in zip(self._names, usual, strict=False):
            field.placeholder = name
        advice = [_("Seats go clockwise. People share this screen.")]
        if self._rules.sides(count) < count:
            advice.append(_("Partners need four players: seats 1 and 3 play against 2 and 4."))
        for name, title in self._rules.preset_titles.items():
            if (counts := self._rules.as_preset(name).player_counts) != self._rules.player_counts:
                text = N_("For {fewest} to {most} players, start from “{title}”.")
                advice.append(say(text, fewest=counts[0], most=counts[-1], title=_(title)))
                break
        self._advice.value = text_to_html(" ".join(advice))
