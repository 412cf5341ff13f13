"""The part of the teacher's page that takes hand-ins and makes the report."""

import os
import re
from html import escape
from itertools import count
from pathlib import Path

from ipywidgets import FileUpload, Text

from cardlab.classroom.hub import CLASS
from cardlab.classroom.materials import Files
from cardlab.classroom.report import make_report
from cardlab.language import _, ngettext
from cardlab.publish.course_map import alerts
from cardlab.storage.atomic import write_bytes
from cardlab.storage.folders import home, hyphenated
from cardlab.widgets.kit import Kit
from cardlab.widgets.teaching.tray import Tray

MOST_NOTES = 5  # on the teacher's page; the report has all


def report_tray(kit: Kit) -> Tray:
    hub_class = os.environ.get(CLASS)
    advice = _("Add the files that your learners handed in. Use another folder for each class.")
    advice = _("The report reads the progress of every learner here.") if hub_class else advice
    tray = Tray(kit, _("Who needs help"), advice)
    field = kit.make(Text, "cardlab-field", description=_("Folder"), value=hub_class or "hand-ins")

    def folder() -> Path:
        typed = field.value.strip().strip("\"'")  # Windows copies a path with quotation marks
        return home() / os.path.expanduser(typed or "hand-ins")  # noqa: PTH111 (~x stays as it is)

    def take_files() -> None:
        files = [(each["name"], each["content"].tobytes()) for each in upload.value]
        for name, data in files:
            _store(folder(), name, data)
        added = ngettext(
            "{count} file added to {folder}.", "{count} files added to {folder}.", len(files)
        )
        tray.remark = f"<p>{escape(added.format(count=len(files), folder=folder()))}</p>"

    def report() -> Files:
        if not os.path.lexists(folder()) and folder() == home() / "hand-ins":
            raise ValueError(_("There is no hand-in in this folder yet."))
        made = make_report(folder())
        notes = made.notes[:MOST_NOTES] + ["…"] * bool(made.notes[MOST_NOTES:])
        tray.remark = f"<p>{escape(made.summary)}.</p>{alerts(notes)}"
        stem = hyphenated(f"report {folder().name[:60]}")
        return {f"{stem}.html": made.page, f"{stem}.csv": made.csv}

    label = _("Add files…")
    upload = kit.field(FileUpload, lambda: tray.run(take_files), label, multiple=True, icon="")
    upload.add_class("cardlab-button")
    make = tray.button(_("Make the report"), report, "cardlab-main", "cardlab-submit")
    tray.row(field, *[upload] * (not hub_class), make)
    return tray


def _store(folder: Path, name: str, data: bytes) -> None:
    """Beside any other file of that name, since two learners may have one name."""
    folder.mkdir(parents=True, exist_ok=True)
    first = folder / (re.sub(r'[/\\:*?"<>|\0]', "-", name).lstrip(".") or "file")
    others = (first.with_stem(f"{first.stem} ({number})") for number in count(1))
    path = first
    while os.path.lexists(path):
        if path.is_file() and path.read_bytes() == data:
            return
        path = next(others)
    write_bytes(path, data)
