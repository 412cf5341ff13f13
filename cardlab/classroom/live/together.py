"""Together: the projector's step is on every phone, and each learner answers on the cards."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardlab.classroom.live.kept import LONGEST_TRAIL, KeptRoom
from cardlab.classroom.live.material import Material
from cardlab.classroom.live.member import Member
from cardlab.classroom.live.members import Members
from cardlab.classroom.live.relay import Relay
from cardlab.classroom.live.way import Way, page, words
from cardlab.course import slides
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.small_round import SmallRound
from cardlab.language import N_, _, current, say, speaking
from cardlab.table.controls import Button, Group, Part, Value, Words
from cardlab.table.display import Display
from cardlab.table.live import votes
from cardlab.table.live.polling import Polling
from cardlab.table.live.voting import ask_for_a_vote
from cardlab.table.notes import Line, Status, Title
from cardlab.table.rounds.small import SmallRoundController
from cardlab.table.screen import Screen, Step
from cardlab.table.slides.walkthrough import Walkthrough


class Together(Way):
    """There is a walkthrough in each language, and each gets all the teacher's presses."""

    def __init__(self, kept: KeptRoom, members: Members, material: Material) -> None:
        self._kept, self._members, self.material, self._lead = kept, members, material, current()
        self._votes: dict[str, dict[Member, str]] = defaultdict(dict)  # by the question
        self._relays: dict[str, Relay] = {}
        self._walks: dict[str, Walkthrough] = {}
        self._read_votes()
        for language, steps in material.steps.items():
            with speaking(language):
                self._relays[language] = relay = Relay(Display(is_compact=True), lambda: None)
                self._walks[language] = Walkthrough(relay.display, steps, None, self._polling)
                self._walks[language].go(kept.step)
        trail, kept.trail = kept.trail if kept.language == self._lead else [], []
        kept.language, kept.step = self._lead, self._walks[self._lead].at
        for control, value in trail:
            self.press(control, value)

    @property
    def step(self) -> slides.Step:
        return self._walks[self._lead].step

    @property
    def projected(self) -> Screen:
        return self._relays[self._lead].display.screen

    @property
    def _poll(self) -> Polling | None:
        act = self._walks[self._lead].act
        return act if isinstance(act, Polling) else None

    def press(self, control: str, value: Value | None) -> Sequence[Step]:
        """Press a control of the projector, and return the animation that it starts there."""
        kept, poll, question = self._kept, self._poll, self._question(self._kept.step)
        for relay in self._relays.values():
            relay.display.press(control, value)
        if poll is not self._poll and poll and poll.has_told and question not in kept.told:
            kept.told.append(question)
        if kept.step != (at := self._walks[self._lead].at) or poll is not self._poll:
            kept.step, kept.trail = at, []
        elif len(kept.trail) < LONGEST_TRAIL:
            kept.trail.append((control, value if type(value) is int else 0))
        steps = {language: relay.take()[0] for language, relay in self._relays.items()}
        for member in self._members:
            is_watching = kept.way == "together" and not self.activity_of(member)
            member.changed(steps[member.language] if is_watching else ())
        return steps[self._lead]

    def leave(self) -> None:
        """Note what the class has seen, before other material takes this one's place."""
        if self._poll and self._poll.has_told:
            self._kept.told.append(self._question(self._kept.step))

    def turnout(self) -> str:
        if not (self._poll and len(self._members)):
            return ""
        text = N_("{count} of {total} have answered")
        count = say(text, count=len(self._cast), total=len(self._members))
        away = sum(not (each.is_here or each in self._cast) for each in self._members)
        absence = say(N_("{count} away"), count=away)
        return f"{count} ({absence})" if away else count

    def recount(self) -> None:
        """Count the votes of just those who are in the room now."""
        self._read_votes()
        self._show_votes()

    # A learner's phone.

    def activity_of(self, member: Member) -> str:
        if (self._poll and self._poll.is_open) or isinstance(self.step, SmallRound):
            return f"step {self._kept.step} of {self.material.name}"
        return ""

    def open(self, member: Member, display: Display) -> Callable[[], None] | None:
        step = self._walks[member.language].step
        if isinstance(step, SmallRound):
            SmallRoundController(step, display, member).restart()
        elif isinstance(step, Exercise):
            ask_for_a_vote(step, display, partial(self._vote, member, step))
        return None

    def on_phone(self, member: Member, display: Display | None) -> Screen:
        step, vote = self._walks[member.language].step, self._cast.get(member)
        if display and isinstance(step, Exercise) and vote:
            given = say(N_("Your answer: {answer}"), answer=votes.label_of(step, vote))
            status = Status(_("Wait for the others."), "shown", given)
            return replace(display.screen, status=status, spots=(), actions=(), tools=(), notes=())
        return display.screen if display else self._mirrored(member, step, vote)

    def about(self, member: Member) -> str:
        if not self._poll:
            return ""
        return _("has answered") if member in self._cast else _("no answer")

    def _mirrored(self, member: Member, step: slides.Step, vote: str | None) -> Screen:
        screen = self._relays[member.language].display.screen
        slide = screen.frame[0]
        if not self._kept.step:
            waiting = Title(_("You are in"), _("It begins soon. Keep this page open."))
            return page("notice", words("slide", waiting))
        if not screen.scene.pieces:
            has_words = isinstance(slide, Words) and slide.notes
            return page(
                "slides", slide if has_words else words("slide", Line(_("Look at the big screen.")))
            )
        frame = [self._own_result(step, vote)] if isinstance(step, Exercise) else []
        status = replace(screen.status, details="") if self._poll else screen.status  # of “You”
        if self._poll and status.tone != "shown":  # its praise or blame is not this learner's
            headings = {"wrong": _("A wrong answer"), "right": _("That was the answer")}
            status = replace(
                status, heading=headings.get(status.tone, _("Look at the big screen."))
            )
        aside = _only_to_look_at(screen.aside) if screen.aside and self._cast else None
        return Screen(
            screen.scene,
            screen.prompt,
            status,
            notes=screen.notes,
            sheet=screen.sheet,
            aside=aside,
            frame=frame,
        )

    def _own_result(self, exercise: Exercise, vote: str | None) -> Words:
        if not vote:
            return Words("own-result", (Status(_("No answer came from you.")),), ("status",))
        given = say(N_("Your answer: {answer}"), answer=votes.label_of(exercise, vote))
        status = Status(given)
        if self._poll and self._poll.is_answered:
            verdict = votes.verdict_on(exercise, vote)
            if verdict.is_right:
                status = Status(given, "right", _("Right!"))
            else:
                status = Status(given, "wrong", _("Not quite"), verdict.reason)
        return Words("own-result", (status,), ("status", status.tone))

    # Votes.

    @property
    def _cast(self) -> dict[Member, str]:
        return self._votes[self._question(self._kept.step)] if self._poll else {}

    def _question(self, at: int) -> str:
        """Count questions and not steps, which differ from one language to another."""
        steps = self.material.steps[self._lead][: at + 1]
        return f"{sum(isinstance(each, Exercise) for each in steps)} of {self.material.name}"

    def _polling(self, display: Display, exercise: Exercise, at: int) -> Polling:
        question = self._question(at)
        return Polling(
            display,
            exercise,
            self._votes[question].values(),
            self._members,
            question in self._kept.told,
        )

    def _vote(self, member: Member, exercise: Exercise, vote: str) -> None:
        if member in self._cast or not (self._poll and self._poll.is_open):
            return
        if self.material.counts(exercise):
            member.note(exercise.id, **votes.verdict_on(exercise, vote).change)
        self._cast[member] = member.kept.votes[self._question(self._kept.step)] = vote
        member.keep()
        if len(self._cast) == 1:
            self._show_votes()

    def _show_votes(self) -> None:
        for relay in self._relays.values():
            relay.display.attempt(relay.display.update_controls)

    def _read_votes(self) -> None:
        for at, step in enumerate(self.material.steps[self._lead]):
            if isinstance(step, Exercise):
                (cast := self._votes[question := self._question(at)]).clear()
                for member in self._members:
                    with suppress(KeyError, ValueError):  # none, or the lesson has been edited
                        votes.label_of(step, member.kept.votes[question])
                        cast[member] = member.kept.votes[question]


def _only_to_look_at(part: Part) -> Part:
    if isinstance(part, Group):
        return replace(part, parts=tuple(map(_only_to_look_at, part.parts)))
    if isinstance(part, Button):
        return Words(part.id, (Line(part.label, "bare"),), part.styles)
    return part
