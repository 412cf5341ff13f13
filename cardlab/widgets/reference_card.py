"""The reference card, for the rules that the learner chooses."""

from ipywidgets import HTML, Box, Dropdown

from cardlab.coach.puzzles.retakes import question_of
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.syllabus import page_ids_by_table, read_course
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.pages import reference
from cardlab.pages.course_map import alerts
from cardlab.pages.notebooks import picture
from cardlab.records.house_rules import SavedRules
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.panel import coloured


class ReferenceCard(Board):
    def __init__(self) -> None:
        super().__init__("cardlab-board", style_sheet("board.css"), picture.standard_cards())
        last = question_of(self.learner.progress.peek().last)
        games = [(module.Rules.title, name) for name, module in GAMES.items()]
        self._game = self._kit.field(
            Dropdown, self._list_rules, _("Game"), options=games, value=_game_of(last)
        )
        self._rules = self._kit.field(Dropdown, self._show, _("Rules"))
        look = self._kit.labelled(_("Reload saved house rules"), self._list_rules)
        # The browser script does the printing.
        on_paper = self._kit.labelled(_("Print"), lambda: None, "cardlab-print")
        self._card = self._kit.make(HTML, "cardlab-reference")
        controls = self._game, self._rules, on_paper, look
        choices = self._kit.make(Box, "cardlab-choices", children=controls)
        self.hold(choices, self._card)
        self._list_rules()

    def _list_rules(self) -> None:
        self._shelf = SavedRules(self._game.value)
        titles = self._shelf.titles()
        chosen = self._rules.value if self._rules.value in titles else "standard"
        self._kit.offer(self._rules, [(title, name) for name, title in titles.items()], chosen)
        self._show()

    def _show(self) -> None:
        rules = self._shelf.rules_named(self._rules.value)
        title = say(N_("{game} – {rules}"), game=rules.title, rules=self._rules.label)
        self._card.value = alerts(self._shelf.problems) + coloured(reference.as_html(rules, title))


def _game_of(last: str) -> str:
    """That of the exercise last worked on, which is the one that the learner came from."""
    table = read_course().exercise(last) if last in page_ids_by_table() else None
    return table.start.game if isinstance(table, Exercise | GuidedRound) else next(iter(GAMES))
