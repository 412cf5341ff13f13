"""The list from which the referee's rules are chosen: presets, and saved house rules."""

from collections.abc import Callable
from functools import partial

from cardlab.game import Rules
from cardlab.language import _
from cardlab.records.house_rules import SavedRules
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Words, group, heading
from cardlab.table.notes import lines
from cardlab.table.real.referee import parts
from cardlab.table.screen import Screen


def short_title(rules: Rules) -> str:
    """Return what to call rules that were not chosen by a saved name."""
    preset = rules.preset
    return _(rules.preset_titles[preset]).partition(":")[0] if preset else _("House rules")


class RulesList(Activity):
    """The saved rules are read when it opens, so those just saved elsewhere are there."""

    def __init__(
        self, now: Rules, given: Rules, choose: Callable[[Rules, str], None], back: Action
    ) -> None:
        self._now, self._given, self._choose, self._back = now, given, choose, back
        self._saved = SavedRules(now.game)

    def screen(self) -> Screen:
        saved = self._saved
        listed = [(name, title, saved.rules_named(name)) for name, title in saved.titles().items()]
        is_listed = self._given.preset or any(self._given == each for *_names, each in listed)
        if self._given.game == saved.game and not is_listed:
            listed.append(("", _("House rules, not saved"), self._given))
        buttons = (
            Action(
                f"rules {name}".strip(),
                title,
                partial(self._choose, rules, name if saved.find(name) else ""),
                styles=("button", "is-on") if rules == self._now else ("button",),
            )
            for name, title, rules in listed
        )
        problems = tuple(lines("alert", *saved.problems))
        return parts.page(
            "referee-rules",
            heading("rules-heading", _("Rules")),
            group("rule-sets", *buttons),
            Words("problems", problems) if problems else None,
            group("options", self._back),
        )
