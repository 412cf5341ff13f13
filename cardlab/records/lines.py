"""These are the lines of a record or a lesson, and errors that say on which of them they are."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field, replace

from cardlab.cards import quoted
from cardlab.language import N_, say
from cardlab.storage.errors import TextError
from cardlab.storage.typed import tidy

_LABELLED = re.compile("([^#:：]++)[:：]")


@dataclass(frozen=True, slots=True)
class Line:
    """A line is `label: text`, or text alone with an empty label."""

    label: str
    text: str
    number: int = field(default=0, compare=False)
    _: KW_ONLY
    typed: str = field(default="", compare=False)  # the key, if it was typed in another language
    places: tuple[int, ...] = field(default=(), compare=False)  # of each card, if the line wraps
    problem: str = field(default="", compare=False)  # why the grammar could not read it

    @staticmethod
    def read(source: str, number: int) -> "Line":
        source = tidy(source)
        if found := _LABELLED.match(source):
            return Line(found[1].strip(), source[found.end() :].strip(), number)
        return Line("", source, number)

    @property
    def key(self) -> str:
        return self.label.lower()

    def __str__(self) -> str:
        return f"{self.label}: {self.text}".rstrip() if self.label else self.text

    def refused(self, problem: object) -> "Line":
        """Return the line with a text that nothing reads, so that its error is this problem."""
        return replace(self, text="\ufffd", problem=str(problem))

    def error(self, template: str, **facts: object) -> TextError:
        facts = {"key": quoted(self.typed.lower() or self.key), "text": quoted(self.text), **facts}
        return TextError(self.problem or say(template, **facts), self.number)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this line as the place of any bad value that the block meets."""
        try:
            yield
        except TextError:
            raise
        except ValueError as error:
            raise TextError(self.problem or str(error), self.number) from None


@contextmanager
def noted_in(errors: list[TextError]) -> Iterator[None]:
    """Note a mistake in the block and go on, so that one reading finds them all."""
    try:
        yield
    except TextError as error:
        if error not in errors[-1:]:
            error.__context__ = None  # with its frames, an error would hold on to a whole round
            errors.append(error.with_traceback(None))


def by_key(lines: list[Line]) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        if found.setdefault(line.key, line) is not line:
            raise line.error(N_("{key} is already on line {line}."), line=found[line.key].number)
    return found


def check_format(line: Line | None, newest: int) -> None:
    known = [str(version) for version in range(1, newest + 1)]
    if line and line.text not in known:
        raise line.error(N_("This cardlab reads format {known}, not {text}."), known=known)
