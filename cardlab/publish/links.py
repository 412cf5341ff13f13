"""The names of notebooks, and Markdown that leads to them."""

import re

from cardlab.course.lesson import Lesson
from cardlab.language import current


def file_name(page_id: str, language: str | None = None) -> str:
    """All languages share one folder, and so one progress, one shelf of rules and one of games."""
    language = language or current()
    return f"{page_id}.ipynb" if language == "en" else f"{page_id}.{language}.ipynb"


def page_name(page_id: str) -> str:
    """Of an HTML page."""
    return file_name(page_id).removesuffix("ipynb") + "html"


def link(page: Lesson, form: str = "{}") -> str:
    return f"[{form.format(literal(page.title))}]({file_name(page.id)})"


def literal(text: str) -> str:
    """Text in which Markdown finds no marks, no HTML and no formulas."""
    return without_html(re.sub(r"[\\`*_\[\]|~&]", r"\\\g<0>", text))


def without_html(markdown: str) -> str:
    """An author's `<b>` or `$5` shows as it was typed. Code does so already."""

    def escaped(found: re.Match[str]) -> str:
        return {"<": "&lt;", "$": r"\\$"}.get(found[0], found[0])

    return re.sub(r"(?s)\\.|(`+).+?\1|[<$]", escaped, markdown)


def in_this_language(markdown: str, page_ids: set[str]) -> str:
    def target(found: re.Match[str]) -> str:
        return f"]({file_name(found[1])})" if found[1] in page_ids else found[0]

    return re.sub(r"\]\(([a-z0-9-]+)\.ipynb\)", target, markdown)
