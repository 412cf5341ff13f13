"""Every exported page has its style, its data, and the one player."""

import base64
import gzip
import json
from collections.abc import Collection
from pathlib import Path

from cardlab.course.syllabus import FIRST_PAGE
from cardlab.pages.document import document
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.rendering import render

_HERE = Path(__file__).parent
_SCRIPTS = (
    "text",
    "felt",
    "game",
    "exercise",
    "storage",
    "progress",
    "results",
    "test",
    "tasks",
    "lesson",
    "reference",
    "start",
)
_PLAYER = '(async () => {{\n"use strict";\n{}}})();\n'.format(
    "".join((_HERE / "player" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
)


def packed(data: Json) -> str:
    """Compress data to a tenth of its size. Unpacking it takes a browser of 2023 or later."""
    return base64.b64encode(gzip.compress(_as_text(data).encode(), 6, mtime=0)).decode()


def _as_text(data: Json) -> str:
    # With no "<" in it, no comment and no name can end the script that holds it.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def page(
    template: str,
    title: str,
    styles: list[str],
    data: Json,
    beside: Collection[str],
    has_keeper: bool = False,
    **values: object,
) -> str:
    """Fill a template of export/, and return it as a whole page whose player is given `data`.

    `beside` are the ids of the pages that are exported with it, and so can be linked to.
    """
    course_map = page_name(FIRST_PAGE) if FIRST_PAGE in beside else ""
    body = render(
        f"export/{template}", title=title, data=_as_text(data), course_map=course_map, **values
    )
    style = "".join((_HERE / name).read_text("utf-8") for name in ["page.css", *styles])
    return document(title, style, body, _PLAYER, has_keeper)


def keeper_page() -> str:
    """Return the page whose storage all pages of a course share; see player/storage.js."""
    script = (_HERE / "player" / "keeper.js").read_text("utf-8")
    return document("cardlab", "", render("export/keeper"), script)
