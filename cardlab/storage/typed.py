"""Text that people typed is tidied here, to be shown or compared."""

import re
import unicodedata
from functools import lru_cache

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\xad\x1a]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


def tidy(text: str) -> str:
    """Return the text as one line, with single spaces and nothing that cannot be seen.

    >>> tidy(" Ana   Putri ")
    'Ana Putri'
    """
    if not text.isprintable():
        text = _UNPRINTABLE.sub("\ufffd", INVISIBLE.sub("", text))
    return " ".join(text.split())


@lru_cache(maxsize=100)
def folded(name: str) -> str:
    """Return a form of the name that is the same in any letter case, however accents are typed.

    >>> folded("ZOË  O’Neil") == folded("Zoë O'Neil")
    True
    """
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("’", "'")
