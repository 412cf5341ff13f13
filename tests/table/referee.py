"""The referee as a person uses it."""

from cardlab.language import speaking
from cardlab.learner.roster import Roster
from cardlab.table.controls import Button
from cardlab.table.display import Display
from cardlab.table.real.referee.referee import open_referee
from tests.table.presser import Presser


class Tapper(Presser):
    def __init__(self, rules=None, *, on_phone=False, language=None, leave=None):
        with speaking(language):
            super().__init__(Display(None if on_phone else Roster().current(), None, on_phone))
            open_referee(self.display, rules, leave)
        self.pressed = []

    def press(self, control, value=None):
        self.pressed.append(control)
        return super().press(control, value)

    def tap(self, cards):
        for card in cards.split() if isinstance(cards, str) else cards:
            self.press(f"card {card}")
        return self

    def pick(self, cards):
        for card in cards.split():
            self.press(f"pick {card}")
        return self

    def reply(self, *answers):
        for answer in answers:
            self.press(f"answer {answer}")
        return self

    def part(self, id):
        return next((part for part in self.parts if part.id == id), None)

    @property
    def verdict(self):
        return self.part("verdict").notes[0]

    @property
    def said(self):
        return " ".join([self.verdict.heading, self.verdict.text, self.verdict.details])

    @property
    def asked(self):
        return (words := self.part("asked")) and words.notes[0].text

    @property
    def replies(self):
        return [x.id.split()[1] for x in self.parts if x.id.startswith("answer ")]

    @property
    def laid(self):
        return [x.label.split("\n")[0] for x in self.styled("laid") if isinstance(x, Button)]

    @property
    def notation(self):
        return self.part("notation").notes[0].text.strip("`\n")
