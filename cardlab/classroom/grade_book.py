"""A class's results as CSV."""

import csv
import io

from cardlab.classroom.findings import Findings
from cardlab.language import _


def grade_book(findings: Findings) -> str:
    """With the mark by which Excel knows UTF-8. A rule's column is its percentage."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    titles = {rule.id: f"{rule.game}: {rule.title}" for rule in findings.rules}
    counts = _("Solved"), _("Tried"), _("Answers"), _("Hints")
    writer.writerow(
        [_("Name"), *counts, _("Needs help with"), *(f"{each} (%)" for each in titles.values())]
    )
    for learner, scores in zip(findings.learners, findings.scores, strict=True):
        entries = learner.exercises.values()
        weak = [titles[rule] for rule in titles if rule in scores and scores[rule].level == "help"]
        writer.writerow(
            [
                _as_text(learner.name),
                sum(each.solved for each in entries),
                len(entries),
                sum(each.attempts for each in entries),
                sum(each.hints for each in entries),
                "; ".join(weak),
                *(scores[rule].percent if rule in scores else None for rule in titles),
            ]
        )
    return "\ufeff" + file.getvalue()


def _as_text(name: str) -> str:
    """Of a cell that starts with no letter, a spreadsheet may make a formula, number or date."""
    return name if name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"
