"""The part of the form that picks a preset, changes it, and saves it under a name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ipywidgets import Box, Dropdown, Text

from cardlab.cards import quoted
from cardlab.game import Rules
from cardlab.language import N_, _, say
from cardlab.records.house_rules import SavedRules
from cardlab.table.screen import Status
from cardlab.widgets.kit import Kit
from cardlab.widgets.questions import Questions


class RulesForm:
    def __init__(
        self, kit: Kit, rules: Rules, on_change: Callable[[], None], tell: Callable[[Status], None]
    ) -> None:
        self._kind, self._on_change, self._tell = type(rules), on_change, tell
        self._kit = kit
        self._shelf = SavedRules(rules.game)
        self._preset = kit.field(Dropdown, self._take_preset, _("Start from"))
        self._questions = Questions(kit, rules, self._answered)
        self._name = kit.field(Text, self._drop_warning, _("Keep these rules under a name"))
        self._save = kit.labelled(_("Save"), self._keep)
        self._replace = kit.confirmation(_("Replace"), partial(self._keep, is_confirmed=True))
        self._saving = kit.make(Box, "cardlab-saving")
        self._drop_warning()
        self._list_presets()
        children = kit.heading(_("Rules")), self._preset, self._questions.box, self._saving
        self.box = kit.make(Box, "cardlab-section", "cardlab-rules", children=children)
        if self._shelf.problems:
            tell(Status(" ".join(self._shelf.problems), "wrong"))

    def read(self) -> Rules:
        return self._questions.read()

    def _list_presets(self, chosen: str = "") -> None:
        """Presets and saved rules by name, with the one that the answers spell selected."""
        titles = self._shelf.titles()
        fitting = []
        with suppress(ValueError):
            rules = self.read()
            fitting = [each.name for each in self._shelf.saved if each.rules == rules]
            fitting += [rules.preset] if rules.preset else []
        if not fitting:
            titles[""] = _("House rules, not saved")
        options = [(title, name) for name, title in titles.items()]
        self._kit.offer(self._preset, options, chosen if chosen in fitting else [*fitting, ""][0])

    def _take_preset(self) -> None:
        if name := self._preset.value:
            kept = self._kind.table_options if name in self._kind.presets else ()
            self._questions.fill(self._shelf.rules_named(name), kept)
            self._answered(name)

    def _answered(self, chosen: str = "") -> None:
        self._list_presets(chosen)
        self._drop_warning()
        self._on_change()

    def _drop_warning(self) -> None:
        self._saving.children = self._name, self._save

    def _keep(self, is_confirmed: bool = False) -> None:
        may_replace = is_confirmed and self._replace in self._saving.children
        shelf = SavedRules(self._kind.game)  # another notebook may have saved since
        try:
            rules, earlier = self.read(), shelf.find(self._name.value)
            if earlier and earlier.rules != rules and not may_replace:
                self._saving.children = self._name, self._replace, self._save
                problem = N_(
                    "Other rules are saved as {name}. Click “Replace”, or change the name."
                )
                raise ValueError(say(problem, name=quoted(earlier.name)))
            name = shelf.save(self._name.value, rules).name
        except ValueError as error:
            self._tell(Status(str(error), "wrong"))
            return
        self._shelf = SavedRules(self._kind.game)
        self._answered(name)
        done = N_("Saved. From now on, {name} is in the list “Start from”.")
        self._tell(Status(say(done, name=quoted(name)), "right"))
