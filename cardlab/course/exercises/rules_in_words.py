"""The rules of an exercise, in as few words as name them."""

from dataclasses import Field, fields
from typing import Any

from cardlab.course.variants import fixed_answers
from cardlab.game import Rules
from cardlab.language import N_, _, number, say


def variant(rules: Rules) -> str:
    """The nearest preset and what differs. A preset's whole title could give an answer away."""

    def differences(preset: str) -> list[Field[Any]]:
        usual = vars(rules.as_preset(preset))
        return [
            option for option in fields(rules) if usual[option.name] != vars(rules)[option.name]
        ]

    preset = min(rules.presets, key=lambda name: len(differences(name)))
    name = _(rules.preset_titles[preset]).partition(":")[0]
    changes = [_change(option, getattr(rules, option.name)) for option in differences(preset)]
    changes += [end_of_the_game(rules)] * (rules.target != rules.named(preset).target)
    return " · ".join([say(N_("{game} – {rules}"), game=rules.title, rules=name), *changes])


def _change(option: Field[Any], value: Any) -> str:
    answers = fixed_answers(option)
    return f"{_(option.metadata['question'])} {_(answers[value]) if answers else number(value)}"


def end_of_the_game(rules: Rules) -> str:
    if rules.target is None:
        return _("A game of one round")
    return say(N_("Target: {total}"), total=rules.target)
