"""Somebody who keeps the score, and knows only what the screen says."""

import re

from cardlab.pages.screens import html_of
from cardlab.table.controls import Button
from cardlab.table.real.scores.scorekeeper import open_scorekeeper
from tests.table.player import plain
from tests.table.presser import Presser, opened

NAMES = ["Ana", "Budi", "Citra", "Dewi", "Eko", "Fajar", "Gita", "Hadi", "Indah", "Joko"]


class Scorer(Presser):
    def __init__(self, language=None):
        super().__init__(opened(open_scorekeeper, language).display)

    def begin(self, players, game="hearts", rules=None, dealer="0", **options):
        self.press(f"game {game}").press("names", ", ".join(NAMES[:players]))
        if rules:
            self.press("rules", rules)
        self.press("fold")
        for name, answer in options.items():
            self.press(f"option {name}", "" if answer is None else str(answer))
        return self.press("dealer", dealer).press("start")

    def keys(self, *labels):
        for label in map(str, labels):
            (key,) = [x.id for x in self.buttons if x.id.startswith("key ") and x.label == label]
            self.press(key)
        return self

    def count(self, *labels):
        return self.press("count").keys(*labels)

    def words(self, id):
        found = [each for each in self.parts if each.id == id]
        return self.text_of(found[0]) if found else ""

    def text_of(self, part):
        return plain(html_of(part.notes)).replace("\N{NO-BREAK SPACE}", " ")

    @property
    def buttons(self):
        return [each for each in self.parts if isinstance(each, Button) and not each.is_disabled]

    @property
    def controls(self):
        return [each.id for each in self.buttons]

    @property
    def rows(self):
        """Each round's points, and then the totals."""
        ((grid,),) = [each.notes for each in self.parts if each.id == "grid"]
        return [[cell.text for cell in row[1:]] for row in grid.rows]

    def count_the_piles(self, end):
        """Answer each question by looking through the piles of a finished round."""
        players, sides = len(end.hands), len(end.points)
        names = [" and ".join(NAMES[side:players:sides]) for side in range(sides)]
        piles = [
            [x.label for pile in end.taken[side::sides] for x in pile] for side in range(sides)
        ]
        self.press("count")
        if end.game == "casino" and end.last_capture is None:
            return self.press("answer captured").keys("No")
        while question := self.words("question"):
            self.keys(self._answer_to(question, dict(zip(names, piles, strict=True)), end))
        return self

    def _answer_to(self, question, piles, end):
        def holders(card):
            return [name for name, pile in piles.items() for each in pile if each == card]

        names, packs = [*piles], end.rules.pack_count
        if asked := re.fullmatch(r"How many (\w+) did (.+) take\?", question):
            sign = {"cards": "", "hearts": "♥", "spades": "♠", "aces": "A"}[asked[1]]
            return sum(sign in card for card in piles[asked[2]])
        if asked := re.fullmatch(r"How many sweeps did (.+) make\?", question):
            return sum(end.sweeps[names.index(asked[1]) :: len(names)])
        if asked := re.fullmatch(r"Who took (a|the|the other) (\S+)\?", question):
            return holders(asked[2])[asked[1] == "the other"]
        if question == "Who captured last?":
            return names[end.last_capture % len(names)]
        if "chooses" in question:
            return self.styled("quick")[end.moon_on_others].label
        costly = {x: sum("♥" in card or card == "Q♠" for card in piles[x]) for x in names}
        shooter = next((name for name in names if costly[name] == 14 * packs), None)
        if question.startswith("Did"):
            return "Yes" if shooter else "No"
        assert question == "Who took every heart and every Q♠?"
        return shooter or "Nobody"
