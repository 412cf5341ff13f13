"""What every exported page has: its style, its data, and the one player."""

import base64
import gzip
import hashlib
import json
from html import escape
from pathlib import Path

from cardlab.language import _, current
from cardlab.publish.notebook import Json

_HERE = Path(__file__).parent
_SCRIPTS = "text", "felt", "game", "exercise", "progress", "lesson", "start"
_PLAYER = '(async () => {{\n"use strict";\n{}}})();\n'.format(
    "".join((_HERE / "player" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
)


def style_sheet(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def page(title: str, style: str, body: str, data: Json, *, packed: bool = False) -> str:
    """Data that is `packed` takes a tenth of the room, and a browser of 2023 or later."""
    # With no "<" in it, no comment and no name can end the script that holds it.
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    if packed:
        text = base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
    allowed = base64.b64encode(hashlib.sha256(_PLAYER.encode()).digest()).decode()
    advice = _(
        "To play this page, open it in an up-to-date browser, such as Chrome, with JavaScript on. "
        "A preview in a chat or a file manager cannot play it."
    )
    return f"""<!DOCTYPE html>
<html lang="{current()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{allowed}'">
<title>{escape(title)}</title>
<style>{style_sheet("page.css")}{style}</style>
<p id="not-running" class="alert">{escape(advice)}</p>
{body}
<script id="data" type="application/{"gzip" if packed else "json"}">{text}</script>
<script>{_PLAYER}</script>
"""
