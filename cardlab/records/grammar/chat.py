"""This takes off what a chat or a mail puts around a record: fences, time stamps and senders."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardlab.records.grammar.dictionary import words_for

_TIME = r"\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?)?"
_DAY = r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4}"
_DATE = rf"(?:{_DAY}|\d\d?/\d\d?|\d\d? \w{{3,9}} \d{{4}}|\w{{3,9}} \d\d?, \d{{4}})"
_WHEN = rf"(?:{_DATE},? (?:\w{{2,5}} )?)?{_TIME}(?:,? {_DATE})?"
_WEEKDAY = r"[^\W\d]{2,9}"
_STAMP = re.compile(
    rf"""(?P<bracketed>\[{_WHEN}\]\s*)"""  # WhatsApp on an iPhone, or copied; Telegram
    rf"""|(?P<dashed>{_DAY},? {_TIME} [-–] )"""  # WhatsApp on Android
    rf"""|{_TIME}\t(?P<tabbed>[^\t]{{0,60}})\t"""  # LINE on a phone
    rf"""|(?P<bare>(?=\d\d){_TIME}\s+(?:[-–] )?)"""  # LINE on a computer, or typed
    rf"""|(?P<above>[^:#\[]{{1,60}}), \[{_WHEN}\]:?\s*$"""  # Telegram, above the message
    rf"""|(?P<heading>\[LINE\] .*|(?:Saved on|Disimpan pada): {_DAY}.*"""
    rf"""|(?:{_WEEKDAY}, {_DAY}|{_DAY} ?\({_WEEKDAY}\)|{_DAY} {_WEEKDAY})\s*$)"""
)
_SENDER = re.compile(r"([^:#]{1,60}):\s*")
_FENCE = re.compile(r"(?:```+|~~~+)(?:[a-z]*\s*$)?")
_QUOTATION = re.compile(r"(?:> ?)++")


class Row(NamedTuple):
    """A row is a line as it was typed. It has a sender if it begins a chat's message."""

    number: int
    text: str
    sender: str = ""

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


class Chat:
    def __init__(self, is_key: Callable[[str], bool], has_a_name: Callable[[str], bool]) -> None:
        self._is_key, self._has_a_name = is_key, has_a_name
        self._sender = ""  # of the next row
        self._senders: set[str] = set()
        self._is_fenced = self._is_quoted = False

    def rows(self, source: Iterable[str], first_line: int) -> Iterator[Row]:
        """Yield the rows that hold something of the record."""
        for number, text in enumerate(source, first_line):
            if text and (text := self._unwrapped(text)).strip():
                yield Row(number, text, self._sender)
                self._sender = ""

    def _unwrapped(self, text: str) -> str:
        if (quotation := _QUOTATION.match(text)) and not self._has_a_name(text):
            text = text[quotation.end() :]
        if (stamp := _STAMP.match(text)) and not self._has_a_name(text):
            text = self._message(stamp, text[stamp.end() :])
        elif self._is_quoted:
            text = self._unquoted(text)
        if text.endswith(">") and text.lower().endswith(words_for("edited")):
            text = text.rpartition("<")[0]
        return self._unfenced(text) if "```" in text or "~~~" in text else text

    def _message(self, stamp: re.Match[str], text: str) -> str:
        self._sender, self._is_quoted = stamp["tabbed"] or stamp["above"] or "", False
        if stamp["bare"]:
            text = self._after_a_bare_sender(text)
        if stamp["tabbed"] and text.startswith('"') and text.count('"') % 2:
            self._is_quoted = True  # LINE quotes a message of several lines
            return text[1:].replace('""', '"')
        if not self._sender:
            named = _SENDER.match(text)
            if named and not self._is_key(named[1]):
                self._sender, text = named[1], text[named.end() :]
            elif stamp["dashed"] and not named:
                return ""  # WhatsApp's own, such as “Eko added you”
        return "" if text.lower().startswith(words_for("notice")) else text

    def _after_a_bare_sender(self, text: str) -> str:
        """With only a space after it, a sender is known by a message that starts with a key."""
        parts = text[:100].partition(":")[0].split(" ")
        for cut in range(1, 0 if self._is_key(" ".join(parts)) else len(parts)):
            if (sender := " ".join(parts[:cut])) in self._senders or (
                ":" in text and self._is_key(" ".join(parts[cut:]))
            ):
                self._senders.add(sender)
                self._sender = sender
                return text[len(sender) + 1 :]
        return text

    def _unquoted(self, text: str) -> str:
        if text.rstrip().endswith('"') and text.count('"') % 2:
            text, self._is_quoted = text.rstrip()[:-1], False
        return text.replace('""', '"')

    def _unfenced(self, text: str) -> str:
        """In WhatsApp, a fence stands on the same line as the first or the last words."""
        if (fence := _FENCE.match(text.lstrip())) and not self._has_a_name(text):
            text, self._is_fenced = text.lstrip()[fence.end() :], not self._is_fenced
        if self._is_fenced and text.rstrip().endswith("```"):
            text, self._is_fenced = text.rstrip()[:-3], False
        return text
