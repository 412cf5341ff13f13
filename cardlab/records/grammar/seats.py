"""This reads the lines that refer to seats, once the names of their round are known."""

import re
from dataclasses import replace

from cardlab.cards import quoted
from cardlab.language import N_, number, say
from cardlab.records.grammar.dictionary import any_word
from cardlab.records.grammar.keys import content
from cardlab.records.grammar.plays import player_number
from cardlab.records.lines import Line
from cardlab.records.numbers import read_signed
from cardlab.storage.typed import folded

_NUMBER = r"(?:(?<!\w)[-−–])?(?:(?:\d+ )?\d+/\d+|(?:\d+ ?)?[¼½¾]|\d+(?:[.,]\d+)?)"
_BETWEEN = r"[\s,，;:=()&+/\"“”.]|[-–](?= )"
_SPACED = re.compile(r"[-−–]?[\d¼½¾]+(,\d\d?)?( [-−–]?[\d¼½¾]+(,\d\d?)?)+")  # 0 13,25 6
_DASHED = re.compile(r"(\d+)(?:[-–:]| [-–:] )(\d+)")  # 7-4
# N is a player, and # a number. Partners share one.
_NAME_FIRST, _NUMBER_FIRST = re.compile("N+#"), re.compile("#N+")


def with_seats(line: Line, names: tuple[str, ...]) -> Line:
    """Return a header's line with its points in the order of the seats, and its player known."""
    kind = content(line.key)
    if kind == "seat" and player_number(line.text):
        is_a_name = folded(line.text) in map(folded, names)
        return line if is_a_name else replace(line, text=f"Player {player_number(line.text)}")
    if kind != "points" or line.problem:
        return line
    try:
        return replace(line, text=_points(line.text, names))
    except ValueError as error:
        return line.refused(error)


def _points(text: str, names: tuple[str, ...]) -> str:
    if dashed := _DASHED.fullmatch(text):
        return ", ".join(dashed.groups())
    if not any(map(str.isalpha, text)):
        return text.replace(" ", "; ") if _is_spaced(text) else text
    tokens = _tokens(text, names)
    kinds = "".join(kind for kind, _value in tokens)
    if "N" not in kinds:
        return text
    entries = [*(_NAME_FIRST if kinds[0] == "N" else _NUMBER_FIRST).finditer(kinds)]
    if "".join(entry[0] for entry in entries) != kinds:
        raise ValueError(say(N_("Give each name one number, like “Ana 0, Budi 5”.")))
    sides = [tokens[entry.start() : entry.end()] for entry in entries]
    seats = [[int(value) for kind, value in side if kind == "N"] for side in sides]
    points = [number(read_signed(dict(side)["#"])) for side in sides]
    return ", ".join(points[at] for at in _in_order(seats, names))


def _is_spaced(text: str) -> bool:
    """“0 13,25 6” has decimal commas, but “13 ¼,6” has a comma between two numbers."""
    return "," in text and bool(_SPACED.fullmatch(text)) and not re.search(" [¼½¾]", text)


def _tokens(text: str, names: tuple[str, ...]) -> list[tuple[str, str]]:
    """Return each player, as N and the seat, and each number, as # and its text."""
    seats = sorted(range(len(names)), key=lambda seat: -len(names[seat]))
    called = (
        f"(?P<seat{seat}>{re.escape(names[seat].rstrip('.'))})(?![^\\W\\d])|"
        for seat in seats[:20]
        if any(map(str.isalpha, names[seat]))
    )
    token = re.compile(
        f"{''.join(called)}{any_word('player')} (?P<player>[1-9]\\d?)\\b|(?P<number>{_NUMBER})"
        f"|(?:{any_word('and')}|{any_word('points')})\\b|{_BETWEEN}|(?P<other>[^\\s,;:]+)",
        re.IGNORECASE,
    )
    found = []
    for each in token.finditer(text):
        match each.lastgroup:
            case "other":
                problem = N_("{text} is neither a player nor a number.")
                raise ValueError(say(problem, text=quoted(each[0])))
            case "number":
                found.append(("#", each[0]))
            case "player":
                found.append(("N", str(int(each["player"]) - 1)))
            case str(group):
                found.append(("N", group.removeprefix("seat")))
    return found


def _in_order(seats: list[list[int]], names: tuple[str, ...]) -> list[int]:
    """Return the entries by side. Seat `n` plays for side `n % sides`, so one partner will do."""
    count, named = len(seats), [seat for side in seats for seat in side]
    sides = [{seat % count for seat in side} for side in seats]
    is_even = count > 1 and len(names) % count == 0
    if is_even and sorted(map(sorted, sides)) == [[side] for side in range(count)]:
        return sorted(range(count), key=lambda at: min(sides[at]))
    if absent := [name for seat, name in enumerate(names) if seat not in named]:
        raise ValueError(say(N_("There is no number for {names}."), names=absent))
    raise ValueError(say(N_("Name each side once. Partners sit opposite each other.")))
