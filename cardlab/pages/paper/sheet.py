"""The page around anything that is printed."""

from html import escape
from pathlib import Path

from cardlab.language import _
from cardlab.pages.document import document
from cardlab.pages.paper.ink import pip_definitions, tag

_STYLE = (Path(__file__).parent / "paper.css").read_text("utf-8")
_SCRIPT = 'document.getElementById("print").onclick = () => print();'


def sheet(title: str, body: str, css: str = "") -> str:
    """A whole page that needs no network. `title` is text, and `body` is HTML with its heading."""
    button = '<button id="print" type="button">{}</button>'.format(escape(_("Print")))
    main = f"{pip_definitions()}\n{button}\n<main>\n{body}\n</main>"
    return document(title, _STYLE + css, main, _SCRIPT)


def blank(label: str) -> str:
    """A line to write on."""
    return f'<span class="blank">{tag("span", label)}</span>'
