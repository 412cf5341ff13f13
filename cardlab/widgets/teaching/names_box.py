"""A box for a class list, which is typed, pasted or taken from a file."""

from ipywidgets import HTML, Box, Dropdown, Textarea

from cardlab.classroom.lists import reading
from cardlab.classroom.lists.reading import ClassList, UnclearColumn, read_list, read_names
from cardlab.language import N_, _, say
from cardlab.pages.course_map import alerts
from cardlab.pages.screens import html_lines
from cardlab.storage.text import MEGABYTE
from cardlab.widgets.file_chooser import Batch, FileChooser
from cardlab.widgets.maker import WidgetMaker


class NamesBox:
    """It says at once what it has read, and asks for the column where that is unclear."""

    def __init__(self, maker: WidgetMaker, label: str) -> None:
        self._maker = maker
        self._file: tuple[str, bytes] | None = None  # until something is typed
        self._found: ClassList | ValueError = ClassList([], [])
        self._text = maker.field(Textarea, self._read_typed, label, rows=6)
        self._column = maker.field(Dropdown, self._read_column, _("The names are in"))
        self._said = maker.make(HTML, "cardlab-about")
        most = reading.MEGABYTES * MEGABYTE
        self._chooser = FileChooser(maker, _("Take from a file…"), most, self._take)
        self._row = maker.make(Box, "cardlab-choices")
        self.box = maker.make(Box, "cardlab-names", children=[self._text, self._row, self._said])
        self._ask({})

    def names(self) -> list[str]:
        """Return the names, or raise `ValueError` if they cannot be read or need a column."""
        if isinstance(self._found, ValueError):
            raise self._found
        return self._found.names

    def fill(self, names: list[str]) -> None:
        self._file, self._found, self._said.value = None, ClassList(names, []), ""
        self._show(names)
        self._ask({})

    def load(self, name: str, data: bytes) -> None:
        self._file = name, data
        self._read(None)

    def _take(self, batch: Batch) -> None:
        file = batch.files[0]
        if file.data is not None:
            self.load(file.name, file.data)
        elif file.size > reading.MEGABYTES * MEGABYTE:
            problem = say(N_("A class list has {most} MB at most."), most=reading.MEGABYTES)
            self._said.value = alerts([f"{file.name}: {problem}"])
        else:
            problem = say(
                N_("{name} was not added: the browser could not read it."), name=file.name
            )
            self._said.value = alerts([problem])

    def _read_typed(self) -> None:
        self._file = None
        if self._text.value.strip():
            self._read(None)
        else:
            self._found, self._said.value = ClassList([], []), ""
            self._ask({})

    def _read_column(self) -> None:
        self._read(self._column.value or None)

    def _read(self, column: str | None) -> None:
        where, choices = f"{self._file[0]}: " if self._file else "", {}
        try:
            if self._file:
                self._found = read_list(self._file[1], column)
            else:
                self._found = read_names(self._text.value, column)
        except UnclearColumn as unclear:
            advice = _("Choose beside “The names are in”.")
            self._found, choices = ValueError(f"{where}{unclear} {advice}"), unclear.choices
        except ValueError as error:
            self._found = ValueError(f"{where}{error}")
        if column is None:
            self._ask(choices)
        if self._file:
            self._show(self._found.names if isinstance(self._found, ClassList) else [])
        if isinstance(self._found, ClassList):
            self._said.value = html_lines("paragraph", where + self._found.summary)
        else:
            self._said.value = alerts([str(self._found)])

    def _show(self, names: list[str]) -> None:
        with self._maker.filling():
            self._text.value = reading.as_lines(names)

    def _ask(self, choices: dict[str, str]) -> None:
        options = [(_("Choose…"), ""), *((about, key) for key, about in choices.items())]
        self._maker.offer(self._column, options, "")
        asked = [self._column] if choices else []
        self._row.children = [*self._chooser.buttons, *asked, *self._chooser.parts]
