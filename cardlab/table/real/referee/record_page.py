"""The tapped cards as a record: its text, its replay, and where there are files, its saving."""

from collections.abc import Callable
from functools import partial

from cardlab.language import _
from cardlab.records.lines import Line
from cardlab.records.opening import FORMAT
from cardlab.records.options import write_rules
from cardlab.records.reading import loads
from cardlab.records.saved_games import Study
from cardlab.storage.errors import TextError
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Part, Words, group, heading
from cardlab.table.display import Display
from cardlab.table.notes import Markdown, Status
from cardlab.table.real.referee import parts
from cardlab.table.real.referee.facts import Fork, Impossible, settle
from cardlab.table.real.referee.protocol import AnyCase
from cardlab.table.real.referee.watching import Watching
from cardlab.table.screen import Screen


class RecordPage(Activity):
    """`leave` gets the case with any facts that were told here, and whether it was saved."""

    def __init__(
        self, display: Display, case: AnyCase, leave: Callable[[AnyCase, bool], None]
    ) -> None:
        self._display, self._case, self._leave = display, case, leave
        self._study: Study | None = None
        self._notice: Status | None = None

    def screen(self) -> Screen:
        title = heading("record-heading", _("The record"))
        try:
            shown, actions = self._contents()
        except Impossible as error:
            shown, actions = [_refusal(str(error))], []
        back = Action("back", _("Back to the referee"), self._go_back)
        is_unsaved = False if self._is_saved else None
        options = group("options", *actions, back)
        return parts.page("referee-record", title, *shown, options, is_unsaved=is_unsaved)

    @property
    def _is_saved(self) -> bool:
        return bool(self._study and self._study.path)

    @property
    def _keeps_files(self) -> bool:
        try:
            return bool(self._display.learner)
        except ValueError:
            return False

    def _contents(self) -> tuple[list[Part], list[Action]]:
        lines = settle(self._case.notation, self._case.told)
        if isinstance(lines, Fork):
            return [parts.asking(self._case, lines, self._answer)], []
        rules = self._case.rules
        header = Line("Format", str(FORMAT)), Line("Game", rules.game), *write_rules(rules)
        text = "\n".join(str(line) for line in (*header, *lines) if line.text or not line.label)
        try:
            study = self._study = self._study or Study(loads(text))
        except TextError as error:
            return self._why_not(error, text), []
        actions = [Action("replay", _("Replay it"), partial(self._replay, study), is_main=True)]
        advice = _("To keep it, copy this text into a file whose name ends in .cards.")
        if self._keeps_files:
            actions.append(Action("save", _("Save…"), partial(self._save, study)))
            advice = _("Player 1 played the first card. You can give names when you save.")
        return [parts.verdict(self._notice or Status(advice)), _notation(text)], actions

    def _why_not(self, error: TextError, text: str) -> list[Part]:
        """The reader's cause may name a line, so it is given only with the numbered lines."""
        if objection := self._case.objection():
            return [_refusal(f"{objection.heading}. {objection.text}")]
        numbered = (f"{number:2} {line}" for number, line in enumerate(text.split("\n"), 1))
        return [_refusal(error.cause), _notation("\n".join(numbered))]

    def _show(self) -> None:
        self._display.show(self)

    def _answer(self, case: AnyCase) -> None:
        self._case = case
        self._show()

    def _go_back(self) -> None:
        self._leave(self._case, self._is_saved)

    def _replay(self, study: Study) -> None:
        back = Action("leave", _("Back to the record"), self._show)
        if self._keeps_files:
            from cardlab.table.replay.replay import Replay  # the pad should not wait for it

            Replay(self._display, study, back)
        else:
            self._display.show(Watching(self._display, study, back))

    def _save(self, study: Study) -> None:
        from cardlab.table.save_form import SaveForm

        def done(notice: Status) -> None:
            self._notice = notice
            self._display.close_form()
            self._show()

        self._display.open_form(SaveForm(study, done, self._display.close_form))


def _notation(text: str) -> Words:
    return Words("notation", (Markdown(f"```\n{text}\n```"),), ("notation",))


def _refusal(cause: str) -> Words:
    return parts.verdict(Status(cause, "wrong", _("No round can have gone like this")))
