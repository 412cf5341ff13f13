"""A lesson is exported as one HTML page, small enough to send in a message."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from math import ceil

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, AtTable, Listing, Part, Prose
from cardlab.course.prose import to_html
from cardlab.course.syllabus import FIRST_PAGE, Course
from cardlab.draw.scene import COMPACT
from cardlab.language import _, say_count
from cardlab.learner import hand_in
from cardlab.learner.learners import LONGEST_NAME
from cardlab.pages import reference
from cardlab.pages.export import results
from cardlab.pages.export.contents import contents, following
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.prose import linked_rulebooks, prose_html
from cardlab.pages.export.shell import packed, page
from cardlab.pages.export.tree import Playable, TooLarge, tree_of
from cardlab.pages.notebooks import library, listings
from cardlab.pages.notebooks.lesson_end import what_was_learnt
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json

MOST_BYTES = 999_000  # which leaves room for the seal
KEEPER = "progress-keeper"
_HAND_IN = {"header": hand_in.HEADER, "file": hand_in.FILE, "longest_name": LONGEST_NAME}
_LEFT_OUT = 'class="alert left-out"'  # as the template marks what is too large
_RED_CARD = re.compile("((?:10|[2-9JQKA])?[♥♦])")
_MOST_WORDS = 800  # letters that still fit beside a table


def lesson_page(lesson: Lesson, course: Course, beside: Collection[str] = ()) -> str:
    """Return the page. If it is too large, retakes are left out, then the largest exercises.

    `beside` are the ids of the pages that are exported with it, and so can be linked to.
    """
    if lesson.id == FIRST_PAGE and beside:  # it only leads on, as a phone has no room for more
        lesson = replace(lesson, parts=(Listing("contents"),))
    playable = [part for part in lesson.tables if isinstance(part, Playable)]
    retakes = results.RETAKES if lesson.is_test else 0
    pages = course.lessons if Listing("contents") in lesson.parts else []
    questions = results.questions(each for one in (lesson, *pages) for each in one.exercises)
    while True:
        frames, trees = Frames(COMPACT), {}
        for part in playable:
            try:
                trees[part.id] = tree_of(part, frames)
            except TooLarge:
                continue
        ids = [each for each in lesson.task_ids if each in trees]
        test = (
            results.ending(lesson, ids, retakes, frames, beside) if lesson.is_test and ids else None
        )
        data: Json = {
            "film": frames.stored(),
            "trees": trees,
            "words": _words(),
            "hand_in": _HAND_IN,
            "questions": questions,
            "keeper": page_name(KEEPER) if beside else "",
            "test": test,
        }
        html = page(
            "lesson",
            lesson.title,
            ["lesson.css"],
            {"packed": packed(data)},
            beside,
            has_keeper=bool(beside),
            parts=_parts(lesson, course, beside, trees),
            rulebooks=linked_rulebooks(lesson, course),
            learnt=to_html(what_was_learnt(lesson)),
            has_tables=bool(lesson.tables),
            ids=ids,
            is_course_map=lesson.id == FIRST_PAGE,
            is_test=lesson.is_test,
            following=following(lesson, course, beside),
            page_name=page_name,
            split_at_red=_RED_CARD.split,
        )
        if (size := len(html.encode())) <= MOST_BYTES:
            return html
        if retakes:
            retakes -= 1
            continue
        if not trees:
            raise ValueError(_("The lesson's text is too long for one page. Split it in two."))
        by_size = sorted(trees, key=lambda each: len(json.dumps(trees[each])))
        kept = by_size[: -ceil(len(trees) * (1 - MOST_BYTES / size) / 2)]
        playable = [part for part in playable if part.id in kept]


def left_out(html: str) -> str:
    """Tell the teacher how much a page has left out, or return nothing if it holds all."""
    if not (count := html.count(_LEFT_OUT)):
        return ""
    return say_count(
        "{count} exercise or round is too large for a page, and the page says so.",
        "{count} exercises or rounds are too large for a page, and the page says so.",
        count,
    )


def _parts(lesson: Lesson, course: Course, beside: Collection[str], trees: Json) -> list[Json]:
    """Return what the template shows. A task takes the words before it, unless they are long."""
    shown: list[Json] = []
    parts = lesson.without_python().parts
    for before, part in zip((None, *parts), parts, strict=False):
        own = _part(part, course, beside, trees)
        is_short = isinstance(before, Prose) and len(before.markdown) <= _MOST_WORDS
        if isinstance(part, AtTable):
            own["words"] = shown.pop()["html"] if is_short else ""
            own["rule"] = "".join(part.teaches[:1]) if isinstance(part, Exercise) else ""
        shown.append(own)
    return shown


def _part(part: Part, course: Course, beside: Collection[str], trees: Json) -> dict[str, object]:
    """Return the kind of a part, and what the template needs to show it."""
    match part:
        case Prose(markdown):
            return _prose(markdown, beside)
        case Listing("library"):
            addresses = {each: page_name(each) for each in beside}
            return {"kind": "prose", "html": library.as_html(course, addresses)}
        case Listing("glossary"):
            return _prose(listings.glossary(course), beside)
        case Listing("contents"):
            return contents(course, beside)
        case Listing("reference"):
            sets = reference.sets_of_rules().values()
            cards = [(title, reference.as_html(rules, title)) for title, rules in sets]
            return {"kind": "reference", "cards": cards}
        case Exercise() | Comparison() | SmallRound() if part.id in trees:
            return {"kind": "exercise", "id": part.id, "prompt": trees[part.id]["prompt"]}
        case Exercise() | Comparison():
            return {"kind": "large exercise", "prompt": part.prompt}
        case AnnotatedGame(game_id) if game_id in beside:
            return {"kind": "link", "page": course.page(game_id)}
    return {"kind": "whole round"}


def _prose(markdown: str, beside: Collection[str]) -> dict[str, object]:
    return {"kind": "prose", "html": prose_html(markdown, beside)}


def _words() -> dict[str, str]:
    return results.words() | {
        "skip": _("Skip the animation"),
        "next": _("Next"),
        "at_once": _("Right at the first try: {count}."),
        "why": _("Why?"),
        "answer": _("Show the answer"),
        "learner": _("Learner"),
        "unnamed": _("Learner {number}"),
        "name": _("Your name"),
        "save_name": _("Save my name"),
        "rename": _("Change my name"),
        "newcomer": _("New learner"),
        "hand_in": _("Hand in my progress"),
        "no_name": _("Type your name first."),
        "name_taken": _(
            "{name} is here already. Choose that name in the list, or type a longer one."
        ),
        "handed_in": _("{file} is in your downloads. Send it to your teacher."),
        "not_kept": _(
            "This browser cannot keep your progress. Hand it in before you close the page."
        ),
        "damaged": _("Your progress in this browser was damaged, so a new one was begun."),
    }
