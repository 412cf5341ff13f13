"""This reads what --names is given, which is a file or the names themselves."""

import os
import re
from pathlib import Path

from cardlab.classroom.lists.reading import UnclearColumn, content_of, read_list, read_names
from cardlab.cli.arguments import as_path
from cardlab.language import _
from cardlab.serve.terminal import tell

_LIKE_A_PATH = re.compile(r"(?i).*\.(txt|csv|tsv|xlsx?|ods|docx?|pdf)|[^\s,;]*[/\\][^,;\n]*")


def names_from(typed: str, column: str | None, folder: Path = Path()) -> list[str]:
    """Return the names, and say what was read. A file is looked for in `folder` too."""
    paths = as_path(typed), folder / typed
    path = next(filter(os.path.isfile, paths), paths[0])
    is_file = os.path.isfile(path) or bool(_LIKE_A_PATH.fullmatch(typed))  # noqa: PTH113 (a long list is no error)
    where = f"{path}: " if is_file else ""
    try:
        found = read_list(content_of(path), column) if is_file else read_names(typed, column)
    except UnclearColumn as unclear:
        keys = {key: f'"{key}"' if " " in key else key for key in unclear.choices}
        lines = (f"  --column {keys[key]:<6} {about}" for key, about in unclear.choices.items())
        advice = _("Add one of these:")
        raise ValueError("\n".join([f"{where}{unclear} {advice}", *lines])) from None
    except ValueError as error:
        raise ValueError(f"{where}{error}") from None
    tell(found.summary)
    return found.names
