"""What a live class is about: a plan, a lesson, an annotated game, a game to play, or nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardlab.classroom import materials
from cardlab.classroom.live.kept import TableChoices
from cardlab.classroom.live.seating import rules_on_offer
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.parts import WholeGame
from cardlab.course.plans import AtTables, OwnPace, Plan, Shown, Slide
from cardlab.course.slides import Cover, GameStep, Step, steps_of
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.language import _, current, languages, speaking

REAL_CARDS = "referee"  # the room of a table with real cards, which has only the two tools
REAL_CARDS_NAMES = REAL_CARDS, "scorekeeper", "scores"


def rules_to_play(name: str) -> str:
    """Return the rules that a Play page, a game or a name like `casino/royal` stands for."""
    wanted, course = name.strip().lower(), read_course()
    if any(wanted == track.play_id for track in course.tracks):
        parts = course.page(wanted).parts
        wanted = next(part.game for part in parts if isinstance(part, WholeGame))
    wanted = f"{wanted}/standard" if wanted in GAMES else wanted
    return wanted if wanted in rules_on_offer() else ""


def read(name: str) -> materials.Material:
    """Read an id, or a file by its absolute path. Raises `OSError` or `ValueError`."""
    return materials.read(Path(name)) if Path(name).is_absolute() else materials.find(name)


class Material:
    """Its steps are as many in every language, so that all screens can follow one index."""

    def __init__(self, name: str) -> None:
        name = REAL_CARDS if name in REAL_CARDS_NAMES else name
        self.name, self.rules = name, rules_to_play(name)
        self.has_steps = name not in ("", REAL_CARDS) and not self.rules
        self._found = read(name) if self.has_steps else None
        own = self._steps_here()
        self.steps: dict[str, list[Step]] = {current(): own}
        for language in {*languages()} - {current()}:
            with speaking(language):
                self.steps[language] = _in_step_with(own, self._steps_here())

    @property
    def title(self) -> str:
        cover = self.steps[current()][0]
        return cover.title if isinstance(cover, Cover) else ""

    def counts(self, exercise: Exercise) -> bool:
        """Tell whether the report knows the question. It knows none of an annotated game."""
        if isinstance(self._found, Plan):
            return Shown(exercise.id) in self._found.parts
        return isinstance(self._found, Lesson) and exercise.id in self._found.task_ids

    def assignment(self) -> str:
        """Return what to work through, unless the teacher chooses something else."""
        if step := next((x for x in self.steps[current()] if isinstance(x, OwnPace)), None):
            return assignment_of(step)
        if isinstance(self._found, Lesson) and self._found.exercises:
            return f"lesson {self.name}"
        game = self.table_choices().rules.partition("/")[0]
        return f"puzzles {game if GAMES[game].puzzles else next(iter(GAMES))}"

    def table_choices(self) -> TableChoices:
        steps = self.steps[current()]
        if step := next((each for each in steps if isinstance(each, AtTables)), None):
            return TableChoices(step.rules, step.seats, has_same_deal=True)
        starts = (
            each.record.start if isinstance(each, GameStep) else each.start
            for each in steps
            if isinstance(each, Exercise | GameStep)
        )
        game = next((start.game for start in starts), next(iter(GAMES)))
        return TableChoices(self.rules or f"{game}/standard", is_match=bool(self.rules))

    def _steps_here(self) -> list[Step]:
        if self.rules:
            return [Cover(rules_on_offer()[self.rules][0])]
        if self.name == REAL_CARDS:
            return [Cover(_("Scorekeeper and referee"))]
        if not self.name:
            return [Cover(_("A live class"))]
        steps = steps_of(read(self.name), has_phones=True)
        if isinstance(first := steps[0], GameStep):  # the room is joined on a page of words
            return [Cover(first.title), *steps]
        return steps


def assignment_of(step: OwnPace) -> str:
    return " ".join(["exercises", *step.ids])


def _in_step_with(lead: Sequence[Step], other: Sequence[Step]) -> list[Step]:
    """Where a translation fills more or fewer slides, each of them holds all the words."""
    steps: list[Step] = []
    for wanted, given in zip(_runs(lead), _runs(other), strict=True):
        if len(wanted) == len(given):
            steps += given
            continue
        whole = Slide("\n\n".join(each.markdown for each in given if isinstance(each, Slide)))
        rest = iter([each for each in given if not isinstance(each, Slide)][::-1])
        own = (whole if isinstance(each, Slide) else next(rest, each) for each in wanted[::-1])
        steps += [*own][::-1]
    return steps


def _runs(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """Cut the steps after each one that is more than words."""
    start = 0
    for end, step in enumerate(steps, 1):
        if not isinstance(step, Cover | Slide):
            yield steps[start:end]
            start = end
    yield steps[start:]
