"""A button for files from the user's computer. `uploads.js` is its other half.

ipywidgets' own sends all files in one message, and Jupyter closes the socket at 10 MiB. Here the
script types them into a hidden field in batches, and each waits until the field is empty again.
A page without the script shows ipywidgets' button instead, and names the limit.
"""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from operator import itemgetter

from ipywidgets import HTML, FileUpload, Textarea, Widget

from cardlab.language import _
from cardlab.pages.screens import html_lines
from cardlab.storage.stored import read_json
from cardlab.widgets.maker import WidgetMaker

_UNSCRIPTED = "cardlab-unscripted"


@dataclass(frozen=True)
class ChosenFile:
    name: str
    size: int
    data: bytes | None  # None if it is too large, or could not be read


@dataclass(frozen=True)
class Batch:
    is_first: bool
    files: list[ChosenFile]


class FileChooser:
    """The `buttons` and the `parts` share a row."""

    def __init__(
        self, maker: WidgetMaker, label: str, most_bytes: int, take: Callable[[Batch], None]
    ) -> None:
        self._maker, self._label, self._most_bytes, self._take = maker, label, most_bytes, take
        self._inbox = maker.field(Textarea, self._receive, label, placeholder=str(most_bytes))
        self._inbox.add_class("cardlab-inbox")
        wait = _("The files are on their way. Keep this page open until this line goes.")
        self.parts = (
            self._inbox,
            maker.make(HTML, "cardlab-sending", value=html_lines("paragraph", wait)),
        )

    @cached_property
    def buttons(self) -> tuple[Widget, ...]:
        """A page shows either the script's button, or ipywidgets' own with its limit."""
        maker, limit = self._maker, _("Choose less than 10 MB at a time, or nothing will arrive.")
        # The style sheet shows the tooltip, since the widget adds “(0)” to a description.
        looks = {"description": "", "icon": "", "tooltip": self._label}
        upload = maker.make(FileUpload, "cardlab-button", _UNSCRIPTED, multiple=True, **looks)
        maker.observe(upload, partial(self._receive_at_once, upload))
        return (
            maker.labelled(self._label, lambda: None, "cardlab-choose-files"),  # the script's
            upload,
            maker.make(HTML, "cardlab-limit", _UNSCRIPTED, value=html_lines("paragraph", limit)),
        )

    def _receive_at_once(self, upload: FileUpload) -> None:
        files = [
            ChosenFile(name, size, bytes(content) if size <= self._most_bytes else None)
            for name, size, content in map(itemgetter("name", "size", "content"), upload.value)
        ]
        with self._maker.filling():
            upload.value = ()  # so that the same file can be chosen again
        if files:
            self._take(Batch(True, files))

    def _receive(self) -> None:
        try:
            if batch := _read(self._inbox.value):
                self._take(batch)
        finally:
            with self._maker.filling():
                self._inbox.value = ""


def _read(text: str) -> Batch | None:
    match read_json(text) if text.startswith('{"first":') else None:
        case {"first": bool(is_first), "files": list(files)}:
            return Batch(is_first, [_file(**each) for each in files])
    return None


def _file(name: str, size: int, data: str | None) -> ChosenFile:
    return ChosenFile(name, size, None if data is None else base64.b64decode(data))
