"""The row that says who is learning, as a learner uses it."""

import base64
import json
import re

from cardlab import widgets
from tests.widgets.clicker import Clicker, descendants


def handed_in(board):
    pattern = r'download="(.+?)" href="data:application/json;base64,(.+?)"'
    links = (
        re.search(pattern, str(getattr(each, "value", ""))) for each in descendants(board.table)
    )
    name, data = next(filter(None, links)).groups()
    return name, json.loads(base64.b64decode(data))


def named(board, name):
    return board.answer("Your name", name).click("Save my name")


def with_learners(first, *others):
    """A lesson's end, at which the last of them is learning."""
    board = named(Clicker(widgets.progress("hearts-tricks")), first)
    for name in others:
        named(board.click("New learner"), name)
    return board


def listed(board):
    return [*board.field("Learner")._options_labels]


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
