"""Each option of the rules as a plain question, and the answers as `Rules`."""

from collections.abc import Callable
from dataclasses import Field, fields, replace
from fractions import Fraction
from functools import partial
from typing import Any

from cardlab.course.variants import changed_rules, fixed_answers
from cardlab.game import ConflictingRules, Rules
from cardlab.game.checks import check_size
from cardlab.language import N_, _, number, say
from cardlab.records.numbers import read_number
from cardlab.table.controls import Group, Input, choice, group
from cardlab.table.notes import Note, RuleChanges


def rule_changes(rules: Rules) -> list[Note]:
    """Return a note on the answers that differ from the standard game, if any do."""
    if not (changes := changed_rules(rules)):
        return []
    title = _(rules.preset_titles[name]) if (name := rules.preset) else _("House rules")
    return [RuleChanges(title, tuple(changes))]


class Questions:
    def __init__(self, rules: Rules, on_change: Callable[[], None]) -> None:
        self._kind, self._on_change = type(rules), on_change
        self._options = {option.name: option for option in fields(rules)}
        self._answers: dict[str, Any] = {}  # a number is kept as it was typed
        self.fill(rules)

    def fill(self, rules: Rules, kept: tuple[str, ...] = ()) -> None:
        """Answer all questions but the `kept` ones as `rules` do."""
        for name in self._options.keys() - kept:
            value = getattr(rules, name)
            if not fixed_answers(self._options[name]):
                value = "" if value is None else number(value)
            self._answers[name] = value

    def read(self) -> Rules:
        """Return the rules, or raise a `ValueError` that names the questions at fault."""
        try:
            return self._kind(**{name: self._value(each) for name, each in self._options.items()})
        except ConflictingRules as conflict:
            one, other = (_question(self._options[name]) for name in conflict.options)
            problem = N_("{reason} Change your answer to “{one}” or to “{other}”")
            raise ValueError(say(problem, reason=conflict.reason, one=one, other=other)) from None

    def parts(self) -> Group:
        return group("questions", *map(self._field, self._options.values()))

    def length(self) -> Input:
        """Ask for the target as a choice: one round, the usual match, or what has been typed."""
        typed, usual = self._answers["target"].strip(), self._kind.named("standard").target
        targets = filter(None, dict.fromkeys([number(usual) if usual else "", typed]))
        matches = [(say(N_("A game to {target}"), target=each), each) for each in targets]
        options, on_change = [(_("One round"), ""), *matches], partial(self._answer, "target")
        return choice("how-long", _("How long do you play?"), options, typed, on_change)

    def _field(self, option: Field[Any]) -> Input:
        id, answer = f"option {option.name}", self._answers[option.name]
        on_change = partial(self._answer, option.name)
        if answers := fixed_answers(option):
            options = [(_(label), value) for value, label in answers.items()]
            field = choice(id, _question(option), options, answer, on_change)
        else:
            field = Input(id, _question(option), "text", answer, on_change)
        return field if self._is_standard(option) else replace(field, styles=("field", "changed"))

    def _answer(self, name: str, answer: object) -> None:
        self._answers[name] = answer
        self._on_change()

    def _is_standard(self, option: Field[Any]) -> bool:
        try:
            return bool(self._value(option) == option.default)
        except ValueError:
            return False

    def _value(self, option: Field[Any]) -> Any:
        answer = self._answers[option.name]
        if fixed_answers(option):
            return answer
        if not answer.strip() and option.type == int | None:
            return None
        try:
            value = read_number(answer)
        except ValueError:
            value = None
        if value is not None and (option.type is Fraction or value.denominator == 1):
            check_size(f"“{_question(option)}”", value)
            return value if option.type is Fraction else int(value)
        part = N_("{question} Write a number like 1, ¼ or 0.5.")
        whole = N_("{question} Write a whole number like 1 or 21.")
        problem = part if option.type is Fraction else whole
        raise ValueError(say(problem, question=_question(option)))


def _question(option: Field[Any]) -> str:
    return _(option.metadata["question"])
