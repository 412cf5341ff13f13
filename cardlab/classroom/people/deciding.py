"""The teacher decides who is who here, by the page's buttons or by the command's flags."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path, PurePath

from cardlab.cards import quoted
from cardlab.classroom.people.decisions import Decisions, DecisionsFile
from cardlab.classroom.people.gathering import contents_of
from cardlab.classroom.people.identities import Person, key_of, names_in, people_in, places_on
from cardlab.classroom.people.questions import Question, why_not_one
from cardlab.classroom.people.reading import OtherFile, WorkFile
from cardlab.language import N_, _, say
from cardlab.learner.learners import checked_name
from cardlab.storage.errors import cannot_write
from cardlab.storage.typed import folded


class WhoIsWho:
    """This is a class as its files are now. Learners go by their labels, and files by paths.

    Each decision is stored at once, and returns a sentence that says what was done.
    One that cannot be made raises `ValueError`.
    """

    def __init__(self, folder: Path, leaving_out: Collection[Path] = ()) -> None:
        self.contents = contents_of(folder, leaving_out)  # a report need not read them again
        self._file = DecisionsFile(folder)

    def set_class_list(self, names: Sequence[str]) -> str:
        """Store the class list. With no names, the class has no list."""
        with self._deciding() as (decisions, _people):
            decisions.class_list = [*map(checked_name, names)]
        return _("The class list is saved.") if names else _("The class has no list now.")

    def join(self, *labels: str) -> str:
        """Make one learner of them, under the name on the class list, or else that of the first."""
        with self._deciding() as (decisions, people):
            chosen = _several(people, labels)
            if problem := why_not_one(chosen):
                raise ValueError(problem)
            chosen.sort(key=lambda each: (bool(each.sources), not each.place, not each.is_login))
            keys = [key for each in chosen for key in each.group]
            decisions.regroup(keys, [keys])
            if not chosen[0].sources:
                for key in keys:
                    decisions.names.pop(key, None)
            for name in {folded(each.name) for each in chosen}:
                if all(each in chosen for each in people if folded(each.name) == name):
                    decisions.first_of_name.pop(name, None)
            label = next(each.label for each in self._people(decisions) if keys[0] in each.group)
        names = [quoted(each.label) for each in chosen]
        return say(N_("{names} are now one learner, {name}."), names=names, name=quoted(label))

    def keep(self, *labels: str) -> str:
        """Ask no more whether these are one learner, or whether this one is several."""
        with self._deciding() as (decisions, people):
            if len(labels) == 1:
                person = _one(people, labels[0])
                for key, files in person.sources.items():
                    decisions.accepted_names[key] = sorted(map(folded, names_in(files)))
                return say(N_("{name} stays one learner."), name=quoted(person.label))
            chosen = _several(people, labels)
            decisions.apart.append([each.keys[0] for each in chosen])
        names = [quoted(each.label) for each in chosen]
        return say(N_("{names} stay different learners."), names=names)

    def split(self, label: str) -> str:
        """Undo a join, with other sources or with a name of the class list."""
        with self._deciding() as (decisions, people):
            person = _one(people, label)
            if len(person.keys) < 2:
                problem = N_("{name} was not joined. Split by name, or split off a file.")
                raise ValueError(say(problem, name=quoted(person.label)))
            decisions.regroup(person.group, [])
            own = {folded(name) for name in (*person.own_names, *decisions.names.values())}
            if folded(person.name) not in own:
                decisions.first_of_name.pop(folded(person.name), None)
            return self._parts_of(person, decisions)

    def split_by_name(self, label: str) -> str:
        """Make a learner of each name in a source, in its later files too."""
        with self._deciding() as (decisions, people):
            person = _one(people, label)
            if not person.mixed_sources:
                problem = N_("{name} has not changed names, so there is nothing to split.")
                raise ValueError(say(problem, name=quoted(person.label)))
            for source in (files[0].source for files in person.mixed_sources):
                decisions.split_sources.append(source)
                decisions.regroup([source], [])
                _forget(decisions, source)
            return self._parts_of(person, decisions)

    def split_file(self, path: str) -> str:
        """Make a file another learner's. In a joined learner, the rest of its source goes along."""
        with self._deciding() as (decisions, people):
            file = self._named(path)
            person = next((each for each in people if file in each.files), None)
            if not (isinstance(file, WorkFile) and person):
                raise ValueError(say(N_("{file} is not counted for any learner."), file=file.shown))
            if len(person.sources) > 1:
                decisions.regroup([key_of(file, decisions)], [])
            elif any(each.id != file.id for each in person.files):
                decisions.split_files.append(file.id)
            else:
                problem = N_("{file} is all the work of {name}, so there is nothing to split.")
                raise ValueError(say(problem, file=file.shown, name=quoted(person.label)))
            return self._parts_of(person, decisions)

    def rename(self, label: str, new_name: str) -> str:
        """Give a learner a name, which holds whatever they type later."""
        name = checked_name(new_name)
        with self._deciding() as (decisions, people):
            person = _one(people, label)
            if not person.sources:
                problem = N_("{name} has handed in nothing. Change the name in the class list.")
                raise ValueError(say(problem, name=quoted(person.label)))
            others = (each for each in people if each is not person and each.sources)
            if any(folded(name) in (folded(each.label), folded(each.name)) for each in others):
                problem = N_("There is a learner {name} already. Join the two, or add to the name.")
                raise ValueError(say(problem, name=quoted(name)))
            keys = [*person.sources]
            if folded(name) in map(folded, places_on(decisions.class_list).values()):
                decisions.regroup([person.place], [])
            elif person.is_placed_by_name and [x.place for x in people].count(person.place) == 1:
                decisions.regroup(person.group, [[*person.group, person.place]])
            for key in keys:
                decisions.names[key] = name
            decisions.first_of_name[folded(name)] = keys[0]
        return say(N_("{name} is now called {new}."), name=quoted(person.label), new=quoted(name))

    def remove(self, path: str) -> str:
        """Leave a file out of the report, with any copy of it. The file itself stays."""
        with self._deciding() as (decisions, _people):
            file = self._named(path)
            decisions.removed = sorted({*decisions.removed, file.id})
        return say(N_("{file} is left out. The file itself is not deleted."), file=file.shown)

    def bring_back(self, path: str) -> str:
        with self._deciding() as (decisions, _people):
            if (file := self._named(path)).id not in decisions.removed:
                raise ValueError(say(N_("{file} was not removed."), file=file.shown))
            decisions.removed.remove(file.id)
        return say(N_("{file} is back."), file=file.shown)

    @contextmanager
    def _deciding(self) -> Iterator[tuple[Decisions, list[Person]]]:
        try:
            with self._file.changing() as decisions:
                yield decisions, self._people(decisions)
                self._people(decisions)  # so that labels that have just come about are kept
        except OSError as error:
            raise ValueError(cannot_write(self._file.path, error)) from None

    def _people(self, decisions: Decisions) -> list[Person]:
        counted = (each for each in self.contents.works if each.id not in decisions.removed)
        return people_in(counted, decisions)

    def _parts_of(self, person: Person, decisions: Decisions) -> str:
        ids = {file.id for file in person.files}
        parts = [
            quoted(each.label)
            for each in self._people(decisions)
            if any(file.id in ids for file in each.files) or person.place in each.keys
        ]
        return say(N_("{name} is now {parts}."), name=quoted(person.label), parts=parts)

    def _named(self, path: str) -> WorkFile | OtherFile:
        """Find a file by its path, by the end of that, or by a longer path that ends so."""
        files: list[WorkFile | OtherFile] = [*self.contents.works, *self.contents.others]
        typed = folded(PurePath(path).as_posix())
        found = (
            [each for each in files if each.shown == path]
            or [each for each in files if f"/{folded(each.shown)}".endswith(f"/{typed}")]
            or [each for each in files if typed.endswith(f"/{folded(each.shown)}")]
        )
        if not found:
            raise ValueError(say(N_("There is no file {file} in this class."), file=quoted(path)))
        if len({each.id for each in found}) > 1:
            problem = N_("Several files are called {file}. Say which: {paths}.")
            paths = ", ".join(each.shown for each in found[:10])
            raise ValueError(say(problem, file=quoted(path), paths=paths))
        return found[0]


