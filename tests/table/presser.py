"""A display's own controls and words, with no widget. The functions mirror `cardlab.widgets`."""

from pathlib import Path

from markupsafe import escape

from cardlab.course.syllabus import read_course
from cardlab.language import speaking, using
from cardlab.learner.own_lessons import OwnLessons
from cardlab.learner.roster import Roster
from cardlab.pages.screens import html_of, in_words
from cardlab.records import Record
from cardlab.records.saved_games import Study
from cardlab.table.controls import Button, Field, Group, Words
from cardlab.table.display import Display
from cardlab.table.exercises.kinds import start_part
from cardlab.table.games.setup import Setup
from cardlab.table.replay.replay import Replay
from cardlab.table.study.correction import offer_correction
from cardlab.table.study.own_games import OwnGames
from tests.table.player import Player


def opened(start, language=None):
    with speaking(language):
        start(display := Display(Roster().current()))
    return Presser(display)


def exercise(id, language=None):
    source = OwnLessons() if "/" in id else read_course()
    return opened(lambda display: start_part(source.exercise(id), display), language)


def play(*arguments, language=None, **options):
    return opened(lambda display: Setup.of(*arguments, **options).open(display), language)


def replay(given=None, language=None):
    if given is None:
        return opened(OwnGames, language)
    given = read_course().game(given) if isinstance(given, str) else given
    given = [given] if isinstance(given, Record) else given
    study = Study.open(given) if isinstance(given, Path) else Study([*given])
    return opened(lambda display: Replay(display, study, edit=offer_correction), language)


def flattened(*parts):
    for part in filter(None, parts):
        yield part
        if isinstance(part, Group):
            yield from flattened(*part.parts)


class Presser(Player):
    def __init__(self, display):
        self.display = display

    @property
    def screen(self):
        return self.display.screen

    @property
    def parts(self):
        """Those on show. A form covers all the others."""
        screen = self.screen
        under = *screen.frame, screen.bar, *screen.actions, screen.aside, *screen.tools
        return [*flattened(*[screen.form] if screen.form else under)]

    def styled(self, style):
        return [part for part in self.parts if style in part.styles]

    def html(self, name):
        with using(self.display.catalog):
            return self._html(name)

    def _html(self, name):
        screen = self.screen
        if name == "prompt":
            return escape(screen.prompt)
        if name == "description":
            return in_words(screen.scene)
        notes = {"status": [screen.status], "note": screen.notes, "sheet": [screen.sheet]}
        if name in notes:
            return html_of(notes[name])
        (part,) = self.styled(name)
        return " ".join(html_of(each.notes) for each in flattened(part) if isinstance(each, Words))

    @property
    def cards(self):
        return self.screen.spots

    @property
    def actions(self):
        return [button.label for button in self.screen.actions]

    @property
    def tools(self):
        return [button.label for button in self.screen.tools]

    @property
    def moves(self):
        return [button.label for button in self.unfold("All moves").styled("is-move")]

    def press(self, control, value=None):
        """A display tells a failure on its screen, where a test could overlook it."""
        assert self._send(control, value), f"{control} is not on offer."
        assert not self.display.has_failed
        ids = [each.id for each in self.parts if isinstance(each, Button | Field)]
        ids += [spot.key for spot in self.cards]
        assert len(ids) == len({*ids}), f"Two controls share an id: {ids}"
        return self

    def _send(self, control, value):
        return self.display.press(control, value)

    def click(self, *labels):
        for label in labels:
            self._look_for(label)
            found = [x.id for x in self.parts if isinstance(x, Button) and x.label == label]
            (control,) = found or [spot.key for spot in self.cards if spot.name == label]
            self.press(control)
        return self

    def click_move(self, number):
        return self.unfold("All moves").press(f"go {number}")

    def _look_for(self, label, kind=Button):
        names = [part.label for part in self.parts if isinstance(part, kind)]
        names += [spot.name for spot in self.cards]
        if not any(name.startswith(label) if kind is Field else name == label for name in names):
            self.unfold("More")

    def choose_named(self, name):
        chosen = self.screen.chosen
        for spot in [each for each in self.cards if name in each.name and each.key not in chosen][
            :1
        ]:
            self.press(spot.key)

    def field(self, label):
        self._look_for(label, Field)
        return next(x for x in self.parts if isinstance(x, Field) and x.label.startswith(label))

    def chosen_in(self, label):
        field = self.field(label)
        return next(title for title, value in field.options if value == field.value)

    def answer(self, label, text):
        field = self.field(label)
        if field.kind in ("choice", "list"):
            text = next(value for title, value in field.options if title.startswith(text))
        return self.press(field.id, text)
