"""A lesson plan, or the teacher's guide, as a page to read and print."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cardlab.cards import labels
from cardlab.casino.engine.events import Dealt, LeftoversTaken
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.parts import Prose
from cardlab.course.plans import Plan, PlanPart, Slide, Worksheet
from cardlab.course.prose import to_html
from cardlab.course.slides import GameStep, Step, steps_of_plan_part
from cardlab.game import RoundEnded
from cardlab.language import N_, _, say
from cardlab.pages.paper import answers
from cardlab.pages.paper.ink import tag, with_pips
from cardlab.pages.paper.sheet import sheet
from cardlab.records.names import shown_names
from cardlab.records.record import Record
from cardlab.records.tree import Moment

MOST_MISTAKES = 3  # for one question
_CSS = Path(__file__).with_name("plan.css").read_text("utf-8")


def plan_page(plan: Plan) -> str:
    """A step of the projector has the number that the projector shows."""
    parts, step = [tag("h1", plan.title), to_html(plan.summary)], 1
    for part in plan.parts:
        if not (steps := steps_of_plan_part(part)):
            parts += _aside(part)
        for number, each in enumerate(steps, step + 1):
            label = tag("b", say(N_("Step {number}"), number=number), "step")
            parts.append(
                f'<section class="projected">{label}<div>{"".join(_step(each))}</div></section>'
            )
        step += len(steps)
    return sheet(plan.title, f'<article class="plan">{"".join(parts)}</article>', _CSS)


def _aside(part: PlanPart) -> Iterator[str]:
    if isinstance(part, Prose):
        yield with_pips(to_html(part.markdown))
    elif isinstance(part, Worksheet):
        count = len(part.exercises)
        yield tag("p", say(N_("The plan's worksheet has {count} exercises."), count=count))


def _step(step: Step) -> Iterator[str]:
    match step:
        case Slide(markdown):
            yield with_pips(to_html(markdown))
        case Comparison():
            yield _labelled(_("Ask"), step.question)
            for title, start in zip(step.titles, step.starts, strict=True):
                yield _labelled(title, step.outcome(start))
            yield tag("p", step.lesson)
        case Exercise():
            yield from _question(step)
        case GameStep(record):
            yield from _example(record)


def _question(exercise: Exercise) -> Iterator[str]:
    yield _labelled(_("Ask"), exercise.prompt)
    yield _labelled(_("Answer"), answers.answer_in_words(exercise)) + tag("p", exercise.lesson)
    wrong = islice(answers.mistakes(exercise).items(), MOST_MISTAKES)
    rows = (f"<li>{tag('b', '; '.join(each))}: {tag('span', why)}</li>" for why, each in wrong)
    yield f'<ul class="wrong">{"".join(rows)}</ul>'


def _example(record: Record) -> Iterator[str]:
    start, root = record.start, Moment.of(record)
    names = shown_names(record.names, len(start.hands))
    yield tag("h3", _(record.title)) + tag("p", _(root.note.comment))
    piles = [*zip(names, start.hands, strict=True), (_("Table"), getattr(start, "table", ()))]
    yield tag("p", " · ".join(f"{name}: {labels(cards)}" for name, cards in piles if cards))
    line, lines = [], []
    for moment in root.onward():
        events = [event for event in moment.state.view().events if not _is_about_more(event)]
        line += [*(event.tell(names) for event in events), _(moment.note.comment)]
        if moment.ends_stage or moment.note.comment or not moment.children:
            lines.append(tag("li", " ".join(line).strip()))
            line = []
    yield f"<ol>{''.join(lines)}</ol>"


def _is_about_more(event: object) -> bool:
    """The example is only the start of a round, so its end and its score mean nothing."""
    return isinstance(event, RoundEnded | LeftoversTaken | Dealt)


def _labelled(label: str, text: str) -> str:
    return f"<p>{tag('b', label + ':')} {tag('span', text)}</p>"
