"""The files of whoever is learning in a test's folder."""

from cardlab.learner.roster import Roster


def progress():
    return Roster().current().progress
