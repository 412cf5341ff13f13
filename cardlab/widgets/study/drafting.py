"""Drafts in a replay: the one that is being written, and those that were left earlier."""

from collections.abc import Callable
from functools import partial

from cardlab.language import _
from cardlab.learner.drafts import Draft
from cardlab.table.screen import Action
from cardlab.widgets.table import Table


def ask_to_drop(table: Table, draft: Draft, then: Callable[[], None]) -> Action:
    def drop() -> None:
        draft.delete()
        then()

    heading, text = _("Drop the changes that are not saved?"), _("That cannot be undone.")
    ask = partial(table.confirm, heading, text, _("Yes, drop them"), drop)
    return Action(_("Drop the changes"), ask)
