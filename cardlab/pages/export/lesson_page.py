"""A lesson as one HTML page, small enough to send in a message."""

import json
import re
from collections.abc import Collection, Iterator
from html import escape
from math import ceil

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, Listing, Part, Prose
from cardlab.course.prose import to_html
from cardlab.course.syllabus import FIRST_PAGE, OTHER_PAGES, Course
from cardlab.draw.scene import COMPACT
from cardlab.language import N_, _, ngettext, say
from cardlab.learner import hand_in
from cardlab.learner.learners import LONGEST_NAME
from cardlab.pages.export import results
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.reference_cards import cards_to_choose
from cardlab.pages.export.shell import packed, page, style_sheet
from cardlab.pages.export.tree import TooLarge, tree_of
from cardlab.pages.notebooks import listings
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json

MOST_BYTES = 999_000  # which leaves room for the seal
KEEPER = "progress-keeper"
_HAND_IN = '<div class="learner hands-in"></div>'
_LEFT_OUT = '<p class="alert left-out">'


def lesson_page(lesson: Lesson, course: Course, beside: Collection[str] = ()) -> str:
    """`beside` are the ids of the pages that are exported with it, and so can be linked to."""
    playable = [part for part in lesson.tables if not isinstance(part, GuidedRound)]
    retakes = results.RETAKES if lesson.is_test else 0
    pages = course.lessons if Listing("contents") in lesson.parts else []
    questions = results.questions(each for one in (lesson, *pages) for each in one.exercises)
    while True:
        film, trees = Frames(COMPACT), {}
        for part in playable:
            try:
                trees[part.id] = tree_of(part, film)
            except TooLarge:
                continue
        ids = [each.id for each in lesson.exercises if each.id in trees]
        test = (
            results.ending(lesson, ids, retakes, film, beside) if lesson.is_test and ids else None
        )
        data: Json = {
            "film": film.stored(),
            "trees": trees,
            "words": _words(),
            "hand_in": _hand_in(),
            "questions": questions,
            "keeper": page_name(KEEPER) if beside else "",
            "test": test,
        }
        body = _Body(lesson, course, beside, trees).html()
        style = style_sheet("lesson.css")
        html = page(lesson.title, style, body, {"lesson": packed(data)}, has_keeper=bool(beside))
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
    """For the teacher: a word on what a page says it is too small for, if anything."""
    if not (count := html.count(_LEFT_OUT)):
        return ""
    return ngettext(
        "{count} exercise or round is too large for a page, and the page says so.",
        "{count} exercises or rounds are too large for a page, and the page says so.",
        count,
    ).format(count=count)


def way_back(beside: Collection[str]) -> str:
    title = escape(_("Course map"))
    link = f'<a href="{page_name(FIRST_PAGE)}">← {title}</a>'
    return f'<p class="way-back">{link}</p>' * (FIRST_PAGE in beside)


