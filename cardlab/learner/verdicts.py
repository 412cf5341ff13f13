"""The outcome of a long proof is kept beside its lesson, so that nobody waits for it twice.

The file only saves time. If it is missing, damaged or outdated, the proof is made anew.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from cardlab.bots.solver import on_a_budget, too_much_to_prove
from cardlab.course.checking import Unproved, check_lesson
from cardlab.language import current, languages, speaking
from cardlab.storage.errors import TextError
from cardlab.storage.text import read_text, split_lines
from cardlab.storage.versioned import Format, NewerFormat

_WORTH_KEEPING = 10_000  # steps of search; a shorter proof takes under half a second

Verdicts = dict[str, tuple[int, str] | None]  # by language: the first mistake's line and cause


@dataclass(frozen=True)
class _Proof:
    cardlab: str  # its version
    lesson: str  # the digest of its text
    verdicts: Verdicts


FORMAT = Format({1: _Proof})


def first_mistake(path: Path) -> TextError | None:
    """Return the first mistake of a lesson, or None if it is sound."""
    text, kept_at = read_text(path), _place_of_proof(path)
    proof = _proof_so_far(kept_at, text)
    if current() in proof.verdicts:
        if not (verdict := proof.verdicts[current()]):
            return None
        line, cause = verdict
        return TextError(cause, line).place(path, split_lines(text))
    with on_a_budget() as budget:
        mistake = next(iter(check_lesson(path).errors), None)
    if budget.spent >= _WORTH_KEEPING and read_text(path) == text:
        with suppress(OSError):  # in a read-only folder
            FORMAT.write(kept_at, replace(proof, verdicts=proof.verdicts | _verdicts(mistake)))
    return mistake


def proof_of_sound(path: Path) -> tuple[Path, bytes]:
    """Return the place and the content of the file that spares a sound lesson its proof."""
    place = _place_of_proof(path)
    proof = replace(_proof_so_far(place, read_text(path)), verdicts=_verdicts(None))
    return place, json.dumps(FORMAT.stamped(proof)).encode()


def _place_of_proof(path: Path) -> Path:
    return path.with_name(f".{path.name}.proof.json")


def _proof_so_far(path: Path, text: str) -> _Proof:
    """Return the kept proof, or an empty one if that is of another text or another cardlab."""
    from importlib.metadata import version  # slow to import, and few have lessons of their own

    empty = _Proof(version("cardlab"), sha256(text.encode()).hexdigest(), {})
    try:
        kept = FORMAT.read(path)
    except (OSError, ValueError, NewerFormat):
        return empty
    return kept if (kept.cardlab, kept.lesson) == (empty.cardlab, empty.lesson) else empty


def _verdicts(mistake: TextError | None) -> Verdicts:
    """Return the verdict in each language in which it can be told without another proof."""
    if mistake is None:
        return dict.fromkeys(languages())
    verdicts: Verdicts = {}
    for language in languages() if isinstance(mistake, Unproved) else ():
        with speaking(language):
            verdicts[language] = mistake.line, too_much_to_prove()
    return verdicts | {current(): (mistake.line, mistake.cause)}
