"""Each notebook has a page at the top of the site, whose text shows while all else is loading."""

import base64
import re
from collections.abc import Iterator

from cardlab.course.syllabus import FIRST_PAGE, read_course
from cardlab.language import current, language_name, languages, speaking
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json, cells_of
from cardlab.pages.rendering import render
from cardlab.site.edition import Page

_LINK = re.compile(r'(<a href="[a-z0-9.-]+)\.ipynb"')
_PICTURE = re.compile(r'<img src="(?![a-z]+:)')


def front_page(page: Page, runtime: str, edition: str) -> tuple[str, str]:
    """Return the page's name and its HTML."""
    with speaking(page.language):
        values = {
            "title": page.lesson.title,
            "blocks": [*_blocks(page, edition)],
            "language": current(),
        }
        return page_name(page.lesson.id), render(
            "site/page", runtime=runtime, edition=edition, **values
        )


def bare_page(language: str, runtime: str, edition: str) -> str:
    """Return the page that stands in for any other when there is no network."""
    with speaking(language):
        return render(
            "site/page", runtime=runtime, edition=edition, title="", blocks=[], language=language
        )


def entrance(language: str | None) -> str:
    """Return the page that leads to the first screen, in `language` unless one was chosen."""
    ways = {}
    for each in languages():
        with speaking(each):
            ways[each] = {"address": page_name(FIRST_PAGE), "name": language_name(each)}
    return render("site/entrance", ways=ways, language=language)


def _blocks(page: Page, edition: str) -> Iterator[Json]:
    """Yield each text as HTML, and a place for each table. The first has its still picture."""
    is_first = True
    for cell in cells_of(page.lesson, read_course(), None):
        if cell.kind == "code":
            outputs = cell.outputs() if is_first else []
            svg = outputs[0]["data"].get("image/svg+xml", "") if outputs else ""
            yield {"html": "", "picture": base64.b64encode(svg.encode()).decode()}
            is_first = False
        else:
            html = _PICTURE.sub(rf"\g<0>{edition}/files/", str(cell.as_html()))
            yield {"html": _LINK.sub(r'\1.html"', html)}
