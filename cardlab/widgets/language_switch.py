"""Remembers the language that a learner chooses on the first screen or on the map."""

from dataclasses import replace
from functools import partial

from ipywidgets import Box

from cardlab.language import current, language_name, languages
from cardlab.learner.learners import Learner
from cardlab.widgets.maker import WidgetMaker


class LanguageSwitch:
    """A link tells the kernel nothing, so the page's script also presses one of these buttons."""

    def __init__(self, maker: WidgetMaker, learner: Learner) -> None:
        self._learner = learner
        buttons = [
            maker.labelled(language_name(each), partial(self._keep, each), f"cardlab-speak-{each}")
            for each in languages()
        ]
        self.box = maker.make(Box, "cardlab-unseen", children=buttons)

    def show(self, learner: Learner) -> None:
        """A new learner goes on in the language that the one before had chosen for this page."""
        before, self._learner = self._learner, learner
        is_inherited = learner != before and before.settings.language == current()
        if is_inherited and learner.is_unused and not learner.settings.language:
            self._keep(current())

    def _keep(self, language: str) -> None:
        file = self._learner.settings
        file.save(replace(file.load(), language=language))
