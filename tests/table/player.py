"""Whole moves and answers, made of single presses. A subclass says how to press and to look."""

import html
import re

from cardlab import Card, bots
from cardlab.cards import cards_named_in
from cardlab.language import _, speaking, using


def plain(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def cards_in(move):
    return " ".join(card.label for card in cards_named_in(str(move)))


class Player:
    def unfold(self, button):
        """A replay folds its tools and its moves. Like a person, look there for what is missing."""
        with using(self.display.catalog):
            label = _(button)
        if label in self.tools:
            self.click(label)
        return self

    def text(self, name):
        return plain(self.html(name))

    @property
    def status(self):
        return self.text("status")

    @property
    def sheet(self):
        """The score sheet's rows, by their first cell."""
        rows = re.findall("<tr>(.*?)</tr>", self.html("sheet"))
        cells = [[plain(cell) for cell in re.split("</t[hd]>", row)[:-1]] for row in rows]
        return {first: rest for first, *rest in cells}

    @property
    def state(self):
        return self.display.activity.state

    @property
    def scene(self):
        return self.display.screen.scene

    def play_a_turn(self):
        """Click what the beginner bot would play, or else the button that goes on."""
        if not self.cards or _("Next trick") in self.actions:
            return self.click(self.actions[0])
        state = self.state
        move = bots.named("beginner", 0).choose(state.view(state.turn))
        return self.make(str(move))

    def go_on(self):
        while _("Next trick") in self.actions:
            self.click(_("Next trick"))
        return self

    def solve(self, exercise):
        if exercise.kind == "pick":
            return self.choose(" ".join(exercise.solution)).click(_("Check")).go_on()
        if exercise.kind != "play":
            return self.click(exercise.label(exercise.solution)).go_on()
        for move in exercise.solution:
            self.make(move).go_on()
        return self

    def make(self, move):
        state = self.state
        self.choose(cards_in(move))
        if self.state is not state:
            return self
        if "builds" not in move:
            return self.click(self.actions[move == "moon others"])
        build = state.play(move).events[0].build
        if _("Build…") in self.actions:
            return self.click(_("Build…"), str(build.value))
        return self.click(_("Build {build}").format(build=build.label))

    def play_the_round(self):
        while "Score sheet" not in self.actions:
            self.play_a_turn()
        return self.click("Score sheet")

    def choose(self, cards, language=None):
        """Click each card, or the build that it is in, unless that is chosen already."""
        for text in cards.split():
            with speaking(language):
                self.choose_named(Card.parse(text).name)
        return self
