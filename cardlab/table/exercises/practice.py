"""The practice page: one puzzle after another, and the choice of what to deal."""

import secrets
from dataclasses import replace
from functools import partial

from cardlab.cards import quoted
from cardlab.coach.puzzles import making
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.rulebook import topic_title
from cardlab.course.variants import variant
from cardlab.game import GAMES
from cardlab.game.thinking import finished
from cardlab.language import N_, _, say
from cardlab.learner import mastery
from cardlab.learner.progress_format import Progress
from cardlab.table.controls import Action, Group, Input, Words, choice, group
from cardlab.table.display import Display
from cardlab.table.exercises.mastery_list import mastery_list
from cardlab.table.exercises.puzzle import set_puzzle
from cardlab.table.notes import Line, Note, PuzzleFacts
from cardlab.table.scheduler import Work
from cardlab.table.screen import Screen

_NEEDED, _ALL, _TIPS = "needed", "all", "tips"


class Practice:
    def __init__(self, game: str | None, rule: str | None, grade: str | None, seed: str) -> None:
        self._game, self._rule, self._grade = game or "", rule or _NEEDED, grade or ""
        self._seed = self._typed_seed = seed
        self._random = SeededRandom(secrets.token_hex())
        self._rules = self._rules_on_offer()
        self._listed: tuple[Progress, Group] | None = None

    def open(self, display: Display) -> None:
        """Deal the first puzzle for this display's learner. The choices stay as they were."""
        self._display, self._number, self._last_rule = display, 0, ""
        display.dress = self._framed
        search, remark = self._next()
        self._show(remark, finished(search()))  # there is nothing to click yet

    def _framed(self, screen: Screen) -> Screen:
        games = [(game.title, name) for name, game in GAMES.items() if game.puzzles]
        grades = [(_(title), grade) for grade, title in making.GRADES.items()]
        games.insert(0, (_("Both games"), ""))
        grades.insert(0, (_("Step by step"), ""))
        seed = Input("seed", _("Class seed"), "text", self._typed_seed, self._type_seed)
        choices = group(
            "choices",
            choice("game", _("Game"), games, self._game, self._choose_game),
            choice("rule", _("Rule"), self._rules, self._rule, self._choose_rule),
            choice("grade", _("Grade"), grades, self._grade, self._choose_grade),
            replace(seed, placeholder=_("if you have one")),
            Action("use-seed", _("Use the seed"), self._begin, styles=("button", "submit")),
        )
        about = Words("about", (self._about,), ("about",))
        return replace(screen, frame=[choices, about, self._mastery()])

    def _mastery(self) -> Group:
        """Make the list again only after an answer, and not at each card that is chosen."""
        done = self._display.learner.progress.peek()
        if not self._listed or self._listed[0] != done:
            self._listed = done, mastery_list(done, self._open_rule)
        return self._listed[1]

    def _open_rule(self, rule: str) -> None:
        self._game = self._game and rule.partition("/")[0]
        self._rules = self._rules_on_offer()
        self._choose_rule(rule)

    def _rules_on_offer(self) -> list[tuple[str, str]]:
        options = [(_("What I need most"), _NEEDED), (_("All the rules"), _ALL)]
        if making.tips_of(self._game or None):
            options.append((_("All the tips"), _TIPS))
        for rule in making.topics_of(self._game or None):
            prefix = "" if self._game else GAMES[rule.partition("/")[0]].title + " – "
            options.append((prefix + topic_title(rule), rule))
        return options

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._rules = self._rules_on_offer()
        is_on_offer = any(self._rule == rule for _title, rule in self._rules)
        self._choose_rule(self._rule if is_on_offer else _NEEDED)

    def _choose_rule(self, rule: str) -> None:
        self._rule = rule
        self._begin()

    def _choose_grade(self, grade: str) -> None:
        self._grade = grade
        self._begin()

    def _type_seed(self, text: str) -> None:
        self._typed_seed = text

    def _begin(self) -> None:
        try:
            self._seed = making.checked_seed(self._typed_seed) if self._typed_seed.strip() else ""
        except ValueError as error:
            self._about: Note = Line(str(error), "alert")
        else:
            self._number = 0
            self._deal()

    def _deal(self) -> None:
        search, remark = self._next()
        self._display.think(search, partial(self._show, remark))

    def _next(self) -> tuple[Work[Puzzle], str]:
        return self._of_the_class() if self._seed else self._of_the_learner()

    def _show(self, remark: str, puzzle: Puzzle) -> None:
        self._number += 1
        self.puzzle, self._last_rule = puzzle, puzzle.rule
        number = say(N_("Puzzle {number}"), number=self._number)
        grade, rules = _(making.GRADES[puzzle.grade]), variant(puzzle.exercise.start.rules)
        self._about = PuzzleFacts(number, grade, rules, remark)
        name = f"{puzzle.rule} {puzzle.grade} {self._seed} {self._number}" if self._seed else ""
        set_puzzle(puzzle, name, self._display, self._deal)

    def _asked_for(self) -> list[str]:
        game = self._game or None
        if self._rule == _NEEDED and not self._seed:  # a tip comes up once its lesson is taken
            return making.topics_of(game)
        if self._rule in (_NEEDED, _ALL):
            return making.rules_of(game)
        return making.tips_of(game) if self._rule == _TIPS else [self._rule]

    def _of_the_class(self) -> tuple[Work[Puzzle], str]:
        """Progress has no say here, so all who choose alike get the same puzzles."""
        asked = self._asked_for(), self._grade, self._seed, self._number + 1
        search = partial(making.find_in_series, *asked)
        return search, say(N_("The same for all with the seed {seed}"), seed=quoted(self._seed))

    def _of_the_learner(self) -> tuple[Work[Puzzle], str]:
        done, rules, remark = self._display.learner.progress.load(), self._asked_for(), ""
        if self._rule == _NEEDED:
            met = mastery.rules_met(done)
            if mastery.rules_taught(done).isdisjoint(rules):
                met |= mastery.first_rules()
                remark = _("More rules come as you take the lessons.")
            rules = [rule for rule in rules if rule in met]
        rule = mastery.next_rule(rules, done, self._random, self._last_rule)
        grade = self._grade or mastery.next_grade(rule, done)
        return partial(making.find_puzzle, rule, grade, str(self._random.roll())), remark
