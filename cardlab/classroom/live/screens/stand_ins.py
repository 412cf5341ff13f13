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


def for_the_absent(table: ClassTable, are_awaited: bool = False) -> list[Action]:
    host = table.host
    absent = {seat for seat, each in table.people.items() if not each.is_here} | host.stand_ins
    seats = (absent & {*host.due}) - host.stand_ins if are_awaited else absent
    return [stand_in_button(table, table.people[seat], "table") for seat in sorted(seats)]
