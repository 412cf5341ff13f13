"""The form that names the players and the rules, for a new sheet or for the one in use."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

from cardlab.game import GAMES, Rules, game_of, side_names
from cardlab.language import N_, _, say, say_count
from cardlab.records.house_rules import SavedRules
from cardlab.storage.typed import tidy
from cardlab.table.controls import Action, Group, Input, Part, choice, group, heading
from cardlab.table.notes import Status
from cardlab.table.real.scores.parts import message, page, row, text
from cardlab.table.real.scores.sheet import Sheet, check_names
from cardlab.table.rounds.questions import Questions
from cardlab.table.rounds.unfinished import stored_rules

_BETWEEN_NAMES = re.compile("[,;\n]")


class SetupForm:
    def __init__(
        self,
        rules: Rules,
        last: Sheet | None,
        done: Callable[[Sheet], None],
        cancel: Callable[[], None] | None,
        *,
        is_a_change: bool = False,
        notices: tuple[str, ...] = (),
    ) -> None:
        """It starts from the names on the `last` sheet. `done` may raise a `ValueError` to show."""
        self._done, self._cancel, self._is_a_change = done, cancel, is_a_change
        self._typed = ", ".join(last.names) if last else ""
        self._dealer = last.first_dealer if last and is_a_change else None
        self._notices, self._status, self._is_folded = notices, Status(), True
        self._take_game(rules)

    def parts(self) -> Group:
        title = _("Names and rules") if self._is_a_change else _("New game")
        label = _("Who plays? Go clockwise, with a comma after each name.")
        start = _("Save") if self._is_a_change else _("Start the sheet")
        fold = _("More options") if self._is_folded else _("Fewer options")
        fields = group(
            "fields",
            Input("names", label, "lines", self._typed, self._type, placeholder="Ana, Budi, Citra"),
            text("seating", "paragraph", self._seating()),
            self._presets(),
            *self._options(),
            self._dealers(),
            styles=["fields", "follows-typing"],
        )
        return page(
            "scores-setup",
            row("scores-head", heading("title", title), *self._games()),
            fields,
            message(self._status),
            row(
                "scores-foot",
                Action("start", start, self._finish, is_main=True),
                Action("fold", fold, self._toggle_fold),
                Action("cancel", _("Cancel"), self._cancel) if self._cancel else None,
            ),
            text("notices", "paragraph", *self._saved.problems, *self._notices),
        )

    @property
    def _names(self) -> list[str]:
        return [*filter(None, map(tidy, _BETWEEN_NAMES.split(self._typed)))]

    def _rules_so_far(self) -> Rules | None:
        """A number may be half typed. What is still wrong is told at the end."""
        with suppress(ValueError):
            return self._questions.read()
        return None

    def _games(self) -> Iterator[Action]:
        for name, game in GAMES.items():
            if game.scorekeeping and not self._is_a_change:
                is_on = game.Rules is self._kind
                take = (lambda: None) if is_on else partial(self._take_game, game.Rules())
                styles = ("button", "is-on") if is_on else ("button",)
                yield Action(f"game {name}", game.title, take, styles=styles)

    def _seating(self) -> str:
        names, rules = self._names, self._rules_so_far()
        if rules and len(names) in rules.player_counts and rules.sides(len(names)) < len(names):
            one, other = side_names(names, rules.sides(len(names)))
            return say(N_("{one} play against {other}."), one=one, other=other)
        return say_count("{count} player", "{count} players", len(names))

    def _presets(self) -> Input:
        titles, rules = self._saved.titles(), self._rules_so_far()
        fitting = [each.name for each in self._saved.saved if each.rules == rules]
        fitting += [rules.preset] if rules and rules.preset else []
        if not fitting:
            titles[""], fitting = _("House rules"), [""]
        chosen = self._chosen if self._chosen in fitting else fitting[0]
        options = [(title, name) for name, title in titles.items()]
        return choice("rules", _("Rules"), options, chosen, self._choose_rules)

    def _options(self) -> list[Part]:
        """Folded, it asks only what goes with any preset, and suits the number of players."""
        asked = self._questions.parts().parts
        if not self._is_folded:
            return [*asked]
        wanted = {f"option {name}" for name in self._kind.table_options if self._is_open(name)}
        return [each for each in asked if each.id in wanted]

    def _is_open(self, option: str) -> bool:
        rules = self._rules_so_far()
        if not rules or getattr(rules, option) is not False:
            return True
        return len(self._names) in replace(rules, **cast(Any, {option: True})).player_counts

    def _dealers(self) -> Input:
        options: list[tuple[str, int | None]] = [(name, at) for at, name in enumerate(self._names)]
        options.insert(0, (_("Choose for us"), None))
        return choice("dealer", _("Who deals first?"), options, self._first, self._choose_dealer)

    @property
    def _first(self) -> int | None:
        return self._dealer if self._dealer in range(len(self._names)) else None

    def _take_game(self, rules: Rules) -> None:
        self._kind, self._saved = type(rules), SavedRules(rules.game)
        self._questions = Questions(rules, self._note_answer)
        self._chosen, self._status = "", Status()
        self._follows_names = rules.preset is not None and not self._is_a_change
        self._suit_the_names()

    def _type(self, typed: str) -> None:
        self._typed, self._status = typed, Status()
        self._suit_the_names()

    def _suit_the_names(self) -> None:
        """Until rules are chosen, those that are for another number of players give way."""
        rules, count = self._rules_so_far(), len(self._names)
        if self._follows_names and rules and count not in rules.player_counts:
            presets = map(rules.as_preset, rules.presets)
            if fitting := next((each for each in presets if count in each.player_counts), None):
                self._questions.fill(fitting)

    def _choose_rules(self, name: str) -> None:
        if name:
            kept = self._kind.table_options if name in self._kind.presets else ()
            self._questions.fill(self._saved.rules_named(name), kept)
            self._chosen, self._follows_names, self._status = name, False, Status()

    def _note_answer(self) -> None:
        self._follows_names &= self._is_folded
        self._status = Status()

    def _choose_dealer(self, seat: int | None) -> None:
        self._dealer = seat

    def _toggle_fold(self) -> None:
        self._is_folded = not self._is_folded

    def _finish(self) -> None:
        try:
            self._done(self._read())
        except ValueError as error:
            self._status = Status(str(error), "wrong")

    def _read(self) -> Sheet:
        if len(names := self._names) < 2:
            raise ValueError(_("Type the players' names, with a comma after each."))
        check_names(names)
        rules = self._questions.read()
        start = game_of(rules).deal(len(names), rules=rules, dealer=self._first)
        options = cast(dict[str, Any], stored_rules(rules)["rules"])
        return Sheet(rules.game, options, names, start.dealer)
