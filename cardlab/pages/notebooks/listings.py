"""The contents, the library and the glossary are Markdown made from the whole course."""

from collections.abc import Collection, Iterator

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import FIRST_PAGE, MAP, OTHER_PAGES, TEACHER, Course, read_glossary
from cardlab.language import N_, _, current, language_name, languages, say, speaking
from cardlab.pages.notebooks.links import file_name, link, literal


def contents(course: Course) -> str:
    """Return what stands for the course map until its kernel is up, and where there is none."""
    switch = (f"[{language_name(each)}]({file_name(MAP, each)})" for each in languages())
    lines = [
        " · ".join(switch),
        "",
        *(f"- {link(course.page(each))}" for each in course.tonight_ids),
    ]
    for track in course.tracks:
        lines += _list(track.title, [*map(course.page, track.page_ids)])
    lines += _list(_("Labs"), [*map(course.page, course.lab_ids)])
    more = *OTHER_PAGES, *course.skip_ids, *course.off_path_ids
    return "\n".join([*lines, *_list(_("More"), [*map(course.page, more)])])


def ways_on(course: Course) -> str:
    """Return what stands for the first screen's links until its kernel is up.

    The languages are not among them, since only a kernel can remember the choice.
    """
    ways = {each.lesson_ids[0]: each.invitation for each in course.tracks if each.invitation}
    ways |= {TEACHER: _("I am a teacher"), MAP: _("Course map")}
    links = (f"[{literal(words)}]({file_name(page_id)})" for page_id, words in ways.items())
    return " · ".join(links)


def glossary(course: Course) -> str:
    """Return tables with the reader's language first, and the others beside it."""
    order = sorted(languages(), key=lambda each: each != current())
    columns = []
    for language in order:
        with speaking(language):
            columns.append([term.word for term in read_glossary()])
    head = [*map(language_name, order), _("Meaning"), _("Lesson")]
    rows = list(zip(read_glossary(), *columns, strict=True))
    lines = []
    for track in course.tracks:
        own = [row for row in rows if row[0].lesson_id in track.lesson_ids]
        if own:
            lines += [f"## {track.title}", "", _row(head), _row([":--"] * len(head))]
            for term, first, *others in own:
                lesson = link(course.page(term.lesson_id))
                lines.append(_row([f"**{first}**", *others, term.meaning, lesson]))
            lines.append("")
    return "\n".join(lines).strip()


def way_back(page_id: str = "") -> str:
    title, target = (_("First page"), FIRST_PAGE) if page_id == MAP else (_("Course map"), MAP)
    return f"[← {title}]({file_name(target)})"


def following(lesson: Lesson, course: Course, skipped: Collection[str] = ()) -> tuple[str, str]:
    """Return the words and the address of the link that leads on. After the last, it is the map."""
    if page := course.after(lesson.id, skipped):
        return say(N_("Next: {title}"), title=page.title), file_name(page.id)
    return _("Course map"), file_name(MAP)


def other_ways(lesson: Lesson, course: Course) -> str:
    games = [f"- {link(game)}: {game.summary}" for game in map(course.page, lesson.games)]
    watch = [_("Watch it in a whole round:"), "\n".join(games)] if games else []
    return "\n\n".join([*watch, way_back()])


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _list(title: str, pages: list[Lesson]) -> Iterator[str]:
    yield f"- **{title}**"
    for number, page in enumerate(pages, 1):
        yield f"  {number}. {link(page)}: {literal(page.summary)}"
