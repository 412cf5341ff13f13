"""What every exported page has: its style, its data, and the one player."""

import base64
import gzip
import json
from html import escape
from pathlib import Path

from cardlab.language import _
from cardlab.pages.document import document
from cardlab.pages.notebooks.notebook import Json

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
    "lesson",
    "reference",
    "start",
)
_PLAYER = '(async () => {{\n"use strict";\n{}}})();\n'.format(
    "".join((_HERE / "player" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
)


def style_sheet(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def packed(data: Json) -> str:
    """It takes a tenth of the room, and a browser of 2023 or later."""
    return base64.b64encode(gzip.compress(_as_text(data).encode(), 6, mtime=0)).decode()


def _as_text(data: Json) -> str:
    # With no "<" in it, no comment and no name can end the script that holds it.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def page(title: str, style: str, body: str, data: Json, has_keeper: bool = False) -> str:
    advice = _(
        "To play this page, open it in an up-to-date browser, such as Chrome, with JavaScript on. "
        "A preview in a chat or a file manager cannot play it."
    )
    notice = f'<p id="not-running" class="alert">{escape(advice)}</p>'
    stored = f'<script id="data" type="application/json">{_as_text(data)}</script>'
    main = f"<main>\n{notice}\n{body}\n</main>\n{stored}"
    return document(title, style_sheet("page.css") + style, main, _PLAYER, has_keeper)


def keeper_page() -> str:
    """The page whose storage all pages of a course share; see player/storage.js."""
    words = _("The other pages keep your progress through this one. Leave it in their folder.")
    script = (_HERE / "player" / "keeper.js").read_text("utf-8")
    return document("cardlab", "", f"<p>{escape(words)}</p>", script)
