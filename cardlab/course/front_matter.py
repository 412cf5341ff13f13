"""The lines on top of a lesson. They are YAML, but a title may also be typed as it reads."""

from contextlib import suppress
from dataclasses import replace

import yaml

from cardlab.language import N_
from cardlab.records.lines import Line
from cardlab.storage.typed import tidy

_PROSE = "title", "summary"
_LISTS = "teaches", "games"
KEYS = "format", "id", *_PROSE, *_LISTS, "aids", "terms"
_LONGEST = 5_000  # letters of a value that is given to the YAML parser


def read_entries(lines: list[str], first_line: int) -> list[Line]:
    """Return each key with its value as one line of text.

    >>> [each.text for each in read_entries(['id: "a"', "title: Test: #1", "games: [b, c]"], 2)]
    ['a', 'Test: #1', 'b, c']
    """
    entries: list[tuple[Line, list[str]]] = []
    for number, source in enumerate(lines, first_line):
        line = Line.read(source, number)
        if not str(line) or source.startswith("#"):
            continue
        goes_on = source[0].isspace() or (line.text.startswith("- ") and not line.label)
        if entries and entries[-1][0].key in _PROSE + _LISTS and goes_on and line.key not in KEYS:
            entries[-1][1].append(tidy(source))
        else:
            entries.append((line, []))
    return [replace(line, text=_value(line, more)) for line, more in entries]


def _value(line: Line, more: list[str]) -> str:
    """Each value is parsed by itself, since `title: Test: Casino` would spoil the whole."""
    typed = " ".join([line.text, *more]).strip()
    is_marked = typed.startswith(('"', "'")) or (more and typed.startswith((">", "|")))
    if line.key in _PROSE and not is_marked:
        return typed  # in which a “:” or a “#” is text
    with suppress(yaml.YAMLError, RecursionError):
        source = "\n  ".join([f"key: {line.text}", *more])
        match yaml.load(source, yaml.BaseLoader) if len(source) <= _LONGEST else None:
            case {"key": str(text)}:
                return tidy(text)
            case {"key": [*items]} if line.key in _LISTS and all(type(it) is str for it in items):
                return tidy(", ".join(items))
    if more:
        problem = N_("This YAML cannot be read. Write {key} and its value on one line.")
        raise line.error(problem)
    return typed
