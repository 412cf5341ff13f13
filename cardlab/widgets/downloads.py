"""Links that carry their file, and so work on any server."""

import base64
import mimetypes
from dataclasses import dataclass

from cardlab.language import _
from cardlab.pages.rendering import render


@dataclass(frozen=True)
class Download:
    name: str
    content: str | bytes

    @property
    def address(self) -> str:
        data = self.content.encode() if isinstance(self.content, str) else self.content
        kind = mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def offer_to_print(name: str, page: str) -> str:
    """Return what **Print** shows where no script of ours can open the browser's dialog."""
    advice = _("Open the file in your browser, and print it from there.")
    files = [Download(f"{name}.html", page)]
    return render("widgets/files", downloads=files, notices=(), notice="", where=advice)
