"""A seeded monkey, which finds a board's controls by walking its widgets, and uses any of them."""

import random
from collections import Counter, deque
from itertools import chain, islice
from math import sqrt
from pathlib import Path

from ipywidgets import Button, FileUpload, IntSlider, SelectMultiple

from cardlab.cards import cards_named_in
from cardlab.table.rounds.round import RoundController
from tests.uploads import batch, upload
from tests.widgets import invariants
from tests.widgets.clicker import controls_among, on_show
from tests.widgets.invariants import Broken, Failures, Referee
from tests.widgets.labels import name_of

# None of these leads out of the test's folder, even where a path is asked for.
TYPED = (
    *("", " ", "a", "Ana", "mine", "0", "1", "2", "21", "¼", "0,5", "-1", "999999", "9" * 70),
    *("a, b", "Ana, Budi", "Budi, Ana, Citra", "You, Dealer", '"a", "#b"', "a/b", "# (x:\n\n)"),
    *("<b>{0}</b>", "Q♠", "hint: 1", "standard", "名前\u200b", "a\0b", "é" * 55),
)
UPLOADS = sorted(filter(Path.is_file, (Path(__file__).parents[1] / "samples").glob("*-1.*")))
STALE = 0.08  # the share of presses that go to a control that the last two took away
PATIENCE = 600  # seconds after which a table that still works by itself is stuck


class Monkey:
    """`purpose` is the share of turns in which it makes a legal move, so that rounds do end."""

    def __init__(self, board, seed, *, kernel=None, typed=TYPED, spared=(), purpose=0.0):
        self.board, self.rng, self.referee = board, random.Random(seed), Referee()
        self.pressed, self.stale = Counter(), 0  # by the names of the controls
        self._kernel, self._typed, self._spared, self._purpose = kernel, typed, spared, purpose
        self._plan, self._trail, self._earlier = [], deque(maxlen=25), deque(maxlen=2)

    def run(self, presses):
        for _press in self.presses(presses):
            pass
        return self

    def presses(self, count):
        """Yields after each press, once all the invariants have been checked."""
        self._shown = on_show(self.board)
        with Failures() as failures:
            try:
                for _press in range(count):
                    self._step(failures)
                    yield
            except Exception as error:
                error.add_note("After: " + " → ".join(self._trail))
                raise

    def _step(self, failures):
        if self._kernel:
            self._kernel.watch(self._shown)
        found = controls_among(self._shown)
        earlier = chain(*self._earlier) if self.rng.random() < STALE else ()
        # A kernel drops what is sent to a closed widget.
        gone = [each for each in earlier if each not in found and each.comm]
        self._earlier.append(found)
        control = self._any_of(gone) or self._planned() or self._any_of(found)
        if control is None:
            raise Broken("Stuck: there is nothing to press.")
        label = control.description
        self.pressed[name_of(control)] += 1
        self.stale += control in gone
        self._trail.append(label + " (stale)" * (control in gone))
        self._use(control)
        is_at_rest = self._wait()
        failures.check()
        self._shown = on_show(self.board)
        self.referee.check(self._shown, label)
        if is_at_rest:
            invariants.check_not_stuck(self._shown)

    def _any_of(self, found):
        """First a name, and rather one that was seldom pressed, or the cards would get it all."""
        by_name = {}
        for control in found:
            if (name := name_of(control)) not in self._spared:
                by_name.setdefault(name, []).append(control)
        if not by_name:
            return None
        weights = [sqrt(len(same) / (1 + self.pressed[name])) for name, same in by_name.items()]
        return self.rng.choice(self.rng.choices([*by_name.values()], weights)[0])

    def _planned(self):
        """The next card of a legal move, or else the button that makes the move or goes on."""
        tables = invariants.tables_in(self._shown)
        game = tables and invariants.owner_of(tables[0])
        if not isinstance(game, RoundController) or game.state.is_over:
            self._plan = []
            return None
        if not self._plan:
            if self.rng.random() >= self._purpose:
                return None
            self._plan = self._cards_to_click(game)
        cards = self._with_class("cardlab-card")
        while card := self._plan.pop(0):
            unchosen = (each for each in cards if "cardlab-chosen" not in each._dom_classes)
            if button := next((each for each in unchosen if card.name in each.description), None):
                return button
        actions = self._with_class("cardlab-actions")[0].children
        return next(iter([*self._with_class("cardlab-skip"), *actions]), None)

    def _with_class(self, name):
        return [each for each in self._shown if name in each._dom_classes]

    def _cards_to_click(self, game):
        if not game.now.chooser.zones:
            return [None]
        move = self.rng.choice([*islice(game.state.legal_moves(), 20)])
        return [*cards_named_in(str(move)), None]

    def _use(self, control):
        rng = self.rng
        if isinstance(control, Button):
            control.click()
        elif "cardlab-inbox" in control._dom_classes:
            control.value = batch({path.name: path.read_bytes() for path in rng.sample(UPLOADS, 2)})
        elif isinstance(control, FileUpload):
            control.value = [upload(path) for path in rng.sample(UPLOADS, 2)]
        elif isinstance(control, SelectMultiple):
            control.index = rng.sample(range(len(control.options)), rng.randrange(2))
        elif hasattr(control, "options"):
            control.index = rng.randrange(len(control.options)) if control.options else None
        elif isinstance(control.value, bool):
            control.value = not control.value
        elif isinstance(control.value, str):
            control.value = rng.choice(self._typed)
        else:
            # A teacher who asks for hundreds of sheets must wait for them.
            most = control.max if isinstance(control, IntSlider) else 3
            control.value = rng.randint(control.min, most)

    def _wait(self):
        """Half of the time, the next press comes while things still move. True if they rest."""
        if not self._kernel:
            return True
        if self.rng.random() < 0.5:
            self._kernel.wait(self.rng.choice([0, 0.05, 0.4, 1]))
            return False
        for _step in range(PATIENCE // 2):
            self._kernel.wait(2)
            # The map has no table, and watches its file for ever.
            if self._kernel.is_idle or not invariants.tables_in(on_show(self.board)):
                return True
        raise Broken("Stuck: the table never comes to rest.")
