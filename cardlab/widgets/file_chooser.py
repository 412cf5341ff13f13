"""A button for files from the user's computer. `uploads.js` is its other half.

ipywidgets' own sends all files in one message, and Jupyter closes the socket at 10 MiB. Here the
script types them into a hidden field in batches, and each waits until the field is empty again.
"""

import base64
from collections.abc import Callable
from dataclasses import dataclass

from ipywidgets import HTML, Textarea

from cardlab.language import _
from cardlab.pages.screens import html_lines
from cardlab.storage.stored import read_json
from cardlab.widgets.maker import WidgetMaker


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
    """The button and its `parts` share a row. Only if the script is absent does a click arrive."""

    def __init__(
        self,
        maker: WidgetMaker,
        label: str,
        most_bytes: int,
        take: Callable[[Batch], None],
        without_script: Callable[[], None],
    ) -> None:
        self._maker, self._take = maker, take
        self._inbox = maker.field(Textarea, self._receive, label, placeholder=str(most_bytes))
        self._inbox.add_class("cardlab-inbox")
        wait = _("The files are on their way. Keep this page open until this line goes.")
        self.button = maker.labelled(label, without_script, "cardlab-choose-files")
        self.parts = (
            self._inbox,
            maker.make(HTML, "cardlab-sending", value=html_lines("paragraph", wait)),
        )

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
