"""Links that carry their file, and so work on any server."""

import base64
import mimetypes
from html import escape


def save_link(name: str, content: str | bytes, label: str) -> str:
    data = base64.b64encode(content.encode() if isinstance(content, str) else content).decode()
    address = f"data:{mimetypes.guess_type(name)[0] or 'application/octet-stream'};base64,{data}"
    return f'<a class="cardlab-link" download="{escape(name)}" href="{address}">{escape(label)}</a>'


def open_button(label: str) -> str:
    """The browser script opens the page of the link that follows it."""
    return f'<button class="cardlab-link cardlab-open">{escape(label)}</button>'
