"""Every HTML page that cardlab writes has this frame. It may ask nothing of another host."""

import base64
import hashlib

from cardlab.language import current
from cardlab.pages.rendering import render

START = "<!DOCTYPE html>"  # by which a page is told from other files


def document(
    title: str,
    style: str,
    body: str,
    script: str = "",
    has_frame: bool = False,
    is_live: bool = False,
) -> str:
    """Return a whole page around the HTML of its `body`.

    No script but `script` can run, and a frame can hold only a saved file. A page that `is_live`
    may talk to its own host.
    """
    page = render(
        "document",
        language=current(),
        title=title,
        style=style,
        body=body,
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        has_frame=has_frame,
        is_live=is_live,
    )
    return f"{page}\n"
