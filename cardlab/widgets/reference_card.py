"""The reference card, for the rules that the learner chooses."""

from ipywidgets import HTML, Box, Dropdown

from cardlab.coach.puzzles.retakes import question_of
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.syllabus import page_ids_by_table, read_course
from cardlab.game import GAMES, Rules
from cardlab.language import N_, _, say
from cardlab.pages import reference
from cardlab.pages.course_map import alerts
from cardlab.pages.notebooks import picture
from cardlab.pages.screens import coloured
from cardlab.records.house_rules import SavedRules
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.downloads import offer_to_print


class ReferenceCard(Board):
    def __init__(self) -> None:
        super().__init__("cardlab-board", style_sheet("board"), picture.standard_cards())
        last = question_of(self.learner.progress.peek().last)
        games = [(game.title, name) for name, game in GAMES.items() if game.reference]
        self._game = self._maker.field(
            Dropdown, self._list_rules, _("Game"), options=games, value=_game_of(last)
        )
        self._rules = self._maker.field(Dropdown, self._show, _("Rules"))
        look = self._maker.labelled(_("Reload saved house rules"), self._list_rules)
        on_paper = self._maker.labelled(_("Print"), self._offer_a_file, "cardlab-print")
        self._file = self._maker.make(HTML, "cardlab-to-print")
        self._card = self._maker.make(HTML, "cardlab-reference")
        controls = self._game, self._rules, on_paper, look
        choices = self._maker.make(Box, "cardlab-choices", children=controls)
        self.hold(choices, self._file, self._card)
        self._list_rules()

    def _list_rules(self) -> None:
        self._saved = SavedRules(self._game.value)
        titles = self._saved.titles()
        chosen = self._rules.value if self._rules.value in titles else "standard"
        self._maker.offer(self._rules, [(title, name) for name, title in titles.items()], chosen)
        self._show()

    def _chosen(self) -> tuple[str, Rules]:
        rules = self._saved.rules_named(self._rules.value)
        return say(N_("{game} – {rules}"), game=rules.title, rules=self._rules.label), rules

    def _show(self) -> None:
        title, rules = self._chosen()
        self._card.value = alerts(self._saved.problems) + coloured(reference.as_html(rules, title))
        self._file.value = ""

    def _offer_a_file(self) -> None:
        """Where the browser script is, it takes the click and prints at once."""
        from cardlab.pages.paper.table_aids import reference_cards  # few ever get here

        self._file.value = offer_to_print("reference-card", reference_cards([self._chosen()]))


def _game_of(last: str) -> str:
    """Return the game of the exercise last worked on, which is where the learner came from."""
    table = read_course().exercise(last) if last in page_ids_by_table() else None
    return table.start.game if isinstance(table, Exercise | GuidedRound) else next(iter(GAMES))
