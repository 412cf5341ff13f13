"""The outcome of a long proof, kept beside its lesson, so that no start or page waits for it twice.

The file only saves time. If it is missing, damaged or outdated, the proof is made anew.
"""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cardlab.bots.solver import on_a_budget, too_much_to_prove
from cardlab.course.checking import Unproved, check_lesson
from cardlab.language import current, languages, speaking
from cardlab.storage.errors import TextError
from cardlab.storage.stored import read_json
from cardlab.storage.text import read_text, split_lines
from cardlab.storage.versioned import write_versioned

FORMAT = 1
_WORTH_KEEPING = 10_000  # steps of search; a shorter proof takes under half a second

Verdicts = dict[str, object]  # by language: the first mistake's line and cause, or None


def first_mistake(path: Path) -> TextError | None:
    """Return the first mistake of a lesson, or None if it is sound."""
    text = read_text(path)
    subject = _subject(text)
    verdicts = _read(_kept_at(path), subject)
    match verdicts.get(current(), "unknown"):
        case None:
            return None
        case [int(line), str(cause)]:
            return TextError(cause, line).place(path, split_lines(text))
    with on_a_budget() as budget:
        mistake = next(iter(check_lesson(path).errors), None)
    if budget.spent >= _WORTH_KEEPING and read_text(path) == text:
        stored = {**subject, "verdicts": verdicts | _verdicts(mistake)}
        with suppress(OSError):  # in a read-only folder
            write_versioned(_kept_at(path), FORMAT, stored)
    return mistake


def _subject(text: str) -> dict[str, str]:
    """Another text, or another cardlab, may come to another verdict."""
    from importlib.metadata import version  # slow to import, and few have lessons of their own

    return {"cardlab": version("cardlab"), "lesson": sha256(text.encode()).hexdigest()}


def _kept_at(lesson: Path) -> Path:
    return lesson.with_name(f".{lesson.name}.proof.json")


def _read(path: Path, subject: dict[str, str]) -> Verdicts:
    with suppress(OSError, ValueError):
        match read_json(read_text(path)):
            case {"format": version, "verdicts": dict(verdicts), **rest}:
                return verdicts if (version, rest) == (FORMAT, subject) else {}
    return {}


def _verdicts(mistake: TextError | None) -> Verdicts:
    """Return it in each language in which it can be told without another proof."""
    if mistake is None:
        return dict.fromkeys(languages())
    verdicts: Verdicts = {}
    for language in languages() if isinstance(mistake, Unproved) else ():
        with speaking(language):
            verdicts[language] = [mistake.line, too_much_to_prove()]
    return verdicts | {current(): [mistake.line, mistake.cause]}
