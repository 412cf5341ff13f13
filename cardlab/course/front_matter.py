"""The lines on top of a lesson are YAML, but a title may also be typed as it reads."""

import re
from contextlib import suppress
from dataclasses import replace

from cardlab.language import N_, _, say
from cardlab.records.lines import Line, by_key, check_format
from cardlab.records.sections import DASHES
from cardlab.storage.errors import TextError
from cardlab.storage.typed import tidy

FORMAT = 4
_PROSE = "title", "summary"
_LISTS = "teaches", "games"
KEYS = "format", "id", *_PROSE, *_LISTS, "aids", "terms"
_PLAIN = re.compile(r"[a-z0-9][a-z0-9/, -]*")  # YAML would read it as it is typed
_LONGEST = 5_000  # letters of a value that is given to the YAML parser
_MOST_BRACKETS = 50  # it is slow on lists that lie deep inside one another


def read_front_matter(lines: list[str]) -> tuple[dict[str, Line], int]:
    """Return the entries between two lines of dashes, and how many lines they take up."""
    fences = [index for index, line in enumerate(lines) if DASHES.fullmatch(line.strip())][:2]
    if len(fences) < 2 or "".join(lines[: fences[0]]).strip():
        raise TextError(_("A lesson starts with its id and title between two lines of ---."), 1)
    entries = _read_entries(lines[fences[0] + 1 : fences[1]], fences[0] + 2)
    check_format(entries.pop("format", None), FORMAT)
    for key, line in entries.items():
        if key not in KEYS:
            raise line.error(N_("The top of a lesson has only {keys}."), keys=KEYS)
    for key in ("id", "title"):
        if key not in entries or not entries[key].text:
            raise TextError(say(N_("The top of a lesson needs “{key}:”."), key=key), fences[0] + 1)
    return entries, fences[1] + 1


def _read_entries(lines: list[str], first_line: int) -> dict[str, Line]:
    """Return each key with its value as one line of text.

    >>> entries = _read_entries(['id: "a"', "title: Test: #1", "games: [b, c]"], 2)
    >>> [each.text for each in entries.values()]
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
    by_key([line for line, _more in entries])  # which refuses a key that is there twice
    return {line.key: replace(line, text=_value(line, more)) for line, more in entries}


def _value(line: Line, more: list[str]) -> str:
    """Each value is parsed by itself, since `title: Test: the basics` would spoil the whole."""
    typed = " ".join([line.text, *more]).strip()
    is_marked = typed.startswith(('"', "'")) or (more and typed.startswith((">", "|")))
    if line.key not in KEYS or (line.key in _PROSE and not is_marked):
        return typed  # in which a “:” or a “#” is text
    if not more and _PLAIN.fullmatch(typed):
        return typed
    import yaml  # only now, as no shipped page needs it

    source = "\n  ".join([f"key: {line.text}", *more])
    is_small = len(source) <= _LONGEST and source.count("[") + source.count("{") <= _MOST_BRACKETS
    with suppress(yaml.YAMLError, RecursionError):
        match yaml.load(source, yaml.BaseLoader) if is_small else None:
            case {"key": str(text)}:
                return tidy(text)
            case {"key": [*items]} if line.key in _LISTS and all(type(it) is str for it in items):
                return tidy(", ".join(items))
    if more:
        problem = N_("This YAML cannot be read. Write {key} and its value on one line.")
        raise line.error(problem)
    return typed
