"""The buttons that give a learner's seat to a bot, and back."""

from functools import partial

from cardlab.classroom.live.class_table import ClassTable
from cardlab.classroom.live.member import Member
from cardlab.language import N_, say
from cardlab.table.controls import Action


def stand_in_button(table: ClassTable, member: Member, where: str) -> Action:
    seat = table.seat_of(member)
    is_wanted = seat not in table.host.stand_ins
    label = N_("Let a bot play for {name}") if is_wanted else N_("Give {name} the seat back")
    run = partial(table.host.let_a_bot_play, seat, is_wanted)
    id = f"{where} {'bot' if is_wanted else 'back'} {member.number}"
    return Action(id, say(label, name=member.name), run)


def for_the_absent(table: ClassTable) -> list[Action]:
    stand_ins = table.host.stand_ins
    absent = (each for seat, each in table.people.items() if seat in stand_ins or not each.is_here)
    return [stand_in_button(table, member, "table") for member in absent]
