"""A name that is too long for its label is cut so that it can be nobody else's at the table."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from cardlab.draw.tags import shortened, text_width

_GAP = "…"
_LONGEST = 40  # letters; no label has room for more


@lru_cache(maxsize=1024)
def short_name(names: tuple[str, ...], seat: int, size: float, room: float) -> str:
    """Return the name of `seat`, or else the parts of it that fit and that no other name has.

    >>> names = "Muhammad Rizky Pratama", "Muhammad Rizky Saputra", "Anastasia Kusumawardhani"
    >>> [short_name(names, seat, 14, 100) for seat in range(3)]
    ['Mu…Pratama', 'Muh…Saputra', 'Anastasia K…']
    """
    if text_width(names[seat], size) <= room:
        return names[seat]
    others = [unicodedata.normalize("NFC", each) for each in names]
    name = others.pop(seat)
    for label in _cuts(name, others, size, room):
        if text_width(label, size) <= room and not any(_fits(label, each) for each in others):
            return label
    number = f"#{seat + 1}"
    return shortened(name, size, room - text_width(number, size)) + number


def _cuts(name: str, others: list[str], size: float, room: float) -> Iterator[str]:
    """Yield ways to cut a name, the most readable first."""

    def joined(start: int, head: int) -> str:
        """Return the name from `start` on, after `head` or more of its first letters."""
        tail = shortened(name[start:], size, room - text_width(name[:head] + _GAP, size))
        labels = (name[:end].rstrip() + _GAP + tail for end in range(head, min(start, _LONGEST)))
        fitting = [label for label in labels if text_width(label, size) <= room]
        return fitting[-1] if fitting else name[:head] + _GAP + tail

    yield shortened(name, size, room)
    # The places at which the name parts from the others, and the words in which it does.
    forks = sorted({_fork(name, each) for each in others}, reverse=True)
    words = [name.rfind(" ", 0, fork) + 1 for fork in forks]
    following = [name.find(" ", fork) + 1 for fork in forks]
    endings = [len(name) - letters for letters in (3, 2, 1)]
    around = [fork - letters for letters in (1, 0, 2) for fork in forks]
    for head in 1, 0:
        for start in dict.fromkeys([*words, *following, *endings, *around]):
            if head < start < len(name) and not unicodedata.category(name[start]).startswith("M"):
                yield joined(start, head)


def _fork(name: str, other: str) -> int:
    """Return the number of letters that two names begin with alike."""
    pairs = enumerate(zip(name, other, strict=False))
    differing = (at for at, (one, two) in pairs if one.lower() != two.lower())
    return next(differing, min(len(name), len(other)))


def _fits(label: str, name: str) -> bool:
    """Tell whether a label could have been cut from a name."""
    first, *middle, last = label.lower().split(_GAP) if _GAP in label else (label.lower(), "")
    name = name.lower()
    rest = name[len(first) : len(name) - len(last)]
    return name.startswith(first) and name.endswith(last) and all(each in rest for each in middle)
