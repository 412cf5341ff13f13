"""This reads and writes players' names, and the other ways to refer to a seat."""

import re
from contextlib import suppress

from cardlab.cards import quoted
from cardlab.game import Names, default_names
from cardlab.language import N_, _, say
from cardlab.storage.typed import folded, tidy

# A quotation mark inside a quoted name is doubled, as in a spreadsheet.
_QUOTED = re.compile('"((?:[^"]++|"")*)"|[“„”]([^“”„]*)[”“]|‘([^‘’]*)’')
_ITEM = re.compile(f"\\s*(?:{_QUOTED.pattern})(?=\\s*(?:[,，、،]|$))|[^,，、،]*")
_CODE = re.compile(f"(?:{_QUOTED.pattern}|(?! #).)*+")


def split_comment(text: str) -> tuple[str, str]:
    """Return a header's value, and the comment after it, which starts with “ #” outside quotes."""
    value = _matched(_CODE, text)
    return value.strip(), text[len(value) :].strip().removeprefix("#").strip()


def split_names(text: str) -> tuple[str, ...]:
    names, at = [], 0
    while at <= len(text):
        item = _matched(_ITEM, text, at)
        names.append(unquoted(item.strip()))
        at += len(item) + 1
    return tuple(names[:-1] if names[1:] and not names[-1] else names)  # a comma may end a list


def check_names(names: Names, players: int) -> Names:
    if len({folded(name) for name in names if name}) != players or len(names) != players:
        problem = N_(
            "There are {players} hands, so give as many different names, with commas. "
            "A name that holds a comma or a # goes between quotation marks."
        )
        raise ValueError(say(problem, players=players))
    return names


def read_seat(text: str, names: Names, players: int) -> int:
    """Read a player's name, or a number from 1. Between quotation marks, it is always a name."""
    is_bare, name = unquoted(text) == text, folded(unquoted(text))
    for seat in range(players):
        if (is_bare and name == str(seat + 1)) or (names and name == folded(names[seat])):
            return seat
    for seat in range(players if is_bare else 0):  # last, as someone may be called so
        if name == f"player {seat + 1}" or (names and f"{name}." == folded(names[seat])):
            return seat
    if text.endswith(".") and not text.endswith(".."):  # a full stop may end the line
        with suppress(ValueError):
            return read_seat(text[:-1], names, players)
    problem = N_("{text} is not a player. Write a name, or a number from 1 to {players}.")
    raise ValueError(say(problem, text=quoted(text), players=players))


def write_name(name: str) -> str:
    name = tidy(name)
    is_plain = not re.search('[,、،#"“”„‘]|^(player )?\\d+$', folded(name))
    return name if is_plain else '"' + name.replace('"', '""') + '"'


def write_seat(seat: int, names: Names) -> str:
    return write_name(names[seat]) if names else str(seat + 1)


def shown_names(names: Names, players: int, you: int | None = None) -> Names:
    """Return the names as shown. “You” is translated, unless that gives another player's name."""
    is_taken = _("You") != "You" and folded(_("You")) in map(folded, names)
    shown = [_("You") if name.lower() == "you" and not is_taken else name for name in names]
    return shown or default_names(players, you)


def _matched(pattern: re.Pattern[str], text: str, at: int = 0) -> str:
    found = pattern.match(text, at)
    return found[0] if found else ""


def unquoted(text: str) -> str:
    if found := _QUOTED.fullmatch(text):
        return (found[2] or found[3] or (found[1] or "").replace('""', '"')).strip()
    return text
