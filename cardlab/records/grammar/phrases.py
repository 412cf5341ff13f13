"""This reads cards in words or by suit, and the words of a move.

A phrase is cut into tokens, each of a kind that is one letter. The patterns below are of those.

    C  a whole card, 3♠       R  a rank alone: K, king, raja     X  an unknown card, x
    P  suit first, ♠3         S  a suit alone: ♠, S, sekop       V  no card of a suit, -
    ,  a comma, or “and”      W  any other word
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardlab.cards import Card, Suit, is_card, quoted
from cardlab.language import N_, say
from cardlab.records.grammar.dictionary import meanings, words_for

_RUN = re.compile("[RSPXV,]+")  # whole cards and other words need no neighbour
_SUIT_FIRST = re.compile("X*(?:[SP][RX]*|SV)+")  # ♠ A K ♣ 2
_SUIT_LAST = re.compile("(?:R+S|VS|P|X)+")  # A K ♠ 2 ♣
_GROUP_FIRST, _GROUP_LAST = re.compile("SV|[SP][RX]*|X"), re.compile("R+S|VS|P|X")
_ONE_SUIT = re.compile("S,?(?:V?|[RX,]+)|P[RX,]*")

_SUITS = str.maketrans("♧♢♡♤❤CDHS", "♣♦♥♠♥♣♦♥♠", "\ufe0e\ufe0f")
_RANK = "(?:10|[2-9TJQKA])"
_RANKS = re.compile(f"(?:{_RANK}|X)+")
_SUITS_AND_RANKS = re.compile(f"(?:[♣♦♥♠](?:[-–—]|(?:{_RANK}|X)*+))+|X[♣♦♥♠]")
_WHOLE_CARDS = re.compile(f"(?:{_RANK}[♣♦♥♠])+")
_ATOM = re.compile("10|.")
# Bridge programs write a hand as spades, then the other suits downwards, with dots between.
_DOTTED = re.compile(r"(?:(?:10|[2-9TJQKAXx-])*+\.){3}(?:10|[2-9TJQKAXx-])*+")
_IN_A_MOVE = re.compile(r"[,，、]|[+;]|[!?]+|[^\s,，、+;!?]+")
_IN_A_LIST = re.compile(r"[,，、;/|]|[^\s,，、;/|:]+")
_MOST_DOUBTS = 4  # words like “As” in one run, each of which doubles the readings


class _Token(NamedTuple):
    kind: str
    text: str  # a rank's or a suit's symbol, or the notation's word
    typed: str = ""  # empty where the token before it has the whole word

    @property
    def is_a_rank_too(self) -> bool:
        """“AS” is the ace of spades, and also the Indonesian for any ace."""
        return self.kind == "C" and self.typed.lower() in meanings("ranks")


def canonical_cards(text: str) -> str:
    """Return a list of cards in the notation's own form, or raise `ValueError` if it is unclear.

    >>> canonical_cards("♠AK5 ♥ - ♣ 2, x"), canonical_cards("As hati dan the two of clubs")
    ('A♠ K♠ 5♠ 2♣ x', 'A♥ 2♣')
    """
    if _DOTTED.fullmatch(text):
        groups = zip("♠♥♦♣", text.split("."), strict=True)
        text = " ".join(suit + (ranks or "-") for suit, ranks in groups)
    return _canonical(text, _tokens(_IN_A_LIST, text), is_list=True)


@lru_cache(256)
def canonical_move(text: str) -> str:
    """Return a move, or cards that are played one after another, in the notation's own form.

    >>> canonical_move("3 ♠ bangun delapan dengan lima wajik?")
    '3♠ builds 8 with 5♦?'
    """
    return _canonical(text, _tokens(_IN_A_MOVE, text), is_list=False)


def only_suit(text: str) -> str:
    """Return the suit of a line like “♠ A K 5”, or nothing for any other."""
    tokens = _tokens(_IN_A_LIST, text)
    return tokens[0].text[-1] if _ONE_SUIT.fullmatch(_kinds(tokens)) else ""


def other_words(text: str) -> tuple[list[str], int]:
    """Return the words that are no part of a card, and how many suits and cards there are."""
    tokens = _tokens(_IN_A_MOVE, text.replace(":", " "))
    others = [token.text for token in tokens if token.kind == "W"]
    return others, sum(token.kind in "CPSX" and token.typed != "as" for token in tokens)


def _tokens(cutter: re.Pattern[str], text: str) -> list[_Token]:
    return [token for word in cutter.findall(text) for token in _tokens_of(word)]


@lru_cache(2000)
def _tokens_of(word: str) -> tuple[_Token, ...]:
    lower, signs = word.lower(), word.upper().translate(_SUITS)
    if is_card(word):
        return (_Token("P" if signs[0] in "♣♦♥♠" else "C", Card.parse(word).label, word),)
    for kind, table in (("S", "suits"), ("R", "ranks"), ("W", "moves")):
        if lower in meanings(table):
            return (_Token(kind, meanings(table)[lower], word),)
    if lower in (*",，、/|", *words_for("and")):
        return (_Token(",", "", word),)
    if lower in (*"-–—", *words_for("void")):
        return (_Token("V", "", word),)
    if lower in words_for("of") + words_for("skipped"):
        return (_Token("-", "", word),)
    # Letters alone are cards only in capitals, or “kata” and “has” would be.
    if not word.isalpha() or len(word) == 1 or word.replace("x", "X").isupper():
        if _WHOLE_CARDS.fullmatch(signs) and not word.isalpha():
            first, *others = (_Token("C", card) for card in re.findall(f"{_RANK}.", signs))
            return (first._replace(typed=word), *others)
        is_slip = word.isalnum() and len(word) > 1  # like SKK, where a letter is not a suit
        if _RANKS.fullmatch(signs) or (_SUITS_AND_RANKS.fullmatch(signs) and not is_slip):
            first, *others = map(_atom, _ATOM.findall(signs))
            return (first._replace(typed=word), *others)
    return (_Token("W", word, word),)


def _atom(sign: str) -> _Token:
    kind = "S" if sign in "♣♦♥♠" else "X" if sign == "X" else "V" if sign in "-–—" else "R"
    return _Token(kind, {"T": "10", "X": "x"}.get(sign, sign))


def _kinds(tokens: Sequence[_Token]) -> str:
    return "".join(token.kind for token in tokens)


def _canonical(text: str, tokens: list[_Token], is_list: bool) -> str:
    """The text comes back as it was typed, unless a word of it has to change."""
    typed = [token.typed for token in tokens if token.typed and token.typed not in ",，、"]
    if is_list:
        tokens = [_Token(",", "") if token.typed == ";" else token for token in tokens]
    if any(token.kind in "CPSX" for token in tokens):
        tokens = [token for token in tokens if token.kind != "-"]
        found = _only_reading(text, tokens, is_list)
    else:
        found = [token.text if token.kind == "W" else token.typed for token in tokens]
        found = [word for word in found if word and word not in ",，、"]
    is_same = found == typed and not (is_list and ":" in text)
    return text if is_same else re.sub("(?<![!?]) (?=[!?])", "", " ".join(found))


def _only_reading(text: str, tokens: list[_Token], is_list: bool) -> list[str]:
    """Try each “As” as a card and as a rank. All readings that make sense must agree."""
    has_a_suit = any(token.kind == "S" for token in tokens)
    doubts = [at for at, token in enumerate(tokens) if has_a_suit and token.is_a_rank_too]
    if not doubts:
        return _read(tokens, is_list)
    # After a comma and right before a suit, it is that suit's ace: 2 keriting, As hati.
    kinds = f",{_kinds(tokens)},"
    for at in [at for at in doubts if kinds[at : at + 4] == ",CS,"]:
        tokens[at] = _Token("R", "A", tokens[at].typed)
        doubts.remove(at)
    readings: dict[tuple[str, ...], list[str]] = {}
    errors: list[ValueError] = []
    for choice in _choices(doubts):
        tried = [_Token("R", "A", t.typed) if at in choice else t for at, t in enumerate(tokens)]
        try:
            found = _read(tried, is_list, is_strict=True)
        except ValueError as error:
            errors.append(error)
            continue
        same = tuple(Card.parse(word).label if is_card(word) else word for word in found)
        # Among suits in words, “As” with a small s may be an ace whose suit was left out.
        is_bare = any(tokens[at].typed == "As" for at in doubts if at not in choice)
        if not (is_bare and _has_a_suit_in_words(tokens)):
            readings[same] = found
    if len(readings) == 1:
        return next(iter(readings.values()))
    if not doubts or (errors and len(errors) == len(_choices(doubts))):
        return _read(tokens, is_list)
    problem = N_(
        "In {text}, {word} may be the ace of spades or an ace of another suit. "
        "Write it with its suit, like A♠ or A♥."
    )
    raise ValueError(say(problem, text=quoted(text), word=quoted(tokens[doubts[0]].typed)))


def _choices(doubts: list[int]) -> list[set[int]]:
    """Return the ways to choose which of them are ranks. Of very many, it is all or none."""
    if len(doubts) > _MOST_DOUBTS:
        return [set(), set(doubts)]
    flags = product((False, True), repeat=len(doubts))
    return [{at for at, is_rank in zip(doubts, each, strict=True) if is_rank} for each in flags]


def _has_a_suit_in_words(tokens: list[_Token]) -> bool:
    return any(token.kind == "S" and len(token.typed) > 2 for token in tokens)


def _read(tokens: list[_Token], is_list: bool, is_strict: bool = False) -> list[str]:
    found: list[str] = []
    at = 0
    for run in _RUN.finditer(_kinds(tokens)):
        found += map(_word, tokens[at : run.start()])
        is_value = bool(found) and tokens[run.start() - 1].kind == "W" and run[0] == "R"
        part, at = tokens[run.start() : run.end()], run.end()
        if is_value and part[0].text.isdecimal() and part[0].typed.lower() in meanings("ranks"):
            found.append(part[0].text)  # builds eight
        elif found and run[0].strip(",") == "S":  # as in “11 hati”, the word before is at fault
            raise _unclear([tokens[run.start() - 1], *part])
        else:
            found += _run(part, is_list, is_strict)
    return [*found, *map(_word, tokens[at:])]


def _word(token: _Token) -> str:
    """A card keeps its spelling."""
    is_whole = token.typed == "X" or (token.kind in "CP" and is_card(token.typed))
    return token.typed if is_whole else token.text


def _run(tokens: list[_Token], is_list: bool, is_strict: bool) -> list[str]:
    """Commas divide a run if each part makes sense alone. In “♠ A, K, 5” they do not."""
    parts = [_cards(part, is_list) for part in _between_commas(tokens)]
    if all(part is not None for part in parts):
        return [card for part in parts for card in part or ()]
    kinds = _kinds(tokens)
    if "S" in kinds or (is_list and "P" in kinds):
        is_listed = "RR" not in kinds
        cards = _cards([token for token in tokens if token.kind != ","], is_list, is_listed)
        if cards is not None:
            return cards
    elif not is_strict:  # the reader will say that a rank is not a card
        return [token.typed for token in tokens if token.typed and token.kind != ","]
    raise _unclear(tokens)


def _between_commas(tokens: list[_Token]) -> Iterator[list[_Token]]:
    for part in re.finditer("[^,]+", _kinds(tokens)):
        yield tokens[part.start() : part.end()]


def _cards(tokens: list[_Token], is_list: bool, is_listed: bool = False) -> list[str] | None:
    """Return the cards of some groups, or None. `is_listed` means that commas part the ranks."""
    kinds = _kinds(tokens)
    if "S" not in kinds and "R" not in kinds:
        suits = [token.text[-1] for token in tokens if token.kind == "P"]
        if is_list and "PX" in kinds and len(suits) == len({*suits}):  # ♠A x ♥3
            raise _lost_suit(tokens)
        return [_word(token) for token in tokens if token.kind != "V"]
    if "S" not in kinds and not is_list:
        return None  # in a trick, ♠A K is more likely a slip
    if _SUIT_FIRST.fullmatch(kinds):
        groups = [tokens[each.start() : each.end()] for each in _GROUP_FIRST.finditer(kinds)]
        if any("X" in _kinds(group[1:]) for group in groups):
            raise _lost_suit(tokens)
        is_whole_hand = len({group[0].text[-1] for group in groups} - {"x"}) == len(Suit)
        if not is_whole_hand and any(_kinds(group) == "S" for group in groups):
            return None
    elif _SUIT_LAST.fullmatch(kinds):
        groups = [tokens[each.start() : each.end()] for each in _GROUP_LAST.finditer(kinds)]
        if not is_listed and any(map(_may_be_a_count, groups)):
            return None
        groups = [[group[-1], *group[:-1]] for group in groups]
    elif "XS" in kinds:
        raise _lost_suit(tokens)
    else:
        return None
    return [card for group in groups for card in _of_one_suit(*group)]


def _may_be_a_count(group: list[_Token]) -> bool:
    """“A king of spades” is one card, and “dua ratu sekop” is two queens."""
    ranks = [token.typed for token in group if token.kind == "R"]
    is_word = [
        rank == "a" or (len(rank) > 1 and rank.lower() in meanings("ranks")) for rank in ranks
    ]
    return len(ranks) > 1 and any(is_word)


def _of_one_suit(head: _Token, *others: _Token) -> list[str]:
    first = [] if head.kind == "S" else [_word(head)]
    return first + [token.text + head.text[-1] for token in others if token.kind == "R"]


def _unclear(tokens: list[_Token]) -> ValueError:
    problem = N_("In {text}, it is unclear which suit each card has. Write cards like A♠ K♠ 2♣.")
    return ValueError(say(problem, text=_as_typed(tokens)))


def _lost_suit(tokens: list[_Token]) -> ValueError:
    problem = N_(
        "In {text}, an x stands in a suit, but a record cannot hold a suit without its rank. "
        "Put the unknown cards after a comma, like “♠ A K, x”."
    )
    return ValueError(say(problem, text=_as_typed(tokens)))


def _as_typed(tokens: list[_Token]) -> str:
    text = " ".join(token.typed for token in tokens if token.typed)
    return quoted(text.replace(" ,", ",").strip(", "))