def with_one_match(questions: Sequence[Question]) -> list[Question]:
    """Return those where a learner fits one name of the class list, and nobody else fits it."""
    times = Counter(person for each in questions for person in each.people)
    return [
        each
        for each in questions
        if each.kind == "on the list"
        and not each.people[1].place
        and all(times[person] == 1 for person in each.people)
    ]


def _forget(decisions: Decisions, key: str) -> None:
    decisions.names.pop(key, None)
    decisions.first_of_name = {n: k for n, k in decisions.first_of_name.items() if k != key}


def _one(people: list[Person], label: str) -> Person:
    labels = {folded(each.label): each for each in people}
    if person := labels.get(folded(label)):
        return person
    if namesakes := [quoted(x.label) for x in people if folded(x.name) == folded(label)]:
        problem = N_("Several learners are called {name}. Say which: {labels}.")
        raise ValueError(say(problem, name=quoted(label), labels=", ".join(namesakes)))
    text = say(N_("There is no learner {name} in this class."), name=quoted(label))
    for nearest in get_close_matches(folded(label)[:60], labels, n=1, cutoff=0.5):
        text += " " + say(N_("The nearest is {nearest}."), nearest=quoted(labels[nearest].label))
    raise ValueError(text)


def _several(people: list[Person], labels: Sequence[str]) -> list[Person]:
    chosen = [*dict.fromkeys(_one(people, label) for label in labels)]
    if len(chosen) < 2:
        raise ValueError(_("Name two different learners, or more."))
    return chosen
