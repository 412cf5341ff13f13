"""The scorekeeper: it keeps the sheet of a game that is played with real cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.draw.scene import Scene
from cardlab.game import GAMES, Rules
from cardlab.language import N_, _, cause_of, listed, say, say_count
from cardlab.storage.shared import ChangedElsewhere
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Button, Group, Part, Words, group, heading
from cardlab.table.display import Display
from cardlab.table.notes import Status
from cardlab.table.real.scores import sheet_words
from cardlab.table.real.scores.parts import message, page, row, text
from cardlab.table.real.scores.protocol import Answers
from cardlab.table.real.scores.round_form import RoundForm
from cardlab.table.real.scores.setup_form import SetupForm
from cardlab.table.real.scores.sheet import Draft, Sheet, now
from cardlab.table.real.scores.shelf import FileShelf, Shelf
from cardlab.table.real.scores.standing import Standing
from cardlab.table.screen import Screen

_FEW_SIDES = 4  # whose names fit side by side on a phone


class Scorekeeper(Activity):
    """All its pages are one form. Each change to the sheet is stored before it is shown."""

    def __init__(self, display: Display, shelf: Shelf, rules: Rules | None) -> None:
        self._display, self._shelf = display, shelf
        self._over_the_sheet: Callable[[], Group] | None = None
        self._chosen = ""  # the answer that was tapped, to be changed
        self._is_removing = False
        self._status = Status()  # until the next change
        self._not_saved = ""
        sheets = self._latest_first()
        self._count = len(sheets)
        self.sheet = shelf.take(next(iter(sheets), None))
        if not self.sheet:
            self._ask_for_a_game(rules or next(x.Rules() for x in GAMES.values() if x.scorekeeping))

    def screen(self) -> Screen:
        return Screen(Scene(()))

    def parts(self) -> Group:
        if self._over_the_sheet:
            shown = self._over_the_sheet()
        else:
            draft = self._open.draft
            shown = self._round_page(draft) if draft else self._sheet_page()
        warning = text("not-saved", "alert", self._not_saved)
        return replace(shown, parts=(warning, *shown.parts)) if warning else shown

    def watch(self) -> None:
        if news := self._shelf.news():
            self.sheet, self._chosen, self._is_removing = news, "", False
            self._display.update_controls()

    @property
    def _open(self) -> Sheet:
        assert self.sheet
        return self.sheet

    def _keep(self, sheet: Sheet) -> None:
        self._status, self._chosen, self._is_removing = Status(), "", False
        self.sheet = replace(sheet, used=now())
        try:
            self._shelf.keep(self.sheet)
            self._not_saved = ""
        except ChangedElsewhere:
            if news := self._shelf.news():
                told = _("Another tab had just changed this sheet, so that did not count.")
                self.sheet, self._status = news, Status(told, "wrong")
            else:  # its file has gone or is damaged, so it gets a new one
                self._shelf.take(None)
                self._keep(sheet)
        except OSError as error:
            problem = N_("This sheet is not being saved: {cause}. Print it before you stop.")
            self._not_saved = say(problem, cause=cause_of(error))

    # The sheet.

    def _sheet_page(self) -> Group:
        sheet, standing = self._open, Standing(self._open)
        is_over, number = bool(standing.winners) or standing.is_full, len(sheet.rounds) + 1
        new = Action("new", _("New game"), self._ask_for_a_new_game, is_main=is_over)
        label = say(N_("Count round {number}"), number=number)
        count = Action("count", label, partial(self._open_round, number), is_main=True)
        now_on = sheet_words.what_now(standing)
        styles = ["scores-grid", *(["scores-crowded"] if len(sheet.sides) > _FEW_SIDES else [])]
        about = sheet_words.rules_and_target(standing.rules), sheet_words.begun(sheet)
        paper = group(
            "paper",
            text("scores-about", "paragraph", " · ".join(about)),
            Words("now", (now_on,), ("message", "scores-now", f"is-{now_on.tone}")),
            row("scores-go", new if is_over else count),
            Words("totals", (sheet_words.totals(standing),), ("scores-totals",)),
            Words("grid", (sheet_words.grid(standing),), tuple(styles)) if sheet.rounds else None,
            styles=["scores-paper"],
        )
        return page(
            "scores-sheet",
            message(self._status),
            paper,
            self._corrections() if sheet.rounds else None,
            row(
                "scores-foot",
                Button("print", _("Print"), styles=("button", "print")) if sheet.rounds else None,
                Action("change", _("Names and rules"), self._ask_for_a_change),
                None if is_over else new,
                Action("sheets", _("Other sheets"), self._list) if self._count > 1 else None,
            ),
            text("notices", "paragraph", *self._shelf.notices()),
        )

    def _corrections(self) -> Group:
        buttons = (
            Action(f"correct {number}", str(number), partial(self._open_round, number))
            for number in range(1, len(self._open.rounds) + 1)
        )
        return row("scores-rounds", text("which", "bare", _("Correct a round:")), *buttons)

    # A round.

    def _open_round(self, number: int) -> None:
        rounds = self._open.rounds
        is_new = number > len(rounds)
        answers = {} if is_new else self._open.counting(rounds[number - 1]).to_correct()
        self._count_on(Draft(number, answers))

    def _round_page(self, draft: Draft) -> Group:
        counting = self._open.counting(draft.answers)
        form = RoundForm(counting, self._chosen, self._choose, partial(self._answer, draft))
        cancel = Action("cancel", _("Cancel"), partial(self._write, self._open.rounds))
        if draft.round > len(self._open.rounds):
            return form.parts(draft.round, self._status, cancel)
        write = partial(self._write_round, draft.round, counting.known)
        save = Action("save", _("Save"), write, is_main=True, is_disabled=not counting.is_done)
        return form.parts(draft.round, self._status, cancel, *self._removal(draft.round, save))

    def _removal(self, number: int, save: Action) -> list[Part]:
        if not self._is_removing:
            ask = partial(self._ask_to_remove, True)
            return [save, Action("remove", _("Remove this round"), ask)]
        others = [each for at, each in enumerate(self._open.rounds, 1) if at != number]
        label = say(N_("Yes, remove round {number}"), number=number)
        return [
            Action("keep", _("Keep it"), partial(self._ask_to_remove, False), is_main=True),
            Action("confirm", label, partial(self._write, others), is_confirmation=True),
        ]

    def _ask_to_remove(self, is_removing: bool) -> None:
        self._is_removing = is_removing

    def _choose(self, key: str) -> None:
        self._chosen, self._status = key, Status()

    def _answer(self, draft: Draft, given: Answers) -> None:
        earlier = {key: each for key, each in draft.answers.items() if key not in given}
        self._count_on(replace(draft, answers={**earlier, **given}))

    def _count_on(self, draft: Draft) -> None:
        """A new round goes on the sheet with its last answer. A correction may take several."""
        counting = self._open.counting(draft.answers)
        if counting.is_done and draft.round > len(self._open.rounds):
            self._write_round(draft.round, counting.known)
        else:
            self._keep(replace(self._open, draft=draft))

    def _write_round(self, number: int, answers: Answers) -> None:
        rounds = self._open.rounds
        self._write([*rounds[: number - 1], {**answers}, *rounds[number:]])

    def _write(self, rounds: list[dict[str, int]]) -> None:
        self._keep(replace(self._open, rounds=rounds, draft=None))

    # Names and rules.

    def _ask_for_a_new_game(self) -> None:
        self._ask_for_a_game(self._open.played_by)

    def _ask_for_a_game(self, rules: Rules) -> None:
        kept = [_("The last sheet is kept, under “Other sheets”.")] if self.sheet else []
        notices = (*kept, *self._shelf.notices())
        back = self._go_back if self.sheet else None
        form = SetupForm(rules, self.sheet, self._begin, back, notices=notices)
        self._over_the_sheet = form.parts

    def _begin(self, sheet: Sheet) -> None:
        self._shelf.take(None)
        self._keep(sheet)
        self._count = len(self._shelf.sheets())
        self._go_back()

    def _ask_for_a_change(self) -> None:
        sheet = self._open
        form = SetupForm(sheet.played_by, sheet, self._change, self._go_back, is_a_change=True)
        self._over_the_sheet = form.parts

    def _change(self, head: Sheet) -> None:
        sheet = self._open
        changed = replace(head, begun=sheet.begun, rounds=sheet.rounds)
        is_for_as_many = len(changed.sides) == len(sheet.sides)
        try:
            if sheet.rounds and not is_for_as_many:
                raise ValueError(_("The rounds so far were counted for other players."))
            changed.check()
        except ValueError as error:
            raise ValueError(say(N_("{cause} Start a new game instead."), cause=error)) from None
        sheet.check_seats(changed.names)
        self._keep(replace(changed, draft=sheet.draft if is_for_as_many else None))
        self._go_back()

    def _go_back(self) -> None:
        self._over_the_sheet = None

    # Other sheets.

    def _latest_first(self) -> dict[str, Sheet]:
        return dict(sorted(self._shelf.sheets().items(), key=lambda x: x[1].used, reverse=True))

    def _list(self) -> None:
        self._over_the_sheet = partial(self._list_page, self._latest_first())

    def _list_page(self, sheets: dict[str, Sheet]) -> Group:
        back = Action("cancel", _("Back"), self._go_back)
        buttons = (
            Action(f"sheet {key}", _summary(sheet), partial(self._take, key))
            for key, sheet in sheets.items()
        )
        head = row("scores-head", heading("title", _("Score sheets")), back)
        return page("scores-list", head, *buttons)

    def _take(self, key: str) -> None:
        self._keep(self._shelf.take(key) or self._open)
        self._go_back()


def _summary(sheet: Sheet) -> str:
    rounds = say_count("{count} round", "{count} rounds", len(sheet.rounds))
    about = sheet.played_by.title, sheet_words.begun(sheet), rounds
    return f"{' · '.join(about)}\n{listed(sheet.names)}"


def open_scorekeeper(
    display: Display, shelf: Shelf | None = None, rules: Rules | None = None
) -> Scorekeeper:
    """Show the sheet that was last used, or else ask for the players of a game by `rules`.

    The sheets are the learner's, unless a `shelf` is given.
    """
    scorekeeper = Scorekeeper(display, shelf or FileShelf(display.learner), rules)
    display.show(scorekeeper)
    display.open_form(scorekeeper)
    return scorekeeper
