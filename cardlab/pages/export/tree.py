"""An exercise as a tree for the player, recorded by trying every click on the table's controller.

A *place* is what the table shows at rest. A *way* leads from a click to a place, with the steps of
its animation, its words, and what it adds to the learner's progress.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, product
from typing import Any, TypeAlias

from cardlab import draw
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.exercises.small_round import SmallRound
from cardlab.draw.scene import Scene, Spot
from cardlab.game import State
from cardlab.game.thinking import Thinking, finished, one_by_one
from cardlab.language import _
from cardlab.learner.progress import ScratchLedger
from cardlab.pages.export.frames import Frames
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.screens import html_of
from cardlab.table.activity import Activity
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action, Button
from cardlab.table.display import Display
from cardlab.table.exercises.comparison import ComparisonController
from cardlab.table.exercises.controller import ExerciseController
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.notes import Status
from cardlab.table.rounds.small import SmallRoundController
from cardlab.table.screen import Screen, Step

Playable: TypeAlias = Exercise | Comparison | SmallRound

MOST_CLICKS = 12_000  # tried for one exercise
MOST_PLACES = 400
MOST_CARDS = 5  # in the hand of a small round; more take many seconds to reach the other limits

_HELP = "hint", "show-cards", "show-answer"  # the player has a button of its own for these
_RESTARTS = "restart", "try-yourself"


class TooLarge(Exception):
    pass


class _Recorder(Display):
    """It notes what a click shows. Most clicks need no whole screen, so that is made on demand."""

    shown: Callable[[], Screen]
    steps: Sequence[Step] = ()
    shaken = ""

    def show(
        self, activity: Activity, screen: Screen | None = None, steps: Sequence[Step] = ()
    ) -> None:
        self.shown = partial(replace, screen) if screen else activity.screen
        self.steps, self.shaken = steps, ""

    def shake(self, key: str) -> None:
        self.shaken = key


def tree_of(part: Playable, frames: Frames, most_clicks: int | None = None) -> Json:
    """Return the tree, or raise `TooLarge`."""
    return finished(record_tree(part, frames, most_clicks))


def record_tree(part: Playable, frames: Frames, most_clicks: int | None = None) -> Thinking[Json]:
    if isinstance(part, SmallRound) and len(part.start.hands[0]) > MOST_CARDS:
        raise TooLarge
    return (yield from _Tree(part, frames, most_clicks or MOST_CLICKS).stored())


def _controller_of(part: Playable, table: Display, ledger: ScratchLedger) -> Controller:
    if isinstance(part, Comparison):
        return ComparisonController(part, table)
    if isinstance(part, SmallRound):
        return SmallRoundController(part, table, ledger)
    return controller_for(part, table, ledger)


def _moves_to(state: State) -> tuple[object, ...]:
    """Equal states differ in their verdict if the ways to them do."""
    return tuple(each.move for each in state.since())


def _press(button: Button) -> None:
    if isinstance(button, Action):
        button.run()


class _Tree:
    def __init__(self, part: Playable, frames: Frames, most_clicks: int) -> None:
        self._part, self._frames, self._most_clicks = part, frames, most_clicks
        self._table, self._ledger, self._clicks = _Recorder(is_compact=True), ScratchLedger(), 0
        self._controller: Controller = _controller_of(part, self._table, self._ledger)
        self._controller.restart()
        self._numbers: dict[object, int] = {}
        self._found: list[tuple[Situation, Screen]] = []  # by the place's number
        self._texts: dict[object, int] = {}
        self._ways: list[Json] = []
        self._answers: dict[object, int] = {}  # the way that shows it, from each position

    def stored(self) -> Thinking[Json]:
        first = self._table.shown()
        start, help_steps = self._last_way(), self._help()
        places = yield from one_by_one(self._place(*each) for each in self._found)  # which grows
        return {
            "prompt": first.prompt,
            "is_test": isinstance(self._part, Exercise) and self._part.is_test,
            "start": start,
            "help": help_steps,
            "places": places,
            "ways": self._ways,
            "texts": [*self._texts],
        }

    @property
    def _is_done(self) -> bool:
        if isinstance(controller := self._controller, ExerciseController):
            return controller.now.is_done
        return isinstance(controller, ComparisonController) and not controller.untried

    def _help(self) -> list[Json]:
        if not isinstance(part := self._part, Exercise):
            return []
        steps: list[Json] = [{"label": _("Hint"), "text": hint} for hint in part.hints]
        if part.look_at:
            marks = self._frames.patch(self._scene(), self._scene(marked=part.look_at))
            text = _("Look at the cards with a blue edge.")
            steps.append({"label": _("Show the cards"), "text": text, "patch": marks})
        return steps

    def _place(self, saved: Situation, screen: Screen) -> Json:
        controller = self._restore(saved)
        is_done = self._is_done
        place: Json = {
            "frame": self._frames.frame(screen.scene),
            "description": " ".join(screen.scene.in_words()),
            "note": html_of(screen.notes),
            "sheet": html_of([screen.sheet]),
            "spots": [self._spot(spot, screen.scene) for spot in screen.spots],
            "tools": self._buttons(saved, screen.tools),
        }
        if is_done:
            place["is_done"] = True
        has_help = any(tool.id in _HELP for tool in screen.tools)
        if has_help and isinstance(controller, ExerciseController):
            self._restore(saved)
            chance = _moves_to(controller.last_chance())
            place["has_hints"] = controller.last_chance() is controller.start
            if chance not in self._answers:
                self._answers[chance] = self._way(saved, controller.reveal)
            place["answer"] = self._answers[chance]
        if not screen.spots:
            return place | {"actions": self._buttons(saved, screen.actions)}
        if isinstance(self._part, Quiz):
            return place | self._picking(saved, screen, self._part)
        if self._choosing(saved, ()).chooser.click(screen.spots[0]):
            plays = (partial(controller.click, spot) for spot in screen.spots)
            return place | {"actions": [], "plays": [self._way(saved, each) for each in plays]}
        return place | {"actions": [], "offers": dict(self._offers(saved, screen))}

    def _spot(self, spot: Spot, scene: Scene) -> Json:
        return {
            "name": spot.name,
            "box": spot.box_in(scene.size),
            "is_single": spot.zone == self._controller.now.chooser.one_of,
            "patch": self._frames.patch(scene, self._scene(chosen=frozenset([spot.key]))),
        }

    def _offers(self, saved: Situation, screen: Screen) -> Iterator[tuple[str, Json]]:
        """For each choice of cards, by their numbers: the words, and the moves on offer."""
        one_of, spots = saved.chooser.one_of, screen.spots
        singles = [(), *((spot,) for spot in spots if spot.zone == one_of)]
        rest = [spot for spot in spots if spot.zone != one_of]
        if len(singles) * 2 ** len(rest) > self._most_clicks - self._clicks:
            raise TooLarge
        groups = chain.from_iterable(combinations(rest, size) for size in range(len(rest) + 1))
        captions = {"": self._frames.patch(screen.scene, screen.scene)}
        for single, group in product(singles, groups):
            offer = self._offer(self._choosing(saved, single + group))
            if (caption := offer.pop("caption")) not in captions:
                self._restore(saved)
                captions[caption] = self._frames.patch(screen.scene, self._scene(caption=caption))
            numbers = sorted(map(spots.index, single + group))
            yield " ".join(map(str, numbers)), offer | {"patch": captions[caption]}

    def _offer(self, saved: Situation, after_step: bool = False) -> Json:
        self._count_click()
        choices = self._restore(saved).choices()
        return {
            "caption": choices.caption,
            "status": self._status(choices.status),
            "why": self._rule(choices.rule),
            "actions": self._buttons(saved, choices.actions, after_step),
        }

    def _picking(self, saved: Situation, screen: Screen, quiz: Quiz) -> Json:
        """Too many choices to list. The first check that fails gives the verdict on one."""
        (check,), spots = screen.actions, screen.spots
        right = [spot for spot in spots if quiz.is_one_of_them(spot.cards[0])]

        def verdict(picked: Sequence[Spot]) -> int:
            return self._way(self._choosing(saved, picked), partial(_press, check))

        checks = []
        cards = {card for spot in spots for card in spot.cards}
        for card in sorted(cards, key=lambda card: (quiz.is_one_of_them(card), card)):
            own = [spot for spot in spots if card in spot.cards]
            is_wanted = quiz.is_one_of_them(card)
            picked = [spot for spot in right if spot not in own] if is_wanted else [*right, own[0]]
            checks.append([[*map(spots.index, own)], is_wanted, verdict(picked)])
        picking = {"label": check.label, "checks": checks, "status": self._status(screen.status)}
        return {"actions": [], "picking": picking | {"none": verdict([]), "all": verdict(right)}}

    def _buttons(
        self, saved: Situation, actions: Sequence[Button], after_step: bool = False
    ) -> list[Json]:
        """A step leads to an offer of more moves, and the step among those leads back."""
        buttons = []
        for action in (each for each in actions if each.id not in (*_HELP, "why")):
            button: Json = {"label": action.label, "is_main": action.is_main}
            if action.id == "step" and not after_step:
                self._restore(saved)
                _press(action)
                button["offer"] = self._offer(self._save(), after_step=True)
            elif action.id in _RESTARTS:
                button["restarts"] = True
            elif action.id != "step":
                button["way"] = self._way(saved, partial(_press, action))
            buttons.append(button)
        return buttons

    def _way(self, saved: Situation, click: Callable[[], object]) -> int:
        self._count_click()
        self._restore(saved)
        click()
        return self._last_way()

    def _last_way(self) -> int:
        """While cards stay chosen, a click was only answered in words, and leads nowhere."""
        table, choices = self._table, self._controller.choices()
        screen = None if self._controller.now.chooser.chosen else table.shown()
        spots = [spot.key for spot in screen.spots] if screen else []
        way = {
            "to": self._number_of(screen) if screen else None,
            "status": self._status((screen or choices).status),
            "why": self._rule(choices.rule),
            "beats": [*map(self._beat, table.steps)],
            "shakes": spots.index(table.shaken) if table.shaken else None,
            "keeps": self._ledger.changes[:],
        }
        self._ledger.changes.clear()
        self._ways.append({key: value for key, value in way.items() if value not in (None, [])})
        return len(self._ways) - 1

    def _number_of(self, screen: Screen) -> int:
        controller = self._controller
        buttons = (each for each in (*screen.actions, *screen.tools) if each.id != "why")
        key = (
            controller.state,
            _moves_to(controller.now.waiting or controller.state),
            tuple(self._frames.frame(screen.scene)),
            screen.sheet,
            self._is_done,
            tuple((each.label, each.is_main) for each in buttons),
        )
        if self._numbers.setdefault(key, len(self._found)) == len(self._found):
            if len(self._found) == MOST_PLACES:
                raise TooLarge
            self._found.append((self._save(), screen))
        return self._numbers[key]

    def _beat(self, step: Step) -> tuple[object, ...]:
        beat = step.beat
        times = round(beat.moving, 2), round(beat.resting, 2)
        return self._frames.frame(beat.scene), *times, self._status(step.status)

    def _status(self, status: Status) -> int:
        return self._text((status.tone, status.heading, status.text, status.details))

    def _rule(self, rule: str) -> int | None:
        return self._text(html_of([self._controller.rule(rule)])) if rule else None

    def _text(self, text: object) -> int:
        return self._texts.setdefault(text, len(self._texts))

    def _scene(self, **changes: Any) -> Scene:
        controller = self._controller
        look = replace(controller.look, marked=controller.marked())
        return draw.scene_of(controller.view(controller.state), replace(look, **changes))

    def _count_click(self) -> None:
        self._clicks += 1
        if self._clicks > self._most_clicks:
            raise TooLarge

    def _save(self) -> Situation:
        return self._controller.now.copy()

    def _restore(self, saved: Situation) -> Controller:
        self._controller.return_to(saved)
        return self._controller

    def _choosing(self, saved: Situation, spots: Sequence[Spot]) -> Situation:
        chooser = saved.chooser.copy()
        chooser.chosen = {spot.key: spot for spot in spots}
        return replace(saved, chooser=chooser, status=Status())
