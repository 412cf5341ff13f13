"""What every use of the table shares: a state, the learner's choice, and moves played out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cardlab import draw
from cardlab.cards import Card
from cardlab.course.prose import to_html
from cardlab.course.rulebook import rulebook
from cardlab.draw.scene import Beat, Look, Scene, Spot
from cardlab.game import Event, IllegalMove, Move, State, View, first_of
from cardlab.hearts.engine.events import TrickWon
from cardlab.language import _
from cardlab.table.choosers import Chooser, Offer, chooser_for
from cardlab.table.screen import Action, Choices, Display, Screen, Status, Step, Watched


class Controller(ABC):
    waiting: State | None  # where play goes on once a finished trick has been seen
    _refusal: IllegalMove | None
    _rule: str  # the rule on show, as HTML
    chooser: Chooser
    status: Status

    def __init__(self, table: Display, start: State, look: Look) -> None:
        """Nothing is shown until `restart`."""
        self.table = table
        self.start = self.state = start
        self.look = look

    @property
    def look(self) -> Look:
        return self._look

    @look.setter
    def look(self, look: Look) -> None:
        self._look = replace(look, compact=self.table.is_compact)

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def view(self, state: State) -> View: ...

    @abstractmethod
    def answered(self, state: State) -> State:
        """After the other seats have replied to the learner's move."""

    def conclude(self) -> None:
        """Play has stopped at `self.state`: set the status and the chooser."""
        if self.state.turn == self.look.seat:
            self.chooser = chooser_for(self.state, self.look.aids)

    def actions(self) -> list[Action]:
        return []

    def tools(self) -> list[Action]:
        return [Action(_("Start again"), self.restart, role="restart")]

    def note(self) -> str:
        return ""

    def marked(self) -> frozenset[Card]:
        return frozenset()

    def comment(self, state: State) -> str:
        return ""

    def sheet(self) -> str:
        return ""

    def paced(self, steps: list[Step]) -> list[Step]:
        return steps

    def restart(self) -> None:
        self.jump(self.start)

    def jump(self, state: State, through: Iterable[State] = ()) -> None:
        """Go straight to `state`, and tell what happened in the states on the way."""
        self._enter(state, through)
        self.conclude()
        screen = self._screen()
        self.table.show(screen, [Step(Beat(screen.scene, 0.25), screen.status)])

    def advance(self, end: State) -> None:
        """Play out the moves up to `end`. A finished trick waits until it has been seen."""
        states = end.since(self.state)
        ends = (count for count, each in enumerate(states, 1) if first_of(TrickWon, each.events))
        states = states[: next(ends, None)]
        look = replace(self.look, trick="current")
        steps: list[Step] = []
        views = [self.view(state) for state in (self.state, *states)]
        for state, (before, after) in zip(states, pairwise(views), strict=True):
            for beat in draw.storyboard(before, after, look):
                told = self.tell(after.events[: beat.events])
                steps.append(Step(beat, Status(told, details=self.comment(state))))
        self._enter(states[-1] if states else end, states)
        if self.state is end:
            self.conclude()
        else:
            self.waiting = end
        screen, steps = self._screen(), self.paced(steps)
        if self.look.seat != look.seat:  # the table turns to the next person
            steps += [Step(Beat(screen.scene, 0.4), screen.status)]
        self.table.show(screen, steps)

    def refresh(self) -> None:
        self.table.redraw(self._screen)

    def choices(self) -> Choices:
        offer = self.chooser.offer()
        refusal = self._refusal or offer.refusal
        rule = refusal.rule if refusal else ""
        return Choices(self._status_with(offer), self._actions_with(offer), offer.caption, rule)

    def rule_as_html(self, rule: str) -> str:
        return to_html(rulebook(self.state.game)[rule].markdown)

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        """`answer` is what was tried, as progress stores it."""
        self.status = Status(refusal.reason, "wrong", heading)
        self._refusal = refusal

    def on_spot(self, spot: Spot) -> None:
        self._refusal, self._rule = None, ""
        move = self.chooser.click(spot)
        if move is None:
            self.status = Status()
            self.refresh()
        elif not self.play(move):
            self.table.shake(spot.key)

    def _enter(self, state: State, through: Iterable[State] = ()) -> None:
        self.state = state
        self.chooser = Chooser()
        self.look = replace(self.look, trick="current")
        self.waiting = None
        self._refusal = None
        self._rule = ""
        # Plain plays can be read off the table, so only the last one is told.
        earlier = [
            self.tell(event for event in self.view(each).events if not event.is_routine)
            for each in through
            if each is not state
        ]
        lines = filter(None, [*earlier, self.tell(self.view(state).events)])
        self.status = Status("\n".join(lines), details=self.comment(state))

    def tell(self, events: Iterable[Event]) -> str:
        return " ".join(event.tell(self.look.names) for event in events)

    def play(self, move: Move) -> bool:
        try:
            state = self.state.play(move)
        except IllegalMove as refusal:
            self.refuse(refusal, _("Not allowed"), str(move))
            self.refresh()
            return False
        if isinstance(self.table, Watched):
            self.table.set_off(partial(self._first_scene, state))
        self.advance(self.answered(state))
        return True

    def _first_scene(self, state: State) -> Scene:
        look = replace(self.look, trick="current")
        return draw.storyboard(self.view(self.state), self.view(state), look)[0].scene

    def _step(self, step: Callable[[], None]) -> None:
        self._refusal, self._rule, self.status = None, "", Status()
        step()
        self.refresh()

    def _explain(self, refusal: IllegalMove) -> None:
        self._rule = "" if self._rule else self.rule_as_html(refusal.rule)
        self.refresh()

    def _show_last_trick(self, shown: bool) -> None:
        self.look = replace(self.look, trick="last" if shown else "current")
        self.refresh()

    def _screen(self) -> Screen:
        view, choices = self.view(self.state), self.choices()
        chosen = frozenset(self.chooser.chosen)
        look = replace(self.look, chosen=chosen, marked=self.marked(), caption=choices.caption)
        scene = draw.scene_of(view, look)
        screen = Screen(
            scene=scene,
            prompt=self.prompt(),
            status=choices.status,
            spots=[spot for spot in scene.spots if spot.zone in self.chooser.zones],
            chosen=chosen,
            on_spot=self.on_spot,
            actions=choices.actions,
            tools=self.tools(),
            note=self._rule or self.note(),
            sheet=self.sheet(),
            restore=partial(self._restore, {**vars(self)}, {**self.chooser.chosen}),
        )
        return self._with_last_trick(screen, view)

    def _restore(self, attributes: dict[str, object], chosen: dict[str, Spot]) -> None:
        """States are immutable, so this undoes a click that failed halfway."""
        vars(self).update(attributes)
        self.chooser.chosen = {**chosen}

    def _status_with(self, offer: Offer) -> Status:
        if self.status.tone != "plain":
            return self.status
        if offer.refusal and offer.is_on_the_way:
            return Status(offer.text, heading=_("Keep going"), details=offer.refusal.reason)
        if offer.refusal:
            return Status(offer.refusal.reason, heading=_("No move yet"), details=offer.text)
        if offer.text:
            return Status(offer.text)
        return replace(self.status, heading=self.chooser.guide)

    def _actions_with(self, offer: Offer) -> list[Action]:
        actions = [
            Action(text, partial(self.play, move), offer.is_complete)
            for text, move in offer.moves.items()
        ]
        actions += [
            Action(text, partial(self._step, step), role="step")
            for text, step in offer.steps.items()
        ]
        if self.waiting:
            actions.append(Action(_("Next trick"), partial(self.advance, self.waiting), True))
        actions += self.actions()
        if refusal := self._refusal or offer.refusal:
            actions.append(Action(_("Why?"), partial(self._explain, refusal), role="why"))
        return actions

    def _with_last_trick(self, screen: Screen, view: View) -> Screen:
        last_trick = first_of(TrickWon, reversed(view.history))
        if last_trick is None or last_trick in view.events or screen.sheet:
            return screen
        is_shown = self.look.trick == "last"
        toggle = partial(self._show_last_trick, not is_shown)
        screen = replace(screen, tools=[*screen.tools, Action(_("Last trick"), toggle)])
        if not is_shown:
            return screen
        return replace(
            screen,
            status=Status(self.tell([last_trick]), heading=_("The last trick")),
            spots=[],
            actions=[Action(_("Back to the game"), toggle, is_main=True)],
        )
