"""The roster lists the learners of one course folder, and knows whose turn it is."""

from collections import Counter
from itertools import count
from pathlib import Path

from cardlab.cards import quoted
from cardlab.language import N_, _, say
from cardlab.learner.learners import OTHERS, REMOVED, Learner, checked_name
from cardlab.storage.atomic import clear_leftovers, write_text
from cardlab.storage.folders import first_free, home
from cardlab.storage.locks import locked
from cardlab.storage.text import read_text
from cardlab.storage.typed import folded

_CURRENT = ".learner"  # holds the number of the learner who is at work


class Roster:
    def __init__(self, course_folder: Path | None = None) -> None:
        self.folder = (course_folder or home()).absolute()

    def everyone(self) -> list[Learner]:
        """Return the learners in the order of their coming, those who were removed too."""
        numbered = (path for path in (self.folder / OTHERS).glob("*") if path.name.isdecimal())
        others = sorted(filter(Path.is_dir, numbered), key=lambda path: int(path.name))
        return [Learner(self.folder, each) for each in (self.folder, *others)]

    def current(self) -> Learner:
        """Return the learner for whom the next table is to be opened."""
        try:
            number = read_text(self.folder / _CURRENT).strip()
        except (OSError, ValueError):
            number = ""
        everyone = self.everyone()
        chosen = (each for each in everyone if str(each.number) == number)
        present = (each for each in everyone if not each.is_removed)
        return next(chosen, None) or next(present, everyone[0])

    def labels(self) -> dict[Learner, str]:
        """Return what everyone is called in a list, where namesakes have their number too."""
        names = {each: each.progress.peek().name for each in self.everyone()}
        uses = Counter(folded(name) for each, name in names.items() if not each.is_removed)
        labels = {}
        for learner, name in names.items():
            if not name:
                labels[learner] = say(N_("Learner {number}"), number=learner.number)
            elif uses[folded(name)] > 1:
                labels[learner] = f"{name} ({learner.number})"
            else:
                labels[learner] = name
        return labels

    def called(self, name: str) -> list[Learner]:
        return [
            each for each in self.everyone() if folded(each.progress.peek().name) == folded(name)
        ]

    def find(self, typed: str) -> Learner | None:
        """Return the one learner of that name or label. Raises `ValueError` if there are more."""
        name, labels = checked_name(typed), self.labels()
        labelled = [each for each, label in labels.items() if folded(label) == folded(name)]
        found = [
            each for each in dict.fromkeys(self.called(name) + labelled) if not each.is_removed
        ]
        if len(found) > 1:
            problem = N_("Several learners are called {name}. Say which: {labels}.")
            choices = ", ".join(quoted(labels[each]) for each in found)
            raise ValueError(say(problem, name=quoted(name), labels=choices))
        return found[0] if found else None

    def choose(self, learner: Learner) -> None:
        """Make it this learner's turn. One who was removed is back on the list."""
        if learner.is_removed:
            (learner.folder / REMOVED).unlink(missing_ok=True)
        write_text(self.folder / _CURRENT, str(learner.number))

    def begin_afresh(self, but: Learner | None = None) -> Learner:
        """Switch to a learner who has no name and has done nothing."""
        with locked(self.folder / OTHERS):
            unused = (each for each in self.everyone() if each.is_unused and each != but)
            learner = next(unused, None) or self._add()
            self.choose(learner)
        return learner

    def switch_to(self, typed: str) -> None:
        """Make it the turn of the learner of that name, who is added if the name is new."""
        if not (learner := self.find(typed)):
            self.rename(self.begin_afresh(), typed)
        elif learner != self.current():
            self.choose(learner)

    def rename(self, learner: Learner, typed: str) -> None:
        name = checked_name(typed)
        if (done := learner.progress.rename(name)).name != name:
            raise ValueError(done.problem)

    def remove(self, learner: Learner) -> None:
        """Take a learner off the list. Their files stay, so that `choose` can bring them back."""
        if learner == self.current():
            self.begin_afresh(but=learner)
        about = _("This learner was removed from the list. Delete this file to bring them back.")
        write_text(learner.folder / REMOVED, about + "\n")

    def clear_leftovers(self) -> None:
        """Remove what was half written in anyone's folders when a kernel was killed."""
        for learner in self.everyone():
            for folder in (learner.folder, *learner.folder.glob("*/")):
                clear_leftovers(folder)

    def _add(self) -> Learner:
        folder = first_free(self.folder / OTHERS / str(number) for number in count(2))
        folder.mkdir(parents=True)
        return Learner(self.folder, folder)
