"""A monkey that agrees to see no more cards, and notes all that it is shown."""

import re
from dataclasses import replace
from functools import cache

from ipywidgets import Widget

from cardlab.table.controller import Controller
from cardlab.table.replay.transport import _key_of
from cardlab.table.rounds.round import RoundController
from cardlab.table.rounds.what_if import WhatIf
from cardlab.widgets.table.canvas import Painter
from cardlab.widgets.table.widget import TableWidget
from tests.widgets import invariants
from tests.widgets.clicker import Clicker, controls_among, descendants, on_show
from tests.widgets.labels import name_of
from tests.widgets.monkey import Monkey
from tests.widgets.twins import move_of_both

HARMLESS = "I am {name}", "Yes, delete it", "Yes, drop them"  # the confirmations that it gives
_IDS = re.compile("cardlab-[0-9a-f]{8}-")  # of the table, in the classes of its cards


class Leak(AssertionError):
    pass


class Witness(Monkey):
    """It plays the seats that cannot tell the twins apart, and looks away from any other person.

    `choices` are the entries of the list "Show" that it takes. With None it takes any.
    A control whose name is not among those `known` from earlier walks is pressed first.
    """

    def __init__(self, board, seed, twins, patch, known, choices=None, **options):
        super().__init__(board, seed, typed=["a", "Q♠"], **options)
        self._twins, self._choices, self._passing = twins, choices, []
        self._is_shared = choices is None
        self._known = known
        self.offered, self.names = [], []  # for each press: the names on offer, and the one chosen
        self._note_calls(patch, TableWidget, "show", _of_screen)
        self._note_calls(patch, Painter, "paint", lambda scene, *_whole, **_also: _of_scene(scene))

    def sights(self, presses):
        """After each press: the way there, the cards played in sight, and all that was shown."""
        yield self._sight()
        for _press in self.presses(presses):
            yield self._sight()

    def _sight(self):
        traits = [
            (name, _comparable(widget._trait_values.get(name)))
            for widget in descendants(self.board)
            for name in _sent_by(type(widget))
        ]
        tables = (each for each in descendants(self.board) if isinstance(each, TableWidget))
        traits += [each.display.pending.wait for each in tables if each.display.pending]
        shown, self._passing[:] = [*traits, *self._passing], []
        return [*self._trail], self._views(), shown

    def _views(self):
        """Where play goes on, a card that was hidden may fairly come up. In a replay none does."""
        if self.names[-1:] == ["Keep as a side line"] and not self._game():
            # It is the game's own line if the bots happened to pass as its players did.
            replay = Clicker(self.board).display.activity
            return [len(replay.moment.past()), replay.moment.depth]
        if not (game := self._game()):
            return None
        if isinstance(game, WhatIf) and self._is_shared:
            return None  # its bots would play the other people's cards
        return [game.state.seen_by(seat) for seat in self._twins.seats]

    def _note_calls(self, patch, kind, name, describe):
        """What is on show only for a moment counts too."""
        method = getattr(kind, name)

        def noting(instance, *arguments, **options):
            self._passing += describe(*arguments, **options)
            return method(instance, *arguments, **options)

        patch.setattr(kind, name, noting)

    def _any_of(self, found):
        allowed = [each for each in found if self._may_press(each)]
        pressed = {*self._known, *self.pressed}
        new = [each for each in allowed if name_of(each) not in pressed]
        fields = [each for each in new if "cardlab-field" in each._dom_classes]  # before an "OK"
        return super()._any_of(fields) or super()._any_of(new) or super()._any_of(allowed)

    def _may_press(self, control):
        return "cardlab-confirmation" not in control._dom_classes or name_of(control) in HARMLESS

    def _planned(self):
        control = super()._planned()
        return control if control and self._may_press(control) else None

    def _use(self, control):
        self.names.append(name := name_of(control))
        self.offered.append({*map(name_of, filter(self._may_press, controls_among(self._shown)))})
        if name == "Show" and self._choices:
            control.value = _key_of(self.rng.choice(self._choices))
        elif name == "Show all hands" and self._is_against_bots():
            pass  # here the button says what it does, and does it at once
        elif name == "I am {name}":
            self._hand_over(control)
        else:
            super()._use(control)

    def _game(self):
        owners = map(invariants.owner_of, invariants.tables_in(on_show(self.board)))
        return next((each for each in owners if isinstance(each, Controller)), None)

    def _is_against_bots(self):
        return isinstance(game := self._game(), RoundController) and len(game.people) == 1

    def _hand_over(self, button):
        if button not in self._shown:
            return
        (table := Clicker(self.board)).click(button.description)
        if table.state.turn in self._twins.seats:
            return
        while table.with_class("cardlab-card"):
            table.make(str(move_of_both(table.state, self._twins.swapped))).go_on()
        self._passing.clear()


@cache
def _sent_by(kind):
    return sorted(kind.class_trait_names(sync=True))


def _comparable(value):
    """Leave out what tells one run from another, whatever the cards."""
    if isinstance(value, tuple):
        return tuple(map(_comparable, value))
    if isinstance(value, Widget):
        return type(value)
    return _IDS.sub("", value) if isinstance(value, str) else value


def _of_scene(scene):
    return [scene.in_words(), scene.pieces, scene.spots, scene.sink]


def _of_screen(screen, steps=()):
    parts = [*vars(replace(screen, scene=None)).values()]
    for step in steps:
        parts += [step.status, step.beat.moving, step.beat.resting, *_of_scene(step.beat.scene)]
    return [*parts, *_of_scene(screen.scene)]


def compare(sights, twins_sights):
    """Return after how many presses the twins fairly parted, or raise `Leak`."""
    count = 0
    for (trail, views, shown), (_trail, twins_views, twins_shown) in zip(
        sights, twins_sights, strict=True
    ):
        if views and twins_views and views != twins_views:
            break
        if shown != twins_shown:
            pairs = zip(shown, twins_shown, strict=False)
            one, other = next((pair for pair in pairs if pair[0] != pair[1]), (shown, twins_shown))
            raise Leak(f"After {' → '.join(trail)}:\n{one!s:.400}\n{other!s:.400}")
        count += 1
    return count
