"""What every activity with cards to play shares: a state, a choice, and moves played out."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import Self

from cardlab import draw
from cardlab.cards import Card
from cardlab.course.rulebook import rulebook
from cardlab.course.score_sheet import ScoreSheet
from cardlab.draw.scene import Beat, Look, Scene, Spot
from cardlab.game import Event, IllegalMove, Move, State, View, game_of
from cardlab.language import _
from cardlab.table.activity import Activity
from cardlab.table.choosers import Chooser, Offer
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Markdown, Note, Status
from cardlab.table.screen import Screen, Step


@dataclass
class Situation:
    """All that a click can change. A controller with more to remember extends it."""

    state: State
    look: Look
    chooser: Chooser = field(default_factory=Chooser)
    status: Status = field(default_factory=Status)
    waiting: State | None = None  # where play goes on once a finished trick has been seen
    refusal: IllegalMove | None = None
    rule_on_show: str = ""

    def copy(self) -> Self:
        return replace(self, chooser=self.chooser.copy())


@dataclass(frozen=True)
class Choices:
    """The part of a screen that changes as cards are chosen."""

    status: Status
    actions: list[Action]
    caption: str
    rule: str  # the id of the rule that is in the way, if one is


def last_trick_in(events: Iterable[Event]) -> Event | None:
    return next((event for event in reversed([*events]) if event.ends_trick), None)


class Controller(Activity):
    """Nothing is shown until `restart` is called."""

    def __init__(self, display: Display, now: Situation) -> None:
        self.display, self.now = display, now
        self.start, self.look = now.state, now.look
        self._laid_out: tuple[Look, Scene] | None = None

    @property
    def state(self) -> State:
        return self.now.state

    @property
    def look(self) -> Look:
        return self.now.look

    @look.setter
    def look(self, look: Look) -> None:
        self.now.look = replace(look, compact=self.display.is_compact)

    def last_turn(self, seats: list[int]) -> State | None:
        earlier = [self.start, *self.state.since(self.start)][:-1]
        return next((state for state in reversed(earlier) if state.turn in seats), None)

    # What each kind of controller decides.

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def view(self, state: State) -> View: ...

    def accept(self, move: Move, state: State) -> None:
        """Go on after the learner's move, which is legal and leads to `state`."""
        self.advance(state)

    def conclude(self) -> None:
        """Set the status and the chooser, now that play has stopped."""
        if self.state.turn == self.look.seat:
            choosers = game_of(self.state).choosers()
            self.now.chooser = choosers.chooser_for(self.state, self.look.aids)

    def actions(self) -> list[Action]:
        return []

    def tools(self) -> list[Action]:
        return [Action("restart", _("Start again"), self.restart)]

    def notes(self) -> list[Note]:
        return []

    def marked(self) -> frozenset[Card]:
        return frozenset()

    def comment(self, state: State) -> str:
        return ""

    def sheet(self) -> ScoreSheet | None:
        return None

    def beats_to(self, state: State, before: View, after: View, look: Look) -> list[Beat]:
        return draw.storyboard(before, after, look)

    def paced(self, steps: list[Step]) -> list[Step]:
        return steps

    def tell(self, events: Iterable[Event]) -> str:
        return " ".join(event.tell(self.look.names) for event in events)

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        """Say why not. `answer` is what was tried, as progress stores it."""
        self.now.status, self.now.refusal = Status(refusal.reason, "wrong", heading), refusal

    # Moving from one state to another.

    def restart(self) -> None:
        self.jump(self.start)

    def refresh(self) -> None:
        self.display.show(self)

    def jump(self, state: State, through: Iterable[State] = ()) -> None:
        """Go straight to `state`, and tell what happened in the states on the way."""
        self._enter(state, through)
        self.conclude()
        screen = self.screen()
        self.display.show(self, screen, [Step(Beat(screen.scene, 0.25), screen.status)])

    def advance(self, end: State) -> None:
        """Play out the moves up to `end`. A finished trick waits until it has been seen."""
        states = end.since(self.state)
        ends = (count for count, each in enumerate(states, 1) if last_trick_in(each.events))
        states = states[: next(ends, None)]
        look = replace(self.look, trick="current")
        steps: list[Step] = []
        views = [self.view(state) for state in (self.state, *states)]
        for state, (before, after) in zip(states, pairwise(views), strict=True):
            for beat in self.beats_to(state, before, after, look):
                told = self.tell(after.events[: beat.events])
                steps.append(Step(beat, Status(told, details=self.comment(state))))
        self._enter(states[-1] if states else end, states)
        if self.state is end:
            self.conclude()
        else:
            self.now.waiting = end
        # The last beat is the scene of the new state, which the screen need not lay out again.
        self._laid_out = (look, steps[-1].beat.scene) if steps and look.focus == "table" else None
        try:
            screen, steps = self.screen(), self.paced(steps)
        finally:
            self._laid_out = None
        if self.look.seat != look.seat:  # the table turns to the next person
            steps += [Step(Beat(screen.scene, 0.4), screen.status)]
        self.display.show(self, screen, steps)

    def play(self, move: Move) -> bool:
        """Make the learner's move, and return whether it was allowed."""
        try:
            state = self.state.play(move)
        except IllegalMove as refusal:
            self.refuse(refusal, _("Not allowed"), str(move))
            self.refresh()
            return False
        self.display.set_off(partial(self._first_scene, state))
        self.accept(move, state)
        return True

    def click(self, spot: Spot) -> None:
        self.now.refusal, self.now.rule_on_show = None, ""
        move = self.now.chooser.click(spot)
        if move is None:
            self.now.status = Status()
            self.refresh()
        elif not self.play(move):
            self.display.shake(spot.key)

    def checkpoint(self) -> Callable[[], None]:
        return partial(self.return_to, self.now.copy())

    def return_to(self, earlier: Situation) -> None:
        self.now = earlier.copy()

    def _enter(self, state: State, through: Iterable[State] = ()) -> None:
        now = self.now
        now.state, now.chooser, now.waiting = state, Chooser(), None
        now.refusal, now.rule_on_show = None, ""
        self.look = replace(self.look, trick="current")
        # Plain plays can be read off the table, so only the last one is told.
        earlier = [
            self.tell(event for event in self.view(each).events if not event.is_routine)
            for each in through
            if each is not state
        ]
        lines = filter(None, [*earlier, self.tell(self.view(state).events)])
        now.status = Status("\n".join(lines), details=self.comment(state))

    def _first_scene(self, state: State) -> Scene:
        look = replace(self.look, trick="current")
        return draw.storyboard(self.view(self.state), self.view(state), look)[0].scene

    # The screen.

    def screen(self) -> Screen:
        now, view, choices = self.now, self.view(self.state), self.choices()
        chosen = frozenset(now.chooser.chosen)
        look = replace(self.look, chosen=chosen, marked=self.marked(), caption=choices.caption)
        known = self._laid_out
        scene = known[1] if known and known[0] == look else draw.scene_of(view, look)
        screen = Screen(
            scene=scene,
            prompt=self.prompt(),
            status=choices.status,
            spots=[spot for spot in scene.spots if spot.zone in now.chooser.zones],
            chosen=chosen,
            actions=choices.actions,
            tools=self.tools(),
            notes=[self.rule(now.rule_on_show)] if now.rule_on_show else self.notes(),
            sheet=self.sheet(),
        )
        return self._with_last_trick(screen, view)

    def choices(self) -> Choices:
        offer = self.now.chooser.offer()
        refusal = self.now.refusal or offer.refusal
        rule = refusal.rule if refusal else ""
        return Choices(self._status_with(offer), self._actions_with(offer), offer.caption, rule)

    def rule(self, rule_id: str) -> Markdown:
        return Markdown(rulebook(self.state.game)[rule_id].markdown)

    def show_last_trick(self, is_shown: bool) -> None:
        self.look = replace(self.look, trick="last" if is_shown else "current")
        self.refresh()

    def _status_with(self, offer: Offer) -> Status:
        if self.now.status.tone != "plain":
            return self.now.status
        if offer.refusal and offer.is_on_the_way:
            return Status(offer.text, heading=_("Keep going"), details=offer.refusal.reason)
        if offer.refusal:
            return Status(offer.refusal.reason, heading=_("No move yet"), details=offer.text)
        if offer.text:
            return Status(offer.text)
        return replace(self.now.status, heading=self.now.chooser.guide)

    def _actions_with(self, offer: Offer) -> list[Action]:
        actions = [
            Action(f"move {move}", label, partial(self.play, move), is_main=offer.is_complete)
            for label, move in offer.moves.items()
        ]
        if offer.step:
            actions.append(Action("step", offer.step, self._take_step))
        if self.now.waiting:
            go_on = partial(self.advance, self.now.waiting)
            actions.append(Action("next-trick", _("Next trick"), go_on, is_main=True))
        actions += self.actions()
        if refusal := self.now.refusal or offer.refusal:
            actions.append(Action("why", _("Why?"), partial(self._toggle_rule, refusal.rule)))
        return actions

    def _take_step(self) -> None:
        self.now.refusal, self.now.rule_on_show, self.now.status = None, "", Status()
        self.now.chooser.take_step()
        self.refresh()

    def _toggle_rule(self, rule_id: str) -> None:
        self.now.rule_on_show = "" if self.now.rule_on_show else rule_id
        self.refresh()

    def _with_last_trick(self, screen: Screen, view: View) -> Screen:
        last_trick = last_trick_in(view.history)
        if last_trick is None or last_trick in view.events or screen.sheet:
            return screen
        is_shown = self.look.trick == "last"
        toggle = partial(self.show_last_trick, not is_shown)
        tools = [*screen.tools, Action("last-trick", _("Last trick"), toggle)]
        if not is_shown:
            return replace(screen, tools=tools)
        return replace(
            screen,
            status=Status(self.tell([last_trick]), heading=_("The last trick")),
            spots=[],
            actions=[Action("back", _("Back to the game"), toggle, is_main=True)],
            tools=tools,
        )
