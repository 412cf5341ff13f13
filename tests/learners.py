"""The files of whoever is learning in a test's folder."""

import json

from cardlab.learner.roster import Roster


def progress():
    return Roster().current().progress


def counts_in(file):
    """A stored progress without its first answers: the fields that every format has had."""
    stored = json.loads(file.read_text("utf-8"))
    for entry in stored["exercises"].values():
        del entry["first"]
    return stored