class _Body:
    def __init__(
        self, lesson: Lesson, course: Course, beside: Collection[str], trees: Json
    ) -> None:
        self._lesson, self._course, self._beside, self._trees = lesson, course, beside, trees
        self._ids = [each.id for each in lesson.exercises if each.id in trees]

    def html(self) -> str:
        lesson, is_first = self._lesson, self._lesson.id == FIRST_PAGE
        parts = [
            "" if is_first else way_back(self._beside),
            f"<h1>{escape(lesson.title)}</h1>",
            '<div class="learner"></div>' * bool(self._ids),
            *map(self._part, lesson.without_python().parts),
            *(self._ending() if self._ids and not is_first else ()),
        ]
        return "\n".join(filter(None, parts))

    def _ending(self) -> Iterator[str]:
        dots = "".join(self._number(each, f' href="#exercise-{each}"', "a") for each in self._ids)
        form, ids = escape(_("{done} of {total} done.")), " ".join(self._ids)
        yield "<h2>{}</h2>".format(escape(_("That is the end of this lesson")))
        if self._lesson.is_test:
            yield f'<p class="dots row">{dots}</p><div id="result"></div>'
        else:
            yield f'<p class="dots row">{dots}<b data-ids="{ids}" data-form="{form}"> </b></p>'
        yield _HAND_IN
        following = self._course.after(self._lesson.id)
        while following and following.id not in self._beside:
            following = self._course.after(following.id)
        if following:
            onward = escape(say(N_("Next: {title}"), title=following.title))
            yield f'<p><a href="{page_name(following.id)}"><b>{onward} →</b></a></p>'
        yield way_back(self._beside)

    def _part(self, part: Part) -> str:
        match part:
            case Prose(markdown):
                return self._prose(markdown)
            case Listing("contents"):
                return "".join(self._contents())
            case Listing("library"):
                return self._prose(listings.library(self._course))
            case Listing("glossary"):
                return self._prose(listings.glossary(self._course))
            case Listing("reference"):
                return cards_to_choose()
            case Exercise() | Comparison() if part.id in self._trees:
                number = self._number(part.id) if part.id in self._ids else ""
                prompt = (
                    f'<h2 class="prompt">{number}{_coloured(self._trees[part.id]["prompt"])}</h2>'
                )
                return f'<section class="exercise" id="exercise-{part.id}">{prompt}</section>'
            case Exercise() | Comparison():
                problem = _(
                    "This exercise is too large for a page. Do it in cardlab on a computer."
                )
                return f'<h2 class="prompt">{_coloured(part.prompt)}</h2>{_alert(problem)}'
            case AnnotatedGame(game_id) if game_id in self._beside:
                title = escape(self._course.page(game_id).title)
                return f'<p><a href="{page_name(game_id)}">{title}</a></p>'
        return _alert(
            _("A whole round is too large for this page. Open it in cardlab on a computer.")
        )

    def _number(self, exercise_id: str, attributes: str = "", tag: str = "span") -> str:
        number = f"<span>{self._ids.index(exercise_id) + 1}</span>"
        return f'<{tag} class="number" data-ids="{exercise_id}"{attributes}>{number}</{tag}>'

    def _prose(self, markdown: str) -> str:
        """A link to a notebook leads to its page, or is plain text where there is none."""

        def relinked(found: re.Match[str]) -> str:
            is_there = found[1] in self._beside
            return f'<a href="{page_name(found[1])}">{found[2]}</a>' if is_there else found[2]

        links = r'(?s)<a href="([a-z0-9-]+)(?:\.[a-z]+)?\.ipynb">(.*?)</a>'
        return f'<div class="prose">{re.sub(links, relinked, to_html(markdown))}</div>'

    def _contents(self) -> Iterator[str]:
        course = self._course
        sections = {
            _("Playing tonight?"): course.tonight_ids,
            **{track.title: track.lesson_ids for track in course.tracks},
            _("More"): [*OTHER_PAGES],
        }
        if self._beside:
            first = course.lessons[0]
            words = escape(say(N_("Start here: {title}"), title=first.title))
            yield f'<p><a href="{page_name(first.id)}"><b>{words} →</b></a></p>'
        for title, ids in sections.items():
            if rows := [_row(course.page(each)) for each in ids if each in self._beside]:
                yield f'<h2>{escape(title)}</h2><ol class="contents">{"".join(rows)}</ol>'
        yield _HAND_IN


def _row(lesson: Lesson) -> str:
    ids = " ".join(each.id for each in lesson.exercises)
    tally = f' data-ids="{ids}" data-form="{{done}}/{{total}}"' * bool(ids)
    if lesson.is_test:
        tally = f' data-test="{escape(json.dumps(results.sittings(lesson, ids.split())))}"'
    words = f"<b>{escape(lesson.title)}</b><small>{_coloured(lesson.summary)}</small>"
    ring = f'<span class="number"{tally}><span>›</span></span>'
    return f'<li><a href="{page_name(lesson.id)}">{ring}<span>{words}</span></a></li>'


def _coloured(text: str) -> str:
    return re.sub("(?:10|[2-9JQKA])?[♥♦]", r'<span class="red">\g<0></span>', escape(text))


def _alert(text: str) -> str:
    return f"{_LEFT_OUT}{escape(text)}</p>"


def _hand_in() -> Json:
    return {"header": hand_in.HEADER, "file": hand_in.FILE, "longest_name": LONGEST_NAME}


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
