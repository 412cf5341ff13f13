"""Every exported page has its style, its data, and the player of a lesson or of a game."""

import base64
import gzip
import json
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from cardlab.course.syllabus import FIRST_PAGE
from cardlab.pages.document import document
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.rendering import render

_HERE = Path(__file__).parent
_SCRIPTS = {  # by the template of their page, besides those that both have
    "game": ("watcher", "moves", "question", "game"),
    "lesson": ("storage", "progress", "results", "test", "tasks", "lesson", "reference"),
}


def player_script(name: str) -> Path:
    return _HERE / "player" / f"{name}.js"


def as_one_script(paths: Iterable[Path]) -> str:
    code = "".join(path.read_text("utf-8") for path in paths)
    return f'(async () => {{\n"use strict";\n{code}}})();\n'


def player_style(*names: str) -> str:
    return "".join((_HERE / name).read_text("utf-8") for name in ["page.css", *names])


@cache
def _player(template: str) -> str:
    names = "text", "felt", "table", "exercise", *_SCRIPTS[template], "start"
    return as_one_script(map(player_script, names))


def packed(data: Json) -> str:
    """Compress data to a tenth of its size. Unpacking it takes a browser of 2023 or later."""
    return base64.b64encode(gzip.compress(as_data(data).encode(), 6, mtime=0)).decode()


def as_data(data: Json) -> str:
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
        f"export/{template}", title=title, data=as_data(data), course_map=course_map, **values
    )
    return document(title, player_style(*styles), body, _player(template), has_keeper)


def keeper_page() -> str:
    """Return the page whose storage all pages of a course share; see player/storage.js."""
    script = player_script("keeper").read_text("utf-8")
    return document("cardlab", "", render("export/keeper"), script)
