"""The one page of a live class, for a phone, the projector or the teacher's own screen."""

from pathlib import Path
from typing import Literal, TypeAlias

from cardlab.language import N_, _, languages, speaking
from cardlab.pages.document import document
from cardlab.pages.export.shell import as_data, as_one_script, player_script, player_style
from cardlab.pages.live import art
from cardlab.pages.rendering import render

Role: TypeAlias = Literal["phone", "projector", "desk"]

_HERE = Path(__file__).parent
_WORDS = {  # those that the page needs while it cannot reach its host
    "skip": N_("Skip the animation"),
    "connecting": N_("Connecting… Stay on this Wi-Fi. Your place is kept."),
    "unsent": N_("No connection. Try that again in a moment."),
    "ended": N_("This class has ended. To join another, scan its code."),
    "code": N_("Type a code"),
    "reload": N_("Load the page again"),
    "stopped": N_(
        "cardlab does not answer. If it has stopped, start it again, and the class goes on."
    ),
}


def live_page(role: Role) -> str:
    words = {}
    for language in languages():
        with speaking(language):
            words[language] = {name: _(text) for name, text in _WORDS.items()}
    shared = map(player_script, ("text", "felt", "table"))
    own = (
        _HERE / "player" / f"{name}.js" for name in ("line", "parts", "screens", "clicker", "start")
    )
    data = as_data({"felt": art.empty_felt(), "words": words})
    body = render("live/page", role=role, data=data, definitions=art.definitions())
    style = _style(role, "referee", "scores") if role == "phone" else _style(role)
    return document("cardlab", style, body, as_one_script([*shared, *own]), is_live=True)


def code_page(problem: str = "") -> str:
    """Return the page for an address with no code, or with a wrong one."""
    return document("cardlab", _style("phone"), render("live/code", problem=problem))


def _style(role: Role, *tools: str) -> str:
    names = "common", role, *tools
    own = (_HERE / "styles" / f"{name}.css" for name in names)
    return player_style("lesson.css") + "".join(path.read_text("utf-8") for path in own)
