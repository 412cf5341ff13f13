"""Every text that a learner reads passes through here, on its way to gettext."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds tutorial/ and seeds/ inside the package; a checkout holds them beside it.
DATA = _PACKAGE if (_PACKAGE / "tutorial").is_dir() else _PACKAGE.parent
CATALOGS = DATA / "tutorial" / "translations"
QUARTERS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}

_catalog = gettext.NullTranslations()


def languages() -> list[str]:
    compiled = CATALOGS.glob("*/LC_MESSAGES/cardlab.mo")
    return ["en", *sorted(path.parents[1].name for path in compiled)]


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into `language` for the length of a `with` block."""
    global _catalog
    if language not in languages():
        raise ValueError(f"There is no language {language!r}. Use {', '.join(languages())}.")
    before = _catalog
    _catalog = gettext.translation("cardlab", CATALOGS, [language], fallback=True)
    try:
        yield
    finally:
        _catalog = before


def catalog() -> gettext.NullTranslations:
    """The translations in use, by which translated text can be cached."""
    return _catalog


def current() -> str:
    return _catalog.info().get("language") or "en"


def _(text: str) -> str:
    return _catalog.gettext(text) if text else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalog.ngettext(one, many, count)


def N_(text: str) -> str:
    """Mark a text for the translators, and leave translating it until it is shown."""
    return text


def number(value: Fraction | int) -> str:
    """A score as people write it.

    >>> number(Fraction(25, 4)), number(Fraction(1, 2)), number(-26)
    ('6¼', '½', '−26')
    """
    whole, part = divmod(abs(Fraction(value)), 1)
    sign = "−" if value < 0 else ""
    if not part:
        return f"{sign}{whole}"
    return sign + f"{whole or ''}{QUARTERS.get(part) or f' {part}'}".strip()


def points(value: Fraction | int) -> str:
    count = 1 if value and -1 <= value <= 1 else 2
    return ngettext("{number} point", "{number} points", count).format(number=number(value))


def listed(items: Iterable[object]) -> str:
    """Join items as a sentence does: "a, b and c"."""
    *first, last = [shown(item) for item in items] or [""]
    return _("{first} and {last}").format(first=", ".join(first), last=last) if first else last


def shown(fact: object) -> str:
    """A fact in a learner's words. Cards and suits know theirs, as `label`."""
    if isinstance(fact, tuple | list):
        return listed(fact)
    if isinstance(fact, Fraction):
        return number(fact)
    return str(getattr(fact, "label", fact))


def say(template: str, **facts: object) -> str:
    """Translate a sentence and fill in its facts."""
    return _(template).format_map({name: shown(fact) for name, fact in facts.items()})
