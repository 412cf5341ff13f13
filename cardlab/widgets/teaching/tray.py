"""One part of the teacher's page: some buttons, and the files that they made."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Widget

from cardlab.language import N_, _, say
from cardlab.pages.course_map import alerts
from cardlab.storage.errors import cannot_read, cannot_write
from cardlab.storage.folders import home
from cardlab.storage.works import Saved, Work, save_in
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
        self.above: list[Widget] = []  # between the rows and the result
        self.box = kit.make(Box, "cardlab-tray")
        self.remark = ""  # HTML that a job adds to its files

    def row(self, *parts: Widget) -> None:
        self._rows.append(self._kit.make(Box, "cardlab-choices", children=parts))
        self.around_result([], [])

    def around_result(self, above: list[Widget], below: list[Widget]) -> None:
        self.above = above
        self.box.children = (self._top, *self._rows, *above, self._result, *below)

    def caption(self, text: str) -> Any:
        return self._kit.make(HTML, "cardlab-caption", value=escape(text))

    def button(self, label: str, job: Callable[[], Work | None], *classes: str) -> Any:
        return self._kit.labelled(label, partial(self.run, job), *classes)

    def run(self, job: Callable[[], Work | None]) -> None:
        self.tell(_("Working…"))
        self.renew(job)

    def renew(self, job: Callable[[], Work | None]) -> None:
        """The last result stays until there is a new one, so that nothing below it jumps."""
        self.remark = ""
        try:
            work = job()
        except ValueError as error:
            self._result.value = alerts([str(error)])
        except OSError as error:
            self._result.value = alerts([cannot_read(error.filename, error)])
        except Exception:
            self._result.value = alerts([failure()])
            raise
        else:
            self._result.value = self.remark + "".join(_kept(work) if work else ())

    def tell(self, text: str) -> None:
        self._result.value = f"<p>{escape(text)}</p>"


def _kept(work: Work) -> Iterator[str]:
    """The links work even where the folder cannot be written."""
    folder = home() / FOLDER
    try:
        folder.mkdir(exist_ok=True)
        saved, where = save_in(folder, work), say(N_("A copy is in {folder}"), folder=folder)
    except OSError as error:
        saved, where = Saved(work.paths(folder)), cannot_write(folder, error)
    for name, path in zip(work.files, saved.paths, strict=True):
        links = open_button(_("Open")) if name.endswith(".html") else ""
        links += save_link(path.name, work.sealed(name), _("Download"))
        yield f'<p class="cardlab-file">{links}<b>{escape(path.name)}</b></p>'
    yield alerts(work.notices)
    yield f"<p>{escape(saved.notice)}</p>" if saved.notice else ""
    yield f"<small>{escape(where)}</small>"
