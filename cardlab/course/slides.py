"""This module cuts a lesson, a game or a plan into the steps of a walkthrough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardlab.bots.solver import on_a_budget
from cardlab.cards import labels
from cardlab.course.annotated.commentary import round_titles
from cardlab.course.annotated.game_questions import is_missed
from cardlab.course.annotated.match_totals import Standing, standings
from cardlab.course.annotated.one_seat import exercise_for_seat, why_not_for
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, AtTable, Prose
from cardlab.course.plans import AtTables, OwnPace, Plan, PlanPart, Shown, Slide, is_for
from cardlab.course.prose import read_blocks
from cardlab.course.stacking import top_of_the_pack
from cardlab.course.syllabus import read_course
from cardlab.language import _
from cardlab.records.record import Question, Record
from cardlab.records.tree import Moment

MOST_LETTERS = 280  # on one slide, unless a single paragraph has more


@dataclass(frozen=True)
class Cover:
    title: str
    summary: str = ""


@dataclass(frozen=True)
class GameStep:
    record: Record
    moment: Moment
    title: str
    is_example: bool = False  # all of whose moves are shown within this step
    is_missed: bool = False  # whether its move is a wrong answer to the question before it
    standing: Standing | None = None

    @property
    def viewer(self) -> int | None:
        """Hands that a question hides are not seen on the way to it, nor after the last one."""
        if not self.record.hidden:
            return None
        line = *self.moment.onward(), *reversed(self.moment.past()[:-1])
        seats = (each.state.turn for each in (self.moment, *line) if each.note.questions)
        return next((seat for seat in seats if seat is not None), None)


Step: TypeAlias = Cover | Slide | AtTable | GameStep | OwnPace | AtTables


def steps_of(material: Lesson | Plan | Sequence[Record], has_phones: bool = False) -> list[Step]:
    if isinstance(material, Plan):
        parts = (part for part in material.parts if is_for(part, has_phones))
        shown = (step for part in parts for step in steps_of_plan_part(part))
        return [Cover(material.title), *shown]
    if not isinstance(material, Lesson):
        with on_a_budget():
            return [*_of_games(material)]
    steps: list[Step] = [Cover(material.title, material.summary)]
    for part in material.without_python().parts:
        if isinstance(part, Prose):
            steps += _slides(part.markdown)
        elif isinstance(part, AnnotatedGame) and part.id:
            steps += _of_games([read_course().game(part.id)])
        elif isinstance(part, AtTable):
            steps.append(part)
    return steps


def steps_of_plan_part(part: PlanPart) -> list[Step]:
    """A stacked pack shows its order, and then its deal for the tables to check theirs against."""
    if isinstance(part, Record):
        deal = GameStep(part, Moment.of(part), round_titles([part])[0], is_example=True)
        return [Slide(_how_to_stack(part)), deal]
    if isinstance(part, Slide | OwnPace | AtTables):
        return [part]
    return [part.table] if isinstance(part, Shown) else []


def _how_to_stack(record: Record) -> str:
    cards, width = top_of_the_pack(record.start), 6 if len(record.start.hands) > 4 else 8
    rows = [labels(cards[at : at + width]).split() for at in range(0, len(cards), width)]
    lines = [" | ".join(row) for row in ([" "] * width, ["-"] * width, *rows)]
    advice = _(
        "Find these cards. Lay them **face up** on one another, in reading order. "
        "Shuffle only the other cards. Turn your pile over, and put it on top of them."
    )
    return "\n".join([advice, "", *(f"| {line} |" for line in lines)])


def is_landmark(step: Step) -> bool:
    """Tell whether skipping ahead stops here."""
    if not isinstance(step, GameStep):
        return True
    return step.moment.ends_stage or not (step.moment.parent and step.moment.children)


def _slides(markdown: str) -> list[Slide]:
    texts = [""]
    for block in read_blocks(markdown.split("\n")):
        is_full = len(texts[-1]) + len(block.text) > MOST_LETTERS
        is_bare_heading = texts[-1].startswith("#") and "\n" not in texts[-1]
        if (is_full or block.text.startswith("#")) and not is_bare_heading:
            texts.append("")
        texts[-1] = f"{texts[-1]}\n\n{block.text}".strip()
    return [Slide(text) for text in texts if text]


def _of_games(records: Sequence[Record]) -> Iterator[Step]:
    rounds = zip(records, round_titles([*records]), standings(records), strict=True)
    for record, title, standing in rounds:
        root, missed = Moment.of(record), False
        for moment in (root, *root.onward()):
            yield GameStep(record, moment, title, is_missed=missed, standing=standing)
            questions = moment.note.questions
            steps = [step for each in questions for step in _of_question(record, moment, each)]
            missed = any(is_missed(step, moment) for step in steps if isinstance(step, Exercise))
            yield from steps


def _of_question(record: Record, moment: Moment, question: Question) -> list[Step]:
    """A question that says more than its seat could know comes after a slide that warns of it."""
    make = exercise_for_seat if record.hidden else exercise_in_game
    (exercise := make(record, moment, question)).prove()
    if record.hidden and (risk := why_not_for(exercise.seat, record, moment, question)):
        return [Cover(_("The next question may reveal cards"), risk), exercise]
    return [exercise]
