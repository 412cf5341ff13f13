"""One part of the teacher's page: some buttons, and the files that they made."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import HTML, Box, Widget
from markupsafe import Markup, escape

from cardlab.language import N_, _, say
from cardlab.pages.course_map import alerts
from cardlab.pages.rendering import render
from cardlab.pages.screens import html_lines
from cardlab.storage.errors import cannot_read, cannot_write
from cardlab.storage.folders import home
from cardlab.storage.works import Saved, Work, save_in
from cardlab.table.display import failure
from cardlab.widgets.downloads import Download
from cardlab.widgets.maker import WidgetMaker

FOLDER = "classroom"


class Tray:
    def __init__(self, maker: WidgetMaker, title: str, advice: str) -> None:
        self._maker = maker
        self._top = maker.make(HTML, value=render("widgets/tray", title=title, advice=advice))
        self._result = maker.make(HTML, "cardlab-result")
        self._rows: list[Widget] = []
        self.above: list[Widget] = []  # between the rows and the result
        self.box = maker.make(Box, "cardlab-tray")
        self.remark = Markup()  # what a job adds to its files

    def row(self, *parts: Widget) -> None:
        self._rows.append(self._maker.make(Box, "cardlab-choices", children=parts))
        self.around_result([], [])

    def around_result(self, above: list[Widget], below: list[Widget]) -> None:
        self.above = above
        self.box.children = (self._top, *self._rows, *above, self._result, *below)

    def caption(self, text: str) -> Any:
        return self._maker.make(HTML, "cardlab-caption", value=escape(text))

    def button(self, label: str, job: Callable[[], Work | None], *classes: str) -> Any:
        return self._maker.labelled(label, partial(self.run, job), *classes)

    def run(self, job: Callable[[], Work | None]) -> None:
        self.tell(_("Working…"))
        self.renew(job)

    def renew(self, job: Callable[[], Work | None]) -> None:
        """The last result stays until there is a new one, so that nothing below it jumps."""
        self.remark = Markup()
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
            self._result.value = self.remark + _kept(work) if work else self.remark

    def tell(self, text: str) -> None:
        self._result.value = html_lines("paragraph", text)


def _kept(work: Work) -> Markup:
    """The links work even where the folder cannot be written."""
    folder = home() / FOLDER
    try:
        folder.mkdir(exist_ok=True)
        saved, where = save_in(folder, work), say(N_("A copy is in {folder}"), folder=folder)
    except OSError as error:
        saved, where = Saved(work.paths(folder)), cannot_write(folder, error)
    named = zip(work.files, saved.paths, strict=True)
    downloads = [Download(path.name, work.sealed(name)) for name, path in named]
    return render(
        "widgets/files", downloads=downloads, notices=work.notices, notice=saved.notice, where=where
    )
