"""The controls that the projector and the teacher's own screen both have."""

from dataclasses import replace
from functools import partial

from cardlab.classroom.live.kept import WayName
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.way import words
from cardlab.language import N_, _, say
from cardlab.table.controls import Action, Group, Part, group
from cardlab.table.notes import lines

WAY_TITLES: dict[WayName, str] = {
    "together": N_("Together"),
    "own-pace": N_("Own pace"),
    "tables": N_("Tables"),
}


def steps(room: Room) -> Part | None:
    """Return what the clicker works. From a detour, either of its keys leads back to the step."""
    kept, home = room.kept, room.way_of_the_step
    if not room.together.material.has_steps:
        if kept.way != "together":
            return None
        label = _("Back to the tables") if room.tables.all else _("Seat everyone")
        seat = Action("seat", label, partial(room.switch, "tables"), styles=("button", "walk-next"))
        return group("steering", replace(seat, is_disabled=not len(room.members)))
    if kept.way in ("together", home):
        return room.together.projected.frame[1]
    label = say(N_("Back to step {number}"), number=kept.step + 1)
    styles = "button", "walk-next", "walk-back"
    return group("steering", Action("return", label, partial(room.switch, home), styles=styles))


def ways(room: Room) -> Group:
    """The clicker's third key presses the way after the present one."""
    names = [*WAY_TITLES]
    following = names[(names.index(room.kept.way) + 1) % len(names)]

    def button(way: WayName) -> Action:
        extra = ["is-on"] if way == room.kept.way else ["walk-way"] if way == following else []
        return Action(way, _(WAY_TITLES[way]), partial(room.switch, way), styles=("button", *extra))

    return group("ways", *map(button, names))


def pause(room: Room) -> Action:
    is_paused = room.kept.is_paused
    label = _("End the pause") if is_paused else _("Pause")
    styles = ("button", "is-on") if is_paused else ("button",)
    return Action("pause", label, partial(room.pause, not is_paused), styles=styles)


def alerts(room: Room) -> Group:
    """Return what cannot wait: a pause, a failure to save, and who wants their place back."""
    members = room.members

    def grant(browser: str) -> None:
        if member := members.claims.get(browser):
            member.changed()  # on the phone that loses it
        members.grant(browser)

    def claim(browser: str, name: str) -> Group:
        text = say(N_("{name} asks to come back in, from another phone or browser."), name=name)
        key = browser[:8]
        return group(
            f"claim {key}",
            words(f"claimant {key}", *lines("bare", text), styles=("claimant",)),
            Action(f"grant {key}", _("Let in"), partial(grant, browser), is_main=True),
            Action(f"refuse {key}", _("Refuse"), partial(members.claims.pop, browser, None)),
            styles=["claim"],
        )

    def grant_all(browsers: list[str]) -> None:
        for browser in browsers:
            grant(browser)

    claims = [claim(browser, each.name) for browser, each in members.claims.items()]
    everyone = Action("grant-all", _("Let them all in"), partial(grant_all, [*members.claims]))
    paused = _("Paused: every phone is covered.") if room.kept.is_paused else ""
    problems = words("problems", *lines("alert", paused, *room.problems))
    return group("alerts", problems, *claims[:3], everyone if claims[1:] else None)
