"""These functions say in words how a set of rules differs from the standard game."""

from collections.abc import Mapping
from dataclasses import Field, fields
from typing import Any

from cardlab.game import Rules
from cardlab.language import N_, _, number, say

_YES_NO = {True: N_("Yes"), False: N_("No")}


def fixed_answers(option: Field[Any]) -> Mapping[Any, str] | None:
    return _YES_NO if option.type is bool else option.metadata["answers"]


def changed_rules(rules: Rules) -> list[tuple[str, str]]:
    """Return the questions whose answers differ from the standard game, but for the table's own."""
    options = (option for option in fields(rules) if option.name not in rules.table_options)
    return [_answered(each, rules) for each in options if getattr(rules, each.name) != each.default]


def _answered(option: Field[Any], rules: Rules) -> tuple[str, str]:
    value, answers = getattr(rules, option.name), fixed_answers(option)
    return _(option.metadata["question"]), _(answers[value]) if answers else number(value)


def rules_in_words(rules: Rules) -> str:
    if name := rules.preset:
        return _(rules.preset_titles[name])
    changes = (f"{question} {answer}." for question, answer in changed_rules(rules))
    return " ".join([_("House rules") + ".", *changes])


def variant(rules: Rules) -> str:
    """Name the nearest preset and what differs. Its whole title could give an answer away."""

    def differences(preset: str) -> list[Field[Any]]:
        usual = vars(rules.as_preset(preset))
        return [
            option for option in fields(rules) if usual[option.name] != vars(rules)[option.name]
        ]

    preset = min(rules.presets, key=lambda name: len(differences(name)))
    name = _(rules.preset_titles[preset]).partition(":")[0]
    changes = [" ".join(_answered(option, rules)) for option in differences(preset)]
    if rules.target != rules.named(preset).target:
        changes.append(end_of_the_game(rules))
    return " · ".join([say(N_("{game} – {rules}"), game=rules.title, rules=name), *changes])


def end_of_the_game(rules: Rules) -> str:
    if rules.target is None:
        return _("A game of one round")
    return say(N_("Target: {total}"), total=rules.target)
