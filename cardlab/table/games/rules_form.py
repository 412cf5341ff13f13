"""The part of the form that picks a preset, changes it, and saves it under a name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cardlab.cards import quoted
from cardlab.game import Rules
from cardlab.language import N_, _, say
from cardlab.records.house_rules import SavedRules
from cardlab.table.controls import Action, Group, Input, choice, group, heading
from cardlab.table.notes import Status
from cardlab.table.rounds.questions import Questions


class RulesForm:
    def __init__(
        self, rules: Rules, on_change: Callable[[], None], tell: Callable[[Status], None]
    ) -> None:
        self._kind, self._on_change, self._tell = type(rules), on_change, tell
        self._saved = SavedRules(rules.game)
        self._questions = Questions(rules, self._answered)
        self._chosen = self._name = ""
        self._offers_replacing = False
        if self._saved.problems:
            tell(Status(" ".join(self._saved.problems), "wrong"))

    def read(self) -> Rules:
        return self._questions.read()

    def parts(self, is_folded: bool) -> Group:
        name = Input("name", _("Keep these rules under a name"), "text", self._name, self._type)
        overwrite = partial(self._save, may_replace=True)
        replace = Action("replace", _("Replace"), overwrite, is_confirmation=True)
        save = Action("save-rules", _("Save"), self._save)
        saving = group("saving", name, replace if self._offers_replacing else None, save)
        return group(
            "rules",
            heading("rules-heading", _("Rules")),
            self._presets(),
            *(() if is_folded else (self._questions.parts(), saving)),
            styles=["section", "rules"],
        )

    def length(self) -> Group:
        title = heading("length-heading", _("Length"))
        return group("length", title, self._questions.length(), styles=["section"])

    def _presets(self) -> Input:
        """List presets and saved rules, and select the one that the answers spell."""
        titles, fitting = self._saved.titles(), []
        with suppress(ValueError):
            rules = self.read()
            fitting = [each.name for each in self._saved.saved if each.rules == rules]
            fitting += [rules.preset] if rules.preset else []
        if not fitting:
            titles[""], fitting = _("House rules, not saved"), [""]
        options = [(title, name) for name, title in titles.items()]
        chosen = self._chosen if self._chosen in fitting else fitting[0]
        return choice("preset", _("Start from"), options, chosen, self._take_preset)

    def _take_preset(self, name: str) -> None:
        if name:
            kept = self._kind.table_options if name in self._kind.presets else ()
            self._questions.fill(self._saved.rules_named(name), kept)
            self._answered(name)

    def _answered(self, chosen: str = "") -> None:
        self._chosen, self._offers_replacing = chosen, False
        self._on_change()

    def _type(self, name: str) -> None:
        self._name, self._offers_replacing = name, False

    def _save(self, may_replace: bool = False) -> None:
        saved = SavedRules(self._kind.game)  # another notebook may have saved since
        try:
            rules, earlier = self.read(), saved.find(self._name)
            if earlier and earlier.rules != rules and not may_replace:
                self._offers_replacing = True
                problem = N_(
                    "Other rules are saved as {name}. Click “Replace”, or change the name."
                )
                raise ValueError(say(problem, name=quoted(earlier.name)))
            name = saved.save(self._name, rules).name
        except ValueError as error:
            self._tell(Status(str(error), "wrong"))
            return
        self._saved = SavedRules(self._kind.game)
        self._answered(name)
        done = N_("Saved. From now on, {name} is in the list “Start from”.")
        self._tell(Status(say(done, name=quoted(name)), "right"))
