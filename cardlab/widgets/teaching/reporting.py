"""The part of the teacher's page that takes hand-ins and makes the report."""

import os
from html import escape
from pathlib import Path

from ipywidgets import Text

from cardlab.classroom.hub import CLASS
from cardlab.classroom.report import make_report
from cardlab.classroom.uploads import MOST_BYTES, Upload
from cardlab.language import N_, _, say
from cardlab.publish.course_map import alerts
from cardlab.storage.folders import home, hyphenated
from cardlab.storage.works import Work
from cardlab.widgets.file_chooser import Batch, FileChooser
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

    upload = Upload(folder())

    def take(batch: Batch) -> None:
        nonlocal upload
        upload = Upload(folder()) if batch.is_first else upload
        for each in batch.files:
            upload.take(each.name, each.size, each.data)
        tray.remark = f"<p>{escape(upload.summary)}</p>{alerts(upload.problems)}"

    def by_hand() -> None:
        problem = N_("This Jupyter lacks cardlab's scripts. Copy the files into {folder} yourself.")
        raise ValueError(say(problem, folder=folder()))

    def report() -> Work:
        if not os.path.lexists(folder()) and folder() == home() / "hand-ins":
            raise ValueError(_("There is no hand-in in this folder yet."))
        made = make_report(folder())
        notes = made.notes[:MOST_NOTES] + ["…"] * bool(made.notes[MOST_NOTES:])
        tray.remark = f"<p>{escape(made.summary)}.</p>{alerts(notes)}"
        return made.as_work(hyphenated(f"report {folder().name[:60]}"))

    make = tray.button(_("Make the report"), report, "cardlab-main", "cardlab-submit")
    if hub_class:
        tray.row(field, make)
        return tray
    chooser = FileChooser(
        kit,
        _("Add files…"),
        MOST_BYTES,
        lambda batch: tray.run(lambda: take(batch)),
        lambda: tray.run(by_hand),
    )
    tray.row(field, chooser.button, make, *chooser.parts)
    return tray
