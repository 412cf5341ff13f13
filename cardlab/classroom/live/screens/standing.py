"""How a table stands, for the teacher's two screens."""

from cardlab.classroom.live.class_table import ClassTable
from cardlab.game import side_names
from cardlab.language import N_, _, say
from cardlab.table.notes import Note, Points, lines

MOST_ROUNDS = 3


def standing(table: ClassTable) -> list[Note]:
    """List the players by their seats, so that tables with one deal can be compared."""
    names, rounds = table.host.seats.names(), table.points[-MOST_ROUNDS:]
    numbers = range(len(table.points) - len(rounds) + 1, len(table.points) + 1)
    sides = side_names(names, len(rounds[0])) if rounds else names
    head = (_("Round"), *map(str, numbers)) if rounds else ()
    points = Points(
        head, tuple((name, *(each[at] for each in rounds)) for at, name in enumerate(sides))
    )
    return [points, *lines("hint", _waiting(table))]


def _waiting(table: ClassTable) -> str:
    host, people = table.host, table.people
    if not host.due or (host.state.is_over and not host.ready):
        return ""
    away = {seat for seat, member in people.items() if not member.is_here} - host.stand_ins
    names = host.seats.names()
    absence = _("away")
    due = [f"{names[seat]} ({absence})" if seat in away else names[seat] for seat in host.due]
    return say(N_("Waiting for {names}…"), names=due)
