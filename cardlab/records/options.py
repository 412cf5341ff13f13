"""Rules are written as a preset and the options that differ from it."""

import re
from dataclasses import asdict, fields

from cardlab.cards import quoted
from cardlab.game import Rules
from cardlab.language import N_, QUARTERS, _, say
from cardlab.records.grammar.keys import split_options
from cardlab.records.header import YES_NO, Header
from cardlab.records.lines import Line
from cardlab.records.numbers import read_number

_WORDS = {**YES_NO, "none": None}


def read_rules(header: Header, usual: Rules) -> Rules:
    """Return the `usual` rules, but for what the header changes."""
    preset = header.take("rules", lambda text: usual.named(text.lower()), usual)
    return header.take(
        "options", lambda text: usual.named("standard", **asdict(preset) | _options(text)), preset
    )


def write_rules(rules: Rules) -> list[Line]:
    def differences(preset: str) -> list[str]:
        usual, names = rules.named(preset), (option.name for option in fields(rules))
        return [name for name in names if getattr(rules, name) != getattr(usual, name)]

    preset = min(rules.presets, key=lambda name: len(differences(name)))
    options = (f"{name} = {_written(getattr(rules, name))}" for name in differences(preset))
    return [Line("Rules", preset), Line("Options", ", ".join(options))]


def _options(text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in split_options(text.lower()):
        name, equals, value = (part.strip() for part in option.partition("="))
        name = re.sub("[ -]", "_", name)
        if not equals:
            raise ValueError(_("Write options like “building = no, sweep = 2”."))
        if name in options:
            raise ValueError(say(N_("{key} is there twice."), key=quoted(name)))
        options[name] = _value(value)
    return options


def _value(text: str) -> object:
    if text.endswith(tuple(QUARTERS.values())) or "," in text:
        return read_number(text)
    return int(text) if text.isdecimal() and len(text) < 100 else _WORDS.get(text, text)


def _written(value: object) -> str:
    return next((word for word, meant in _WORDS.items() if meant is value), str(value))
