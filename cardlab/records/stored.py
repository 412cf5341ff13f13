"""The JSON of our own files. Python's reader takes more than can be used or written again."""

import json
import re

from cardlab.cards import quoted
from cardlab.language import N_, _, say

MOST_DIGITS = 18

_HALF_A_LETTER = re.compile("[\ud800-\udfff]")  # JSON can spell these, and UTF-8 cannot


def read_json(text: str) -> object:
    """Raises a `ValueError` that says what is wrong."""
    try:
        stored = json.loads(text, object_pairs_hook=_once_each, parse_int=_whole_number)
        _check_letters(json.dumps(stored, ensure_ascii=False))
    except json.JSONDecodeError as error:
        problem = N_("Line {line} is not valid JSON ({cause}).")
        raise ValueError(say(problem, line=error.lineno, cause=error.msg)) from None
    except RecursionError:
        raise ValueError(_("Its brackets lie too deep inside one another.")) from None
    return stored


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            _check_letters(key)
            raise ValueError(say(N_("{key} is there twice."), key=quoted(key)))
        found[key] = value
    return found


def _whole_number(text: str) -> int:
    if len(text) > MOST_DIGITS:
        raise ValueError(say(N_("The number {text} is too large."), text=quoted(text)))
    return int(text)


def _check_letters(text: str) -> None:
    if found := _HALF_A_LETTER.search(text):
        raise ValueError(say(N_("{text} is not a letter."), text=quoted(ascii(found[0])[1:-1])))
