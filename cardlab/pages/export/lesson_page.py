"""A lesson is exported as one HTML page, small enough to send in a message."""

import json
import re
from collections.abc import Collection
from math import ceil

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, Listing, Part, Prose
from cardlab.course.prose import to_html
from cardlab.course.syllabus import FIRST_PAGE, OTHER_PAGES, Course
from cardlab.draw.scene import COMPACT
from cardlab.language import _, say_count
from cardlab.learner import hand_in
from cardlab.learner.learners import LONGEST_NAME
from cardlab.pages import reference
from cardlab.pages.export import results
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.shell import packed, page
from cardlab.pages.export.tree import Playable, TooLarge, tree_of
from cardlab.pages.notebooks import listings
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.rendering import render

MOST_BYTES = 999_000  # which leaves room for the seal
KEEPER = "progress-keeper"
_HAND_IN = {"header": hand_in.HEADER, "file": hand_in.FILE, "longest_name": LONGEST_NAME}
_LEFT_OUT = 'class="alert left-out"'  # as the template marks what is too large
_RED_CARD = re.compile("((?:10|[2-9JQKA])?[♥♦])")
_LINK_TO_A_NOTEBOOK = re.compile(r'(?s)<a href="([a-z0-9-]+)(?:\.[a-z]+)?\.ipynb">(.*?)</a>')


def lesson_page(lesson: Lesson, course: Course, beside: Collection[str] = ()) -> str:
    """Return the page. If it is too large, retakes are left out, then the largest exercises.

    `beside` are the ids of the pages that are exported with it, and so can be linked to.
    """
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
            {"lesson": packed(data)},
            beside,
            has_keeper=bool(beside),
            parts=[_part(each, course, beside, trees) for each in lesson.without_python().parts],
            ids=ids,
            is_course_map=lesson.id == FIRST_PAGE,
            is_test=lesson.is_test,
            following=_following(lesson, course, beside),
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


def _following(lesson: Lesson, course: Course, beside: Collection[str]) -> Lesson | None:
    following = course.after(lesson.id)
    while following and following.id not in beside:
        following = course.after(following.id)
    return following


def _part(part: Part, course: Course, beside: Collection[str], trees: Json) -> dict[str, object]:
    """Return the kind of a part, and what the template needs to show it."""
    match part:
        case Prose(markdown):
            return _prose(markdown, beside)
        case Listing("library"):
            return _prose(listings.library(course), beside)
        case Listing("glossary"):
            return _prose(listings.glossary(course), beside)
        case Listing("contents"):
            return _contents(course, beside)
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
    """A link to a notebook leads to its page, or is plain text where there is none."""

    def relinked(found: re.Match[str]) -> str:
        page_id, words = found.groups()
        if page_id not in beside:
            return words
        return render("export/link", address=page_name(page_id), html=words)

    return {"kind": "prose", "html": _LINK_TO_A_NOTEBOOK.sub(relinked, to_html(markdown))}


def _contents(course: Course, beside: Collection[str]) -> dict[str, object]:
    sections = {
        _("Playing tonight?"): course.tonight_ids,
        **{track.title: track.lesson_ids for track in course.tracks},
        _("More"): [*OTHER_PAGES],
    }
    return {
        "kind": "contents",
        "first": course.page(course.path_ids[0]) if beside else None,
        "sections": {
            title: [_row(course.page(each)) for each in ids if each in beside]
            for title, ids in sections.items()
        },
    }


def _row(lesson: Lesson) -> dict[str, object]:
    ids = [each.id for each in lesson.exercises]
    sittings = json.dumps(results.sittings(lesson, ids)) if lesson.is_test else ""
    return {"lesson": lesson, "ids": ids, "sittings": sittings}


def _words() -> dict[str, str]:
    return results.words() | {
        "skip": _("Skip the animation"),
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
