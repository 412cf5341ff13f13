"""The way back in for a hand-in file, with which a learner goes on at another device."""

from collections.abc import Callable
from functools import partial

from ipywidgets import HTML, Box

from cardlab.cards import quoted
from cardlab.language import N_, _, say
from cardlab.learner.carrying.arrival import Arrival
from cardlab.learner.carrying.reading import MOST_BYTES, read_hand_in
from cardlab.learner.learners import Learner, hub_user
from cardlab.learner.roster import Roster
from cardlab.pages.course_map import alerts
from cardlab.pages.screens import html_lines
from cardlab.storage.errors import cannot_write
from cardlab.table.controls import Action
from cardlab.widgets.button_row import ButtonRow
from cardlab.widgets.file_chooser import Batch, ChosenFile, FileChooser
from cardlab.widgets.learner_bar import yes_i_am
from cardlab.widgets.maker import WidgetMaker


class ProgressLoader:
    """It asks whose a file is only where that is in doubt."""

    def __init__(self, maker: WidgetMaker, roster: Roster, on_change: Callable[[], None]) -> None:
        self._roster, self._on_change = roster, on_change
        self._waiting: list[ChosenFile] = []  # behind the one that is asked about
        self._problems: list[str] = []
        self._words, self._actions = "", list[Action]()
        self._told: Learner | None = None
        chooser = FileChooser(maker, _("Load my progress from a file"), MOST_BYTES, self._take)
        self._message = maker.make(HTML, "cardlab-word")
        self._answers = ButtonRow[Action](maker, "cardlab-answers", lambda each: self._do(each.run))
        parts = self._message, self._answers.box, *chooser.buttons, *chooser.parts
        self.box = maker.make(Box, "cardlab-choices", "cardlab-loader", children=parts)

    def show(self, learner: Learner) -> None:
        """What was said to one learner, or asked of them, goes when another comes."""
        if self._told not in (None, learner):
            self._waiting, self._problems, self._words, self._actions = [], [], "", []
        self._told = learner
        self._message.value = alerts(self._problems) + html_lines("question", self._words)
        self._answers.show(self._actions)

    def _take(self, batch: Batch) -> None:
        if batch.is_first:
            self._waiting, self._problems, self._words, self._actions = [], [], "", []
        self._waiting += batch.files
        if not self._actions:
            self._do(_nothing)

    def _do(self, answer: Callable[[], object]) -> None:
        if self._actions:
            self._words, self._actions = "", []
        self._try(answer)
        while self._waiting and not self._actions:
            self._try(partial(self._open, self._waiting.pop(0)))
        self._told = None
        self._on_change()

    def _try(self, step: Callable[[], object]) -> None:
        try:
            step()
        except ValueError as error:
            self._problems.append(str(error))
        except OSError as error:
            self._problems.append(cannot_write(self._roster.folder, error))

    def _open(self, file: ChosenFile) -> None:
        arrival = Arrival(self._roster, read_hand_in(file.name, file.size, file.data))
        if owner := arrival.owner():
            self._give(arrival, owner)
        elif learners := arrival.possible_owners():
            self._ask(arrival, learners)
        else:
            self._give(arrival, None)

    def _ask(self, arrival: Arrival, learners: list[Learner]) -> None:
        def answer(label: str, learner: Learner | None) -> Action:
            give = partial(self._give, arrival, learner)
            return Action("give", label, give, is_confirmation=True)

        if hub_user():
            text = N_("This is the progress of {name}. Is that you?")
            answers = [answer(_("Yes, add it to mine"), learners[0])]
        else:
            text = N_("This is the progress of {name}. Are you on this device already?")
            labels = self._roster.labels()
            answers = [answer(yes_i_am(each, labels[each]), each) for each in learners]
            answers.append(answer(_("No, I am new here"), None))
        self._words = say(text, name=quoted(arrival.work.name))
        self._actions = [*answers, Action("cancel", _("Cancel"), _nothing)]

    def _give(self, arrival: Arrival, learner: Learner | None) -> None:
        has_news = arrival.give_to(learner) if learner else arrival.give_to_a_newcomer()
        if has_news:
            self._words = _("Your progress is loaded. The file holds no games or settings.")
        else:
            self._words = _("All that is in this file was here already.")


def _nothing() -> None:
    pass
