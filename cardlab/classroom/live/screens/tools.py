"""The scorekeeper and the referee on one phone, for a table with real cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.classroom.live.kept import ToolName
from cardlab.classroom.live.referee_trail import RefereeTrail, begin_afresh, kept_rules
from cardlab.classroom.live.relay import Relay
from cardlab.classroom.live.room import LOCKED, Room
from cardlab.classroom.live.seating import rules_on_offer
from cardlab.classroom.live.visitors import Visitor
from cardlab.classroom.live.way import words
from cardlab.game import GAMES, Rules
from cardlab.language import N_, _, catalog, current, say
from cardlab.table.controls import Action, Group, Value, group
from cardlab.table.display import Display
from cardlab.table.notes import lines
from cardlab.table.real.scores.scorekeeper import Scorekeeper, open_scorekeeper
from cardlab.table.screen import Screen


class Tools:
    def __init__(self, room: Room, browser: str, on_change: Callable[[], None]) -> None:
        self._room, self._browser, self._on_change = room, browser, on_change
        self._problem = ""
        self._opened: tuple[Visitor, ToolName] | None = None
        self._display: Display | None = None
        self._press: Callable[[str, Value | None], object] = lambda _control, _value: None
        self._scorekeeper: Scorekeeper | None = None

    @property
    def visitor(self) -> Visitor | None:
        return self._room.visitors.at(self._browser)

    @property
    def are_offered(self) -> bool:
        """A referee would answer a lesson's questions, and a seat at a table must not be left."""
        room, way = self._room, self._room.kept.way
        is_free = way == "together" or (way == "tables" and not room.members.at(self._browser))
        return is_free and not room.together.material.has_steps

    @property
    def in_use(self) -> ToolName:
        return self.visitor.kept.tool if self.visitor and self.are_offered else ""

    def offer(self) -> Group | None:
        """Return the buttons for the first page."""
        if not self.are_offered:
            return None
        scores = Action("tool scores", _("Scorekeeper"), partial(self._open, "scores"))
        referees = (
            Action(
                f"tool referee {name}",
                say(N_("{game} referee"), game=game.title),
                partial(self._open_a_clear_referee, name),
            )
            for name, game in GAMES.items()
            if game.refereeing
        )
        problem = words("tools-problem", *lines("alert", self._problem))
        title = words("tools-title", *lines("paragraph", _("With real cards:")))
        return group("real-tools", title, problem, scores, *referees)

    def switches(self) -> list[Action]:
        """Return the buttons above a tool."""
        if self.in_use == "scores":
            other = Action("tool referee", _("Referee"), self._turn_to_the_referee)
        else:
            other = Action("tool scores", _("Scorekeeper"), partial(self._open, "scores"))
        back = Action("tool none", _("First page"), partial(self._open, ""))
        return [replace(each, styles=("button", "switch")) for each in (back, other)]

    def screen(self) -> Screen:
        """Return the screen of the tool in use."""
        visitor = self.visitor
        assert visitor
        if self._opened != (visitor, self.in_use) or not self._display:
            self.close()
            self._display, self._opened = self._start(visitor), (visitor, self.in_use)
        display = self._display
        if display.catalog is not catalog() and display.activity:
            display.catalog = catalog()
            display.show(display.activity)
        alert = words("failure", *lines("alert", display.screen.alert))
        return replace(display.screen, frame=[alert]) if alert else display.screen

    def press(self, control: str, value: Value | None) -> None:
        self._press(control, value)
        if self.visitor:
            self.visitor.note_use()

    def note_language(self, language: str) -> None:
        if visitor := self.visitor:
            visitor.kept.language = language
            visitor.note_use()

    def close(self) -> None:
        if self._display:
            self._display.close()
        self._opened = self._display = self._scorekeeper = None

    def _start(self, visitor: Visitor) -> Display:
        display = Display(is_compact=True)
        if self.in_use == "scores":
            self._scorekeeper = open_scorekeeper(display, visitor, self._rules_of_the_room())
            self._press = display.press
        else:
            self._press = RefereeTrail(display, visitor.kept).press
        Relay(display, self._on_change)
        return display

    def _open(self, tool: ToolName) -> Visitor | None:
        room, self._problem = self._room, ""
        try:
            if room.kept.is_locked and not (self.visitor or room.members.at(self._browser)):
                raise ValueError(_(LOCKED))
            visitor = self.visitor or room.visitors.admit(self._browser, current())
        except ValueError as error:
            self._problem = str(error)
            return None
        self.close()
        visitor.kept.tool = tool
        visitor.note_use()
        return visitor

    def _open_a_clear_referee(self, game: str) -> None:
        if visitor := self._open("referee"):
            likely = self._rules_of_the_room(), kept_rules(visitor.kept), GAMES[game].Rules()
            begin_afresh(visitor.kept, next(x for x in likely if x and x.game == game))

    def _turn_to_the_referee(self) -> None:
        """It goes by the rules on the sheet, and keeps its cards if it did so already."""
        sheet = self._scorekeeper.sheet if self._scorekeeper else None
        if visitor := self._open("referee"):
            kept = kept_rules(visitor.kept)
            rules = sheet.played_by if sheet else kept or self._rules_of_the_room()
            if rules and rules != kept and GAMES[rules.game].refereeing:
                begin_afresh(visitor.kept, rules)

    def _rules_of_the_room(self) -> Rules | None:
        named = rules_on_offer().get(self._room.together.material.rules)
        return named[1] if named else None
