"""Strategies that spoil a sound file, as a slip of the hand, an editor or a bad disk would."""

import copy
import json
import re

from hypothesis import strategies as st

from cardlab.cards import PACK

NUMBERS = (
    *("0", "1", "2", "3", "4", "7", "11", "14", "99", "-1", "007", "1.5", "1/0", "0/3", "1/3", "¼"),
    *(
        "1e999",
        "999999",
        "9" * 17,
        "9" * 20 + "/1",
        "1/" + "7" * 20,
        "9" * 99,
        "9" * 400,
        "9" * 4400,
        "²",
        "٣",
        "①",
        "nan",
    ),
)
ODDITIES = (
    *("", " ", "\t", "\n", "\r", "\f", "\x1c", "\0", "\ufeff", "\u2028", "\u0301", "İ", "ß", "🂡"),
    *"#:,;=+()!?\"“'`-/\\{}<&%.",
    *("{0}", "{text}", "---", "```", "(" * 3000, "> " * 300, "[" * 3000, "a" * 300, "a " * 3000),
    *("none", "nobody", "yes", "no", "You", "Player 9", "if", "or", "the", "with", "by", "in"),
)
WORDS = st.one_of(*map(st.sampled_from, (NUMBERS, ODDITIES, [card.label for card in PACK])))
ENCODINGS = "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"


class Raw(str):
    """JSON that Python would not write."""


_COUNTS = st.sampled_from([0, 1, 2, 7, 10**9, 10**17, 10**30, 10**400, -1])
_STRINGS = WORDS | st.sampled_from(
    [
        *("\ud800", "a\udfff", "0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59", "+-+-+"),
        *("pass 2C", "trail 2C", "2C builds 99 with 3C", "answer 9", "picked QS", "QS"),
        *("hearts/points", "hearts/", "casino/none", "first-trick"),
    ]
)
_VALUES = st.one_of(
    st.sampled_from([None, True, False, 1.0, 0.5, [], {}, [[]], {"a": 1}]),
    st.sampled_from(["NaN", "1e999", "9" * 5000, "[" * 9999 + "]" * 9999]).map(Raw),
    _COUNTS,
    _STRINGS,
)


def _spoil(draw, parts, others):
    """Drop, double, swap, replace or add one part, or cut the rest off."""
    if not parts:
        return [draw(others)]
    places, parts = st.integers(0, len(parts) - 1), list(parts)
    at = draw(places)
    match draw(st.sampled_from(["replace", "replace", "drop", "double", "swap", "add", "cut"])):
        case "replace":
            parts[at] = draw(others)
        case "drop":
            del parts[at]
        case "double":
            parts.insert(draw(st.just(at) | places), parts[at])
        case "swap":
            other = draw(places)
            parts[at], parts[other] = parts[other], parts[at]
        case "add":
            parts.insert(at, draw(others))
        case "cut":
            del parts[at:]
    return parts


def _spoil_text(draw, text, lines):
    match draw(st.sampled_from(["word", "word", "number", "line", "line", "character"])):
        case "line":
            return "\n".join(_spoil(draw, text.split("\n"), lines))
        case "character":
            return "".join(_spoil(draw, text, WORDS | st.characters(codec="utf-8")))
        case "number" if found := [*re.finditer(r"\d+(?![\d♣♦♥♠])", text)]:
            start, end = draw(st.sampled_from(found)).span()
            return text[:start] + draw(st.sampled_from(NUMBERS)) + text[end:]
    rows = text.split("\n")
    at = draw(st.integers(0, len(rows) - 1))
    known = lines.flatmap(lambda line: st.sampled_from(line.split(" ")))
    rows[at] = " ".join(_spoil(draw, rows[at].split(" "), WORDS | known))
    return "\n".join(rows)


def _saved(draw, text):
    """Mostly as it should be, or few files would get past the first check."""
    match draw(st.integers(0, 11)):
        case 10:
            return text.encode(draw(st.sampled_from(ENCODINGS)), "replace")
        case 11:
            return bytes(_spoil(draw, text.encode(errors="replace"), st.integers(0, 255)))
    return text.encode(errors="replace")


def _lines_of(samples):
    return st.sampled_from(sorted({line for text in samples for line in text.split("\n")}))


def texts(samples):
    """The bytes of one of the samples, with one to three things wrong."""
    chosen, lines = st.sampled_from(samples), _lines_of(samples)

    @st.composite
    def mangled(draw):
        text = draw(chosen)
        for _slip in range(draw(st.sampled_from([1, 1, 2, 3]))):
            text = _spoil_text(draw, text, lines)
        return _saved(draw, text)

    return mangled()


def json_files(samples):
    """The same, and also sound JSON with wrong keys and values in it."""

    @st.composite
    def mangled(draw):
        holder = [_as_pairs(draw(st.sampled_from(samples)))]
        for _slip in range(draw(st.sampled_from([1, 1, 1, 2]))):
            _spoil_json(draw, holder)
        return _saved(draw, _written(holder[0]))

    return st.integers(0, 4).flatmap([*[mangled()] * 4, texts(samples)].__getitem__)


class _Pairs(list):
    """An object, in which a key may stand twice."""


def _as_pairs(text):
    return json.loads(text, object_pairs_hook=lambda pairs: _Pairs(map(list, pairs)))


def _slots(parent):
    """Each list that holds a key or a value, with its place."""
    for at, value in enumerate(parent):
        if not isinstance(parent, _Pairs):
            yield parent, at
        if isinstance(value, list):
            yield from _slots(value)


def _spoil_json(draw, holder):
    parent, at = draw(st.sampled_from([*_slots(holder)]))
    old, keeps_its_type = parent[at], draw(st.integers(0, 3))
    if keeps_its_type and isinstance(old, _Pairs):
        parent[at] = _Pairs(
            _spoil(draw, old, st.tuples(_STRINGS, _VALUES).map(list).map(copy.deepcopy))
        )
    else:
        alike = {str: _STRINGS, int: _COUNTS, bool: st.booleans()}.get(type(old), _VALUES)
        parent[at] = copy.deepcopy(draw(alike if keeps_its_type else _VALUES))


def _written(value):
    if isinstance(value, _Pairs):
        return (
            "{"
            + ",\n".join(f"{json.dumps(str(key))}: {_written(each)}" for key, each in value)
            + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(_written, value)) + "]"
    return value if isinstance(value, Raw) else json.dumps(value)
