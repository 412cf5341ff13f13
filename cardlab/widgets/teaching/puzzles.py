"""The part of the teacher's page that makes sheets of puzzles."""

from typing import Any

from ipywidgets import BoundedIntText, Dropdown, SelectMultiple, Text, Widget

from cardlab.classroom.materials import rule_title
from cardlab.classroom.puzzle_sheets import (
    MOST_ON_A_SHEET,
    MOST_PUZZLES,
    USUAL_COUNT,
    puzzle_sheets,
    puzzle_sheets_again,
)
from cardlab.coach.puzzles.making import GRADES, TOPICS
from cardlab.game import GAMES
from cardlab.language import _
from cardlab.storage.works import Work
from cardlab.widgets.maker import WidgetMaker
from cardlab.widgets.teaching.names_box import NamesBox
from cardlab.widgets.teaching.tray import Tray


def puzzle_tray(maker: WidgetMaker) -> Tray:
    advice = _(
        "New puzzles on the rules that you choose. With names or several sheets, each sheet "
        "differs. A seed gives the puzzles of the practice page, and whoever knows it can make "
        "the key, so leave it empty for a test."
    )
    tray = Tray(maker, _("Puzzles"), advice)

    def field(kind: type[Widget], label: str, **traits: Any) -> Any:
        return maker.field(kind, lambda: None, label, **traits)

    options = [
        (f"{game.title} – " + _("All the rules"), name)
        for name, game in GAMES.items()
        if game.puzzles
    ]
    options += [(rule_title(rule), rule) for rule in TOPICS]
    rules = field(SelectMultiple, _("Puzzles about"), options=options, rows=7)
    names = NamesBox(maker, _("Names, typed or pasted from a spreadsheet (optional)"))
    grades = [(_("All three"), ""), *((_(title), each) for each, title in GRADES.items())]
    grade = field(Dropdown, _("Grade"), options=grades)
    count = field(
        BoundedIntText, _("Puzzles on a sheet"), value=USUAL_COUNT, min=1, max=MOST_ON_A_SHEET
    )
    copies = field(BoundedIntText, _("Different sheets"), value=1, min=1, max=MOST_PUZZLES)
    seed = field(Text, _("Class seed"), placeholder=_("any word or number"))
    seed.add_class("cardlab-short")

    def make() -> Work:
        if not rules.value:
            raise ValueError(_("Choose a rule in the list first."))
        typed, listed = seed.value.strip() or None, names.names()
        return puzzle_sheets(rules.value, count.value, grade.value, typed, listed, copies.value)

    number = field(Text, _("Puzzle set"), placeholder=_("the number on a sheet"))
    number.add_class("cardlab-short")

    def make_again() -> Work:
        if not number.value.strip():
            raise ValueError(_("Type the number at the top of the sheet first."))
        return puzzle_sheets_again(number.value)

    tray.row(rules, names.box)
    tray.row(grade, count, copies, seed, tray.button(_("Puzzles and key"), make))
    tray.row(number, tray.button(_("Make this set again"), make_again, "cardlab-submit"))
    return tray
