"""The fields by which the teacher says what is played at the tables."""

from collections.abc import Callable

from cardlab import bots
from cardlab.classroom.live import seating
from cardlab.classroom.live.room import Room
from cardlab.game import game_of
from cardlab.language import _
from cardlab.table.controls import Group, Input, choice, group


def table_choices(room: Room, is_short: bool = False) -> Group:
    """The short form has what friends at one table need."""
    choices = room.kept.choices
    rules = seating.rules_of(choices)

    def setting(name: str) -> Callable[[object], None]:
        def set_to(value: object) -> None:
            setattr(choices, name, value)
            room.keep()

        return set_to

    offered = [(title, name) for name, (title, _rules) in seating.rules_on_offer().items()]
    levels = [(title, level) for level, title in bots.levels_of(game_of(rules)).items()]
    lengths = [(_("One round"), False), (_("A whole game"), True)]
    sizes = [(_("As needed"), 0), *((str(each), each) for each in rules.player_counts)]
    size = choices.seats if choices.seats in rules.player_counts else 0
    same_deal = _("The same deal at every table")
    fields = [
        choice("rules", _("Rules"), offered, choices.rules, setting("rules")),
        choice("length", _("Length"), lengths, choices.is_match, setting("is_match")),
        choice("bots", _("In empty seats"), levels, choices.bots, setting("bots")),
        choice("seats", _("Fewest seats at a table"), sizes, size, setting("seats")),
        Input("same-deal", same_deal, "tick", choices.has_same_deal, setting("has_same_deal")),
    ]
    return group("choices", *fields[: 3 if is_short else None])
