"""One part of the teacher's page: some buttons, and the files that they made."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Widget

from cardlab.classroom.materials import Files
from cardlab.language import N_, _, say
from cardlab.publish import outputs
from cardlab.publish.course_map import alerts
from cardlab.publish.export.lesson_page import left_out
from cardlab.storage.errors import cannot_read, cannot_write
from cardlab.storage.folders import home
from cardlab.widgets.board import failure
from cardlab.widgets.downloads import open_button, save_link
from cardlab.widgets.kit import Kit

FOLDER = "classroom"


class Tray:
    def __init__(self, kit: Kit, title: str, advice: str) -> None:
        self._kit = kit
        self._top = kit.make(HTML, value=f"<h2>{escape(title)}</h2><p>{escape(advice)}</p>")
        self._result = kit.make(HTML, "cardlab-result")
        self._rows: list[Widget] = []
        self.box = kit.make(Box, "cardlab-tray")
        self.remark = ""  # HTML that a job adds to its files

    def row(self, *parts: Widget) -> None:
        self._rows.append(self._kit.make(Box, "cardlab-choices", children=parts))
        self.box.children = (self._top, *self._rows, self._result)

    def caption(self, text: str) -> Any:
        return self._kit.make(HTML, "cardlab-caption", value=escape(text))

    def button(self, label: str, job: Callable[[], Files | None], *classes: str) -> Any:
        return self._kit.labelled(label, partial(self.run, job), *classes)

    def run(self, job: Callable[[], Files | None]) -> None:
        self.tell(_("Working…"))
        self.remark = ""
        try:
            files = job() or {}
        except ValueError as error:
            self._result.value = alerts([str(error)])
        except OSError as error:
            self._result.value = alerts([cannot_read(error.filename, error)])
        except Exception:
            self._result.value = alerts([failure()])
            raise
        else:
            self._result.value = self.remark + "".join(_kept(files))

    def tell(self, text: str) -> None:
        self._result.value = f"<p>{escape(text)}</p>"


def _kept(files: Files) -> Iterable[str]:
    """The links work even where the folder cannot be written."""
    folder, where = home() / FOLDER, ""
    for name, content in files.items():
        try:
            folder.mkdir(exist_ok=True)
            outputs.write(path := outputs.free_path(folder / name), content)
            name, where = path.name, say(N_("A copy is in {folder}"), folder=folder)
        except OSError as error:
            where = cannot_write(folder, error)
        is_page = isinstance(content, str) and name.endswith(".html")
        content = outputs.sealed(content) if is_page and isinstance(content, str) else content
        links = open_button(_("Open")) * is_page + save_link(name, content, _("Download"))
        yield f'<p class="cardlab-file">{links}<b>{escape(name)}</b></p>'
        yield alerts([left_out(content)] if isinstance(content, str) else [])
    yield f"<small>{escape(where)}</small>" * bool(where)
