"""This reads a line of play, in which players' names stand among the moves."""

import re
from contextlib import suppress
from functools import cache

from cardlab.cards import is_card, quoted, words
from cardlab.language import N_, say
from cardlab.records.grammar.dictionary import any_word, meanings
from cardlab.records.grammar.phrases import canonical_move, other_words
from cardlab.records.names import unquoted
from cardlab.records.vocabulary import Vocabulary
from cardlab.storage.typed import folded

NUMBERING = re.compile(r"^\s*(\d{1,3}[.)]|trick ?\d{1,3}\b ?[:.)]?)", re.IGNORECASE)
_STOP = re.compile(r"(?<=[^\d.])[.。](?= |$)|(?<=\d)[.。]\s*$")  # “3.” may number a move
_LONGEST_NAME = 12  # in words


class Players:
    """These are the names that are known so far, and what they make of a line of play."""

    def __init__(self, names: tuple[str, ...], vocabulary: Vocabulary) -> None:
        self._names = {folded(form) for name in names for form in (name, name.rstrip("."))} - {""}
        self._vocabulary = vocabulary
        self._plain = _plain_play(vocabulary)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and folded(unquoted(name)) in self._names

    def canonical_play(self, text: str) -> str:
        """Return the line in the notation's own form, or raise `ValueError` if it is unclear."""
        if self._plain.match(text):
            return text
        played, hash_sign, comment = text.partition("#")
        played = _trick_label().sub("Trick", played)
        number = found[0] if (found := NUMBERING.match(played)) else ""
        parts = re.split("([():])", played[len(number) :])
        for at in range(0, len(parts), 2):
            is_labelled = parts[at + 1 : at + 2] == [":"]
            moves, name = self._cut_off_name(parts[at]) if is_labelled else (parts[at], "")
            if (changed := self._moves(moves)) != moves.strip() or not parts[at].endswith(name):
                parts[at] = f" {changed} {name}"
        return number + "".join(parts) + hash_sign + comment

    def is_play(self, text: str) -> bool:
        """Return whether a text is moves and marks, and nothing else."""
        strange, known = self._count(text)
        return not strange and (known > 0 or not re.search(r"\w", text.partition("#")[0]))

    def is_prose(self, text: str) -> bool:
        """Return whether a text has too many other words to be a move with a slip in it."""
        strange, known = self._count(text)
        is_a_slip = strange == 1 and len(text) <= 4 and is_card(text[:2])
        return strange > max(known, 1) or (strange > 0 and not known and not is_a_slip)

    def _count(self, text: str) -> tuple[int, int]:
        """Return how many words no move has, and how many cards and verbs there are."""
        played = _trick_label().sub("", _player_label().sub("", text.partition("#")[0]))
        others, cards = other_words(re.sub("[().]", " ", played))
        verbs = sum(word.lower() in self._vocabulary.verbs for word in others)
        in_names = {word for name in self._names for word in re.findall(r"\w+", name)}
        strange = [
            word
            for word in re.findall(r"[^\W\d]\w*", folded(" ".join(others)))
            if word not in in_names and word not in (*meanings("moves"), *self._vocabulary.verbs)
        ]
        return len(strange), cards + verbs

    def _cut_off_name(self, text: str) -> tuple[str, str]:
        """In “2 keriting, Raja:”, the last word is a name and no part of a card."""
        parts = text.split(" ")
        for cut in range(max(len(parts) - _LONGEST_NAME, 0), len(parts)):
            if (name := " ".join(parts[cut:])).strip() in self:
                return " ".join(parts[:cut]), name
        if player := re.search(f"{_player_label().pattern}\\s*$", text):
            return text[: player.start()], f"Player {player[1]}"
        return " ".join(parts[:-1]), parts[-1]

    def _moves(self, text: str) -> str:
        number = found[0] if (found := NUMBERING.match(text)) else ""
        turns: list[str] = []
        for part in _STOP.sub(",", text[len(number) :]).split(","):
            if turns and not self._starts_with_a_name(part):
                turns[-1] += f",{part}"
            else:
                turns.append(part)
        return (number + ", ".join(self._turn(turn.strip()) for turn in turns)).strip()

    def _starts_with_a_name(self, text: str) -> bool:
        return bool(self._named_move(text.strip()))

    def _turn(self, text: str) -> str:
        named = self._named_move(text)
        if not named:
            return canonical_move(text)
        name, move = named
        try:
            is_a_move_too = self._is_move(canonical_move(text))
        except ValueError:
            is_a_move_too = False
        if is_a_move_too:
            problem = N_(
                "{name} is a player, and also a word of the notation. "
                "Write a colon after the player's name, or use another word."
            )
            raise ValueError(say(problem, name=quoted(name)))
        return f"{name}: {move}"

    def _named_move(self, text: str) -> tuple[str, str] | None:
        """Return the name and the move of “Ana trails 8♥”, which lacks its colon."""
        parts = text.split(" ", _LONGEST_NAME)
        if self._vocabulary.is_like_a_move(text) and not _is_a_rank(parts[0]):
            return None
        for cut in range(len(parts) - 1, 0, -1):
            name = " ".join(parts[:cut])
            player = None if name in self else _player_label().fullmatch(name)
            if player or (name in self and name[0].isalpha()):
                with suppress(ValueError):
                    move = canonical_move(" ".join(parts[cut:]))
                    is_old = self._vocabulary.is_like_a_move(name) and move == " ".join(parts[cut:])
                    if self._is_move(move) and not is_old:
                        return self._label(name, player), move
        return None

    def _label(self, name: str, player: re.Match[str] | None) -> str:
        if player:
            return f"Player {player[1]}"
        return f'"{name}"' if self._vocabulary.is_key(name.lower()) else name

    def _is_move(self, text: str) -> bool:
        """A move starts with a card or a verb."""
        return self._vocabulary.is_like_a_move(text) and not any(
            word in self and not is_card(word) for word in words(text)[1:]
        )


def _is_a_rank(word: str) -> bool:
    return word.lower() in meanings("ranks")


@cache
def _plain_play(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Match a line as cardlab writes it, which needs no second look."""
    verbs = "|".join((*vocabulary.verbs, *meanings("moves").values()))
    word = rf"(?:(?:10|[2-9TJQKA])[♣♦♥♠CDHS]|\d\d?(?= with )|x|{verbs})[!?]*+(?![^ ])"
    return re.compile(rf"(?:{word}|[ ()])*+(?:#|$)")


@cache
def _player_label() -> re.Pattern[str]:
    return re.compile(rf"(?i)\b{any_word('player')} (\d\d?)\b")


@cache
def _trick_label() -> re.Pattern[str]:
    return re.compile(rf"(?i)^{any_word('trick')}(?= ?\d)")


def player_number(text: str) -> str:
    """Return the number in “Player 2” of any language, or nothing."""
    return found[1] if (found := _player_label().fullmatch(text)) else ""
