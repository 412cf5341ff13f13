"""A lesson plan, or the teacher's guide, becomes a page to read and print."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from cardlab.cards import labels
from cardlab.course.annotated.answers import answer_in_words
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.parts import Prose
from cardlab.course.plans import AtTables, OwnPace, Plan, PlanPart, Slide, Worksheet, is_for
from cardlab.course.prose import to_html
from cardlab.course.slides import GameStep, Step, steps_of_plan_part
from cardlab.course.spoken import for_a_room
from cardlab.course.syllabus import read_course
from cardlab.draw.scene import Look
from cardlab.game import Event, Names, RoundEnded
from cardlab.language import _
from cardlab.pages.paper.answers import mistakes
from cardlab.pages.paper.sheet import paper_of, sheet
from cardlab.pages.reference import sets_of_rules
from cardlab.records.names import shown_names
from cardlab.records.record import Record
from cardlab.records.tree import Moment

MOST_MISTAKES = 3  # for one question
_CSS = Path(__file__).with_name("plan.css").read_text("utf-8")


def plan_page(plan: Plan) -> str:
    """Return the page, on which each step has the number that the projector shows."""
    counts = {has_phones: count(2) for has_phones in (True, False)}  # after the title

    def number(part: PlanPart) -> int:
        """A step that both kinds of class have must have one number, which the tests check."""
        return min(next(counts[each]) for each in counts if is_for(part, each))

    parts = [
        {
            "steps": [(number(part), _step(step)) for step in steps_of_plan_part(part)],
            "prose": to_html(part.markdown) if isinstance(part, Prose) else "",
            "worksheet": part if isinstance(part, Worksheet) else None,
        }
        for part in plan.parts
    ]
    return sheet(
        "plan", plan.title, _CSS, summary=to_html(plan.summary), parts=parts, for_a_room=for_a_room
    )


def _step(step: Step) -> dict[str, object]:
    match step:
        case Slide(markdown):
            return {"kind": "slide", "prose": to_html(markdown)}
        case Comparison():
            outcomes = [*zip(step.titles, map(step.outcome, step.starts), strict=True)]
            return {"kind": "comparison", "comparison": step, "outcomes": outcomes}
        case Exercise():
            return {
                "kind": "question",
                "exercise": step,
                "answer": answer_in_words(step),
                "mistakes": [*mistakes(step).items()][:MOST_MISTAKES],
            }
        case OwnPace(ids):
            tables = map(read_course().exercise, ids)
            asked = [(x.prompt, answer_in_words(x)) for x in tables if isinstance(x, Exercise)]
            return {"kind": "own pace", "asked": asked}
        case AtTables(rules):
            return {"kind": "tables", "rules": sets_of_rules()[rules][0]}
        case GameStep(record):
            return _example(record)
    return {"kind": "other"}


def _example(record: Record) -> dict[str, object]:
    start, root = record.start, Moment.of(record)
    names = shown_names(record.names, len(start.hands))
    piles = [*zip(names, start.hands, strict=True)]
    if spread := paper_of(start).middle(start.view(), Look(names, 0)).spread:
        piles.append((_("Table"), spread.loose))
    return {
        "kind": "example",
        "title": _(record.title),
        "comment": _(root.note.comment),
        "cards": " · ".join(f"{name}: {labels(cards)}" for name, cards in piles if cards),
        "story": [*filter(None, _story(root, names))],
    }


def _story(root: Moment, names: Names) -> Iterator[str]:
    """Yield what happens, up to each comment and to the end of each trick or deal."""

    def is_told(event: Event) -> bool:
        """An example only begins a deal and a round, so it leaves out how they end."""
        return not (isinstance(event, RoundEnded) or paper_of(root.state).ends_deal(event))

    told = []
    for moment in root.onward():
        events = [event for event in moment.state.view().events if is_told(event)]
        told += [*(event.tell(names) for event in events), _(moment.note.comment)]
        if moment.ends_stage or moment.note.comment or not moment.children:
            yield " ".join(told).strip()
            told = []
