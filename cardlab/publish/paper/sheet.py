"""The page around anything that is printed."""

import base64
import hashlib
from html import escape
from pathlib import Path

from cardlab.language import _, current
from cardlab.publish.paper.ink import pip_definitions, tag

_STYLE = (Path(__file__).parent / "paper.css").read_text("utf-8")
_SCRIPT = 'document.getElementById("print").onclick = () => print();'


def sheet(title: str, body: str, css: str = "") -> str:
    """A whole page that needs no network. `title` is text, and `body` is HTML with its heading."""
    allowed = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    button = escape(_("Print"))
    return f"""<!DOCTYPE html>
<html lang="{current()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{allowed}'">
<title>{escape(title)}</title>
<style>{_STYLE}{css}</style>
{pip_definitions()}
<button id="print" type="button">{button}</button>
<main>
{body}
</main>
<script>{_SCRIPT}</script>
"""


def blank(label: str) -> str:
    """A line to write on."""
    return f'<span class="blank">{tag("span", label)}</span>'
