"""The practice page: one table, and the choice of what to deal on it."""

import secrets
from html import escape

from ipywidgets import HTML, Box, Dropdown, Text

from cardlab.cards import quoted
from cardlab.coach.puzzles import making
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.variants import variant
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner import mastery
from cardlab.pages.course_map import alerts
from cardlab.pages.notebooks import picture
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.mastery import title_of
from cardlab.widgets.puzzle_controller import set_puzzle
from cardlab.widgets.table import Table

_CSS = style_sheet("board.css", "practice.css")
_NEEDED, _ALL = "needed", "all"


class Practice(Board):
    def __init__(self, game: str | None, rule: str | None, grade: str | None, seed: str) -> None:
        super().__init__("cardlab-board", _CSS, picture.no_puzzle())
        self.add_class("cardlab-practice")
        self._seed, self._number, self._last_rule = seed, 0, ""
        self._dice = SeededRandom(secrets.token_hex())
        kit = self._kit
        games = [
            (_("Both games"), ""),
            *((each.Rules.title, name) for name, each in GAMES.items()),
        ]
        grades = [
            (_("Step by step"), ""),
            *((_(title), each) for each, title in making.GRADES.items()),
        ]
        self._game = kit.field(
            Dropdown, self._change_game, _("Game"), options=games, value=game or ""
        )
        self._rule = kit.field(Dropdown, self._begin, _("Rule"))
        self._grade = kit.field(
            Dropdown, self._begin, _("Grade"), options=grades, value=grade or ""
        )
        self._typed = kit.make(Text, "cardlab-field", description=_("Class seed"), value=seed)
        self._typed.placeholder = _("if you have one")
        use = kit.labelled(_("Use the seed"), self._begin, "cardlab-submit")
        fields = self._game, self._rule, self._grade, self._typed, use
        self._about = kit.make(HTML, "cardlab-about")
        self._table = Table()
        self.hold(kit.make(Box, "cardlab-choices", children=fields), self._about, self._table)
        self._offer_rules(rule or _NEEDED)
        self.open_for_each_learner(self._open)

    def _open(self) -> None:
        self._table.reopen()
        self._number, self._last_rule = 0, ""
        self._deal()

    def close(self) -> None:
        if not self.is_closed:
            self._table.close()
        super().close()

    def _offer_rules(self, chosen: str) -> None:
        game = self._game.value
        options = [(_("What I need most"), _NEEDED), (_("All the rules"), _ALL)]
        for rule in making.rules_of(game or None):
            prefix = "" if game else GAMES[rule.partition("/")[0]].Rules.title + " – "
            options.append((prefix + title_of(rule), rule))
        is_there = any(chosen == value for _title, value in options)
        self._kit.offer(self._rule, options, chosen if is_there else _NEEDED)

    def _change_game(self) -> None:
        self._offer_rules(self._rule.value)
        self._begin()

    def _begin(self) -> None:
        try:
            self._seed = self._typed.value.strip() and making.checked_seed(self._typed.value)
        except ValueError as error:
            self._about.value = alerts([str(error)])
        else:
            self._number = 0
            self._deal()

    def _deal(self) -> None:
        self._number += 1
        puzzle, remark = self._of_the_class() if self._seed else self._of_the_learner()
        self._last_rule = puzzle.rule
        number = say(N_("Puzzle {number}"), number=self._number)
        grade, rules = _(making.GRADES[puzzle.grade]), variant(puzzle.exercise.start.rules)
        facts = escape(number), escape(grade), f"<b>{escape(rules)}</b>", escape(remark)
        self._about.value = "<p>{}</p>".format(" · ".join(filter(None, facts)))
        name = f"{puzzle.rule} {puzzle.grade} {self._seed} {self._number}" if self._seed else ""
        self._controller = set_puzzle(puzzle, name, self._table, self.learner.progress, self._deal)

    def _asked_for(self) -> list[str]:
        chosen = self._rule.value
        return making.rules_of(self._game.value or None) if chosen in (_NEEDED, _ALL) else [chosen]

    def _of_the_class(self) -> tuple[Puzzle, str]:
        """Progress has no say, so all who choose alike get the same puzzles."""
        puzzle = making.in_series(self._asked_for(), self._grade.value, self._seed, self._number)
        return puzzle, say(N_("The same for all with the seed {seed}"), seed=quoted(self._seed))

    def _of_the_learner(self) -> tuple[Puzzle, str]:
        done, rules, remark = self.learner.progress.load(), self._asked_for(), ""
        if self._rule.value == _NEEDED:
            met = mastery.rules_met(done)
            if mastery.rules_taught(done).isdisjoint(rules):
                met |= mastery.first_rules()
                remark = _("More rules come as you take the lessons.")
            rules = [rule for rule in rules if rule in met]
        rule = mastery.next_rule(rules, done, self._dice, self._last_rule)
        grade = self._grade.value or mastery.next_grade(rule, done)
        return making.make(rule, grade, str(self._dice.roll())), remark
