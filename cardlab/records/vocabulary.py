"""These are the words of the notation: those that all games share, and those that each adds.

A text is cut into rounds before its game is known, so it is read with the words of every game.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache

from cardlab.cards import is_card, words
from cardlab.game import GAMES

OPENERS = "game", "round"  # the keys that start a round


@dataclass(frozen=True, kw_only=True, eq=False)
class Vocabulary:
    """These are words of the notation, in lower case. A key like "hand 1" is for every seat."""

    spellings: tuple[str, ...] = ()  # of the game's name, besides the usual one
    verbs: tuple[str, ...] = ()  # of moves
    header_keys: tuple[str, ...] = ()
    repeated_keys: tuple[str, ...] = ()  # header keys that may stand on several lines
    bare_keys: tuple[str, ...] = ()  # header keys that are understood without their colon
    newer_keys: tuple[str, ...] = ()  # header keys that format 2 took for players' names
    question_keys: tuple[str, ...] = ()  # patterns; a player of such a name keeps it
    reserved_keys: tuple[str, ...] = ()  # patterns of question keys that are never a name

    def is_key(self, key: str) -> bool:
        return self.is_header_key(key) or self.is_question_key(key) or key in _IN_PLAY

    def is_header_key(self, key: str) -> bool:
        return self._is_header_key(key)

    def is_question_key(self, key: str) -> bool:
        return bool(self._reserved.fullmatch(key) or self._question.fullmatch(key))

    def may_be_a_name(self, key: str) -> bool:
        return not self.is_key(key) or bool(self._question.fullmatch(key))

    def is_like_a_move(self, text: str) -> bool:
        first = words(text[:40], 1)
        return any(
            is_card(word.rstrip("!?")) or word.rstrip("!?") == "x" or word.lower() in self.verbs
            for word in first
        )

    def spaced(self, label: str) -> str:
        """Return a label such as “Hand1” with its space."""
        return self._unspaced.sub(r"\1 ", label)

    @cached_property
    def without_colon(self) -> re.Pattern[str]:
        """Match a header's line that lacks its colon. The groups are its key and its value."""
        return re.compile(f"({_any_of(self.bare_keys)}) (?:= )?(.+)", re.IGNORECASE)

    @cached_property
    def _is_header_key(self) -> Callable[[str], bool]:
        """It is asked several times for each line, and a text has few different keys."""
        header = re.compile(_any_of(self.header_keys))
        return lru_cache(256)(lambda key: bool(key and header.fullmatch(self.spaced(key))))

    @cached_property
    def _unspaced(self) -> re.Pattern[str]:
        numbered = (key.removesuffix(" 1") for key in self.header_keys if key.endswith(" 1"))
        return re.compile(rf"^({'|'.join(numbered)})(?=\d)", re.IGNORECASE)

    @cached_property
    def _question(self) -> re.Pattern[str]:
        return re.compile("|".join(self.question_keys))

    @cached_property
    def _reserved(self) -> re.Pattern[str]:
        return re.compile("|".join(self.reserved_keys))


_IN_PLAY = "ask", "look", "fact", "score"
_SHARED = Vocabulary(
    header_keys=(
        *("format", "id", "title", "summary", "game", "round", "rules", "options", "names"),
        *("players", "seat", "hidden", "dealer", "turn", "played", "totals before"),
        *("date", "event", "place", "annotator", "hand 1", "taken 1"),
    ),
    repeated_keys=("played",),
    bare_keys=(
        *("format", "game", "round", "rules", "options", "names", "players", "dealer", "turn"),
        *("score", "hand 1", "taken 1"),
    ),
    newer_keys=("date", "event", "place", "annotator"),
    question_keys=(
        *("teaches", "totals", "try", r"(cards of|unseen) \S+", "highest", "to move"),
        *("next dealer", "hand size", "cards in all", "(fewest|most) players", "round points"),
        *("game winners?", "scoring cards"),
    ),
    reserved_keys=(
        *("hint", "look", "then", "else", "choices", "if .+", "then always"),
        *("(then|else),? after .+", "goal", "winner", "points", "playable"),
    ),
)


def whole_vocabulary() -> Vocabulary:
    """Return the shared words together with those of every game."""
    return _joined(_SHARED, *(game.notation().vocabulary for game in GAMES.values()))


@lru_cache(1)
def _joined(*parts: Vocabulary) -> Vocabulary:
    kinds = (each.name for each in fields(Vocabulary))
    return Vocabulary(**{kind: sum((getattr(part, kind) for part in parts), ()) for kind in kinds})


def _any_of(keys: tuple[str, ...]) -> str:
    return "|".join(keys).replace(" 1", r" \d+")
