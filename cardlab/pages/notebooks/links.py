"""This names notebooks, and writes the Markdown that leads to them."""

import re
from functools import partial
from typing import TYPE_CHECKING

from cardlab.course.prose import with_text_edited
from cardlab.language import current, languages

if TYPE_CHECKING:  # a hub's server needs the names, and none of the course
    from cardlab.course.lesson import Lesson

_DOLLAR = r"\\$"  # Markdown takes one backslash, and the notebook's MathJax the other
_MARKS = re.compile(
    r"(?P<dollar>\\?\$)|\\."
    r"|(?P<ticks>`++)(?:.+?(?<!`)(?P=ticks)(?!`)|(?P<stray>))"
    r"|<[a-zA-Z][\w+.-]{1,31}:[^\s<>$]*>|<[\w.+-]+@[\w.-]+>"  # a link that shows its address
    r"|(?P<target>\]\((?:<[^<>\n]*>|[^\s<>()`]+)\))|<",
    re.DOTALL,
)


def file_name(page_id: str, language: str | None = None) -> str:
    """Return a notebook's name. All languages share one folder, and so one learner's work."""
    language = language or current()
    return f"{page_id}.ipynb" if language == "en" else f"{page_id}.{language}.ipynb"


def read_name(name: str) -> tuple[str, str] | None:
    """Return the page id and the language that a link names.

    >>> read_name("start.ipynb"), read_name("start.id.ipynb"), read_name("../start.ipynb")
    (('start', 'en'), ('start', 'id'), None)
    """
    found = re.fullmatch(r"([a-z0-9-]+)(?:\.([a-z]+))?\.ipynb", name)
    language = found and (found[2] or "en")
    return (found[1], language) if found and language in languages() else None


def page_name(page_id: str) -> str:
    """Return the name of an HTML page."""
    return file_name(page_id).removesuffix("ipynb") + "html"


def link(page: "Lesson", form: str = "{}") -> str:
    return f"[{form.format(literal(page.title))}]({file_name(page.id)})"


def literal(text: str) -> str:
    """Escape text, so that Markdown finds no marks, no HTML and no formulas in it."""
    return _as_typed(re.sub(r"[\\`*_\[\]|~&]", r"\\\g<0>", text).replace("<", "&lt;"))


def without_html(markdown: str) -> str:
    """Make an author's `<b>` or `$5` show as it was typed. Code does so already."""
    return with_text_edited(markdown, _as_typed)


def with_plain_dollars(markdown: str) -> str:
    """Turn a notebook's Markdown into that of a page without MathJax."""
    marks = re.compile(f"(?P<ours>{re.escape(_DOLLAR)})|{_MARKS.pattern}", re.DOTALL)
    plain = partial(marks.sub, lambda found: "$" if found["ours"] else found[0])
    return with_text_edited(markdown, plain)


def _as_typed(paragraph: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        if found["dollar"]:
            return _DOLLAR
        if found["stray"] is not None:
            return found[0].replace("`", r"\`")
        if found["target"]:
            return re.sub("[<>]", "", found[0]).replace("$", "%24").replace(" ", "%20")
        return "&lt;" if found[0] == "<" else found[0]

    return _MARKS.sub(escaped, paragraph)


def in_this_language(markdown: str, page_ids: set[str]) -> str:
    def target(found: re.Match[str]) -> str:
        return found[1] + file_name(found[2]) if found[2] in page_ids else found[0]

    return re.sub(r"(\]\(|\]: )([a-z0-9-]+)\.ipynb(?=[)\s]|$)", target, markdown)
