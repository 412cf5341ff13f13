"""How a set of rules differs from the standard game, in words."""

from collections.abc import Mapping
from dataclasses import Field, fields
from typing import Any

from cardlab.game import Rules
from cardlab.language import N_, _, number

_YES_NO = {True: N_("Yes"), False: N_("No")}


def fixed_answers(option: Field[Any]) -> Mapping[Any, str] | None:
    return _YES_NO if option.type is bool else option.metadata["answers"]


def changed_rules(rules: Rules) -> list[tuple[str, str]]:
    """The questions whose answers differ from the standard game, but for the table's own."""
    changes = []
    for option in fields(rules):
        value = getattr(rules, option.name)
        if option.name not in rules.table_options and value != option.default:
            answers = fixed_answers(option)
            answer = _(answers[value]) if answers else number(value)
            changes.append((_(option.metadata["question"]), answer))
    return changes


def rules_in_words(rules: Rules) -> str:
    if name := rules.preset:
        return _(rules.preset_titles[name])
    changes = (f"{question} {answer}." for question, answer in changed_rules(rules))
    return " ".join([_("House rules") + ".", *changes])
