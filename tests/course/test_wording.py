"""A lesson's words fit on a laptop's screen with its table, and a wrong pick names its card."""

import re
from itertools import pairwise

import pytest
from markdown_it import MarkdownIt

from cardlab.course.parts import AtTable, Prose
from cardlab.course.syllabus import read_course
from cardlab.language import languages, speaking

BEFORE_A_TASK = 330  # characters, without the heading
AFTER_THE_LAST = 200
SHORT_SENTENCE = 100


def lessons_in(language):
    with speaking(language):
        return [page.without_python() for page in read_course().pages if page.tables]


LESSONS = [
    pytest.param(lesson, id=f"{lesson.id}-{language}")
    for language in languages()
    for lesson in lessons_in(language)
]


def excesses(markdown, most):
    """Yield each limit that the words break. Only what a reader sees is counted."""
    tokens = MarkdownIt("js-default").parse(markdown)
    texts = [
        (opening, "".join(each.content or " " * (each.type == "softbreak") for each in it.children))
        for opening, it in pairwise(tokens)
        if it.type == "inline"
    ]
    headings = [text for opening, text in texts if opening.type == "heading_open"]
    paragraphs = [text for opening, text in texts if opening.tag == "p" and opening.level == 0]
    rows = sum(each.type in ("tr_open", "list_item_open") for each in tokens)
    length = sum(len(text) for opening, text in texts if opening.type != "heading_open")
    if length > most:
        yield f"{length} characters"
    if len(headings) > 1:
        yield f"{len(headings)} headings"
    if len(paragraphs) > 2:
        yield f"{len(paragraphs)} paragraphs"
    if rows > 3:
        yield f"{rows} rows"
    beside = " ".join(paragraphs)
    if rows and (len(beside) > SHORT_SENTENCE or re.search(r"[.?!] \S", beside)):
        yield "more than one short sentence beside rows"


@pytest.mark.parametrize(
    ("markdown", "found"),
    [
        (f"## Heading\n\n**{'a' * 325}** [link](rules-hearts.ipynb)", []),
        (f"{'a' * 165}\n{'a' * 165}", ["331 characters"]),
        ("## One\n\n## Two\n\na\n\nb\n\nc", ["2 headings", "3 paragraphs"]),
        ("| a |\n|-|\n| b |\n| c |\n| d |", ["4 rows"]),
        ("One.\n\n- a\n- b\n- c", []),
        ("One. Two.\n\n- a", ["more than one short sentence beside rows"]),
    ],
)
def test_the_limits_are_measured_on_what_a_reader_sees(markdown, found):
    assert [*excesses(markdown, BEFORE_A_TASK)] == found


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_words_around_each_task_are_short(lesson):
    last = max(at for at, part in enumerate(lesson.parts) if isinstance(part, AtTable))
    assert not [
        f"{excess}: {part.markdown[:50]}"
        for at, part in enumerate(lesson.parts)
        if isinstance(part, Prose)
        for excess in excesses(part.markdown, BEFORE_A_TASK if at < last else AFTER_THE_LAST)
    ]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_card_that_is_left_out_of_a_pick_is_named(lesson):
    assert not [
        f"{quiz.id}: {card.label}"
        for quiz in lesson.exercises
        if quiz.kind == "pick"
        for card in quiz.answer
        if card.label not in quiz.reasons.get(frozenset([card]), "")
    ]
