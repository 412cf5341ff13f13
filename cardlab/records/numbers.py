"""This reads numbers as people type them."""

import re
from fractions import Fraction

from cardlab.cards import quoted
from cardlab.language import N_, QUARTERS, say

_NUMBER = re.compile(r"\d{1,50}([.,]\d\d?)?|(\d{1,50} )?\d{1,50}/[1-9]\d{0,49}", re.ASCII)


def read_count(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 6):
        raise ValueError(say(N_("{text} is not a whole number like 2."), text=quoted(text)))
    return int(text)


def read_number(text: str) -> Fraction:
    """Read `13`, `13¼`, `13 1/4`, `13.25` or `13,25`. `1,000` is ambiguous, and refused."""
    typed = text.strip()
    for part, sign in QUARTERS.items():
        typed = typed.replace(sign, f" {part}")
    if not _NUMBER.fullmatch(typed := " ".join(typed.split())):
        raise ValueError(say(N_("{text} is not a number like 13 or 6¼."), text=quoted(text)))
    return sum(map(Fraction, typed.replace(",", ".").split()), Fraction(0))


def read_signed(text: str) -> Fraction:
    return -read_number(text[1:]) if text.startswith(("-", "−", "–")) else read_number(text)


def split_numbers(text: str) -> list[str]:
    """In `0,5, 13` and `0,5; 13` the first comma is a decimal one. In `0,5,13` none is."""
    is_spaced = ", " in text or ";" in text
    gap = r";|,(?!(?:25|50?|75)\s*(?:[,;]|$))" if is_spaced else ","
    return [part.strip() for part in re.split(gap, text)]
