"""Each option of the rules as a plain question, and the answers as `Rules`."""

from collections.abc import Callable
from dataclasses import Field, fields
from fractions import Fraction
from html import escape
from typing import Any

from ipywidgets import Box, Dropdown, Text

from cardlab.course.variants import changed_rules, fixed_answers
from cardlab.game import ConflictingRules, Rules
from cardlab.game.checks import check_size
from cardlab.language import N_, _, number, say
from cardlab.records.numbers import read_number
from cardlab.widgets.kit import Kit, set_classes


def differences(rules: Rules) -> str:
    """The answers that differ from the standard game, as HTML."""
    changes = changed_rules(rules)
    if not changes:
        return ""
    lines = "".join(
        f"<li>{escape(asked)} <b>{escape(answer)}</b></li>" for asked, answer in changes
    )
    title = _(rules.preset_titles[name]) if (name := rules.preset) else _("House rules")
    return f'<p><b>{escape(title)}</b></p><ul class="cardlab-differences">{lines}</ul>'


class Questions:
    def __init__(self, kit: Kit, rules: Rules, on_change: Callable[[], None]) -> None:
        self._kind = type(rules)
        self._kit, self._on_change = kit, on_change
        self._fields = {option.name: self._field(kit, option) for option in fields(rules)}
        self.box = kit.make(Box, "cardlab-questions", children=[*self._fields.values()])
        self.fill(rules)

    def fill(self, rules: Rules, kept: tuple[str, ...] = ()) -> None:
        """Answer all questions but the `kept` ones as `rules` do."""
        for name in self._fields.keys() - kept:
            field, value = self._fields[name], getattr(rules, name)
            if isinstance(field, Text):
                value = "" if value is None else number(value)
            with self._kit.filling():
                field.value = value
        self._mark_changes()

    def read(self) -> Rules:
        """Raises a `ValueError` that names the questions at fault."""
        try:
            return self._kind(**{each.name: self._answer(each) for each in fields(self._kind)})
        except ConflictingRules as conflict:
            one, other = (self._fields[name].description for name in conflict.options)
            problem = N_("{reason} Change your answer to “{one}” or to “{other}”")
            raise ValueError(say(problem, reason=conflict.reason, one=one, other=other)) from None

    def _field(self, kit: Kit, option: Field[Any]) -> Any:
        question = _(option.metadata["question"])
        if answers := fixed_answers(option):
            choices = [(_(label), value) for value, label in answers.items()]
            return kit.field(Dropdown, self._changed, question, options=choices)
        return kit.field(Text, self._changed, question)

    def _answer(self, option: Field[Any]) -> Any:
        field = self._fields[option.name]
        if not isinstance(field, Text):
            return field.value
        if not field.value.strip() and option.type == int | None:
            return None
        try:
            value = read_number(field.value)
        except ValueError:
            value = None
        if value is not None and (option.type is Fraction or value.denominator == 1):
            check_size(f"“{field.description}”", value)
            return value if option.type is Fraction else int(value)
        part = N_("{question} Write a number like 1, ¼ or 0.5.")
        whole = N_("{question} Write a whole number like 1 or 21.")
        problem = part if option.type is Fraction else whole
        raise ValueError(say(problem, question=field.description))

    def _changed(self) -> None:
        self._mark_changes()
        self._on_change()

    def _mark_changes(self) -> None:
        """Answers that differ from the standard game stand out."""
        for option in fields(self._kind):
            try:
                differs = self._answer(option) != option.default
            except ValueError:
                differs = True
            set_classes(self._fields[option.name], "cardlab-field", differs and "cardlab-changed")
