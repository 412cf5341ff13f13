"""Every text that a learner reads passes through here, on its way to gettext."""

import errno
import gettext
import locale
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from datetime import datetime
from fractions import Fraction
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Catalog = gettext.NullTranslations

_PACKAGE = Path(__file__).parent
# A wheel holds tutorial/ and seeds/ inside the package; a checkout holds them beside it.
DATA = _PACKAGE if (_PACKAGE / "tutorial").is_dir() else _PACKAGE.parent
CATALOGS = DATA / "tutorial" / "translations"
QUARTERS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}

_OTHER_CODES = {"indonesian": "id", "in": "id"}  # on Windows, and on old systems
_ENGLISH = Catalog()
_catalog = ContextVar("catalog", default=_ENGLISH)  # a thread that thinks keeps its own


def languages() -> list[str]:
    compiled = CATALOGS.glob("*/LC_MESSAGES/cardlab.mo")
    return ["en", *sorted(path.parents[1].name for path in compiled)]


def system_language() -> str:
    """Return the first of the user's languages that there is a course in, or else English."""
    from babel import negotiate_locale  # only now, as the engines must not need it

    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of them, and calls its locale “Indonesian_Indonesia”.
    wanted = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    codes = [re.split("[-_.@]", each)[0].lower() for each in wanted.split(":")]
    return negotiate_locale(codes, languages(), aliases=_OTHER_CODES) or "en"


def language_name(language: str) -> str:
    """Return what a language is called by those who speak it."""
    with speaking(language):
        return _("English")


def speaking(language: str | None) -> AbstractContextManager[None]:
    """Translate into `language` for the length of a `with` block. None changes nothing.

    >>> with speaking("id"):
    ...     listed(["Ana", "Budi"])
    'Ana dan Budi'
    """
    if not isinstance(language, str | None):
        raise _no_such(language)
    return using(catalog() if language is None else _compiled(CATALOGS, language))


def _no_such(language: object) -> ValueError:
    return ValueError(f"There is no language {language!r}. Use {', '.join(languages())}.")


@contextmanager
def using(translations: Catalog) -> Iterator[None]:
    before = _catalog.set(translations)
    try:
        yield
    finally:
        _catalog.reset(before)


@cache
def _compiled(folder: Path, language: str) -> Catalog:
    if language not in languages():
        raise _no_such(language)
    return _ENGLISH if language == "en" else gettext.translation("cardlab", folder, [language])


def catalog() -> Catalog:
    """Return the translations in use, by which translated text can be cached."""
    return _catalog.get()


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Cache a function whose result has translated text in it, for each language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        def uncached(_language: Catalog, /, *arguments: Any, **options: Any) -> T:
            return function(*arguments, **options)

        cached: Callable[..., T] = lru_cache(most)(uncached)

        @wraps(function)
        def call(*arguments: P.args, **options: P.kwargs) -> T:
            return cached(_catalog.get(), *arguments, **options)

        return call

    return decorate


def current() -> str:
    """Return the code of the language in use."""
    return catalog().info().get("language") or "en"


def _(text: str) -> str:
    return catalog().gettext(text) if text else ""


def N_(text: str) -> str:
    """Mark a text for the translators, and leave translating it until it is shown."""
    return text


def number(value: Fraction | int) -> str:
    """Return a score as people write it.

    >>> number(Fraction(25, 4)), number(Fraction(1, 2)), number(-26)
    ('6¼', '½', '−26')
    """
    whole, part = divmod(abs(Fraction(value)), 1)
    sign = "−" if value < 0 else ""
    if not part:
        return f"{sign}{whole}"
    return sign + f"{whole or ''}{QUARTERS.get(part) or f' {part}'}".strip()


def points(value: Fraction | int) -> str:
    """Return a score with its unit.

    >>> points(Fraction(1, 4)), points(13)
    ('¼ point', '13 points')
    """
    count = 1 if value and -1 <= value <= 1 else 2
    text = catalog().ngettext("{number} point", "{number} points", count)
    return text.format(number=number(value))


def date_and_time(moment: datetime) -> str:
    """Return a moment with its year first, so that nobody takes the day for the month.

    >>> date_and_time(datetime(2026, 2, 1, 14, 30))
    '2026-02-01 14:30'
    """
    from babel.dates import format_datetime  # only now, as the engines must not need it

    return format_datetime(moment, "yyyy-MM-dd HH:mm", locale=current())


def cause_of(error: OSError) -> str:
    """Return the system's own words, which are translated where they are common."""
    common = {
        errno.ENOENT: _("No such file or directory"),
        errno.EACCES: _("Permission denied"),
        errno.EISDIR: _("Is a directory"),
        errno.ENOSPC: _("No space left on device"),
        errno.EADDRINUSE: _("Address already in use"),
    }
    return common.get(error.errno or 0) or error.strerror or str(error)


def listed(items: Iterable[object]) -> str:
    """Join items as a sentence does.

    >>> listed(["Ana", "Budi", "Citra"])
    'Ana, Budi and Citra'
    """
    *first, last = [shown(item) for item in items] or [""]
    return _("{first} and {last}").format(first=", ".join(first), last=last) if first else last


def shown(fact: object) -> str:
    """Return a fact in a learner's words. Cards and suits know theirs, as `label`."""
    if type(fact) is str:
        return fact
    if isinstance(fact, tuple | list):
        return listed(fact)
    if isinstance(fact, Fraction):
        return number(fact)
    return str(getattr(fact, "label", fact))


def say(template: str, **facts: object) -> str:
    """Translate a sentence and fill in its facts.

    >>> say("{names} have {score}.", names=["Ana", "Budi"], score=Fraction(13, 2))
    'Ana and Budi have 6½.'
    """
    return _(template).format_map({name: shown(fact) for name, fact in facts.items()})


def say_count(one: str, many: str, count: int, **facts: object) -> str:
    """Translate the form that suits the count, and fill in the count and any other facts.

    >>> say_count("{count} card", "{count} cards", 3)
    '3 cards'
    """
    return catalog().ngettext(one, many, count).format(count=count, **facts)
