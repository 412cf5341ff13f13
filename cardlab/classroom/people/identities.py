"""This sorts files into people. Only a source, or the teacher, makes two files one learner's."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from cardlab.classroom.handing_in import holds_all_of
from cardlab.classroom.people.decisions import Decisions
from cardlab.classroom.people.reading import WorkFile
from cardlab.storage.seals import mark_of
from cardlab.storage.typed import folded

_CODE_LENGTH = 4


@dataclass(eq=False)
class Person:
    sources: dict[str, list[WorkFile]]  # by key; none for one who has handed in nothing
    group: list[str]  # all their keys, with those of sources whose files are gone or removed
    name: str = ""
    label: str = ""  # the name, with a code where a namesake has it too
    place: str = ""  # the key of their name on the class list
    is_placed_by_name: bool = False  # rather than by the teacher
    own_names: list[str] = field(default_factory=list)  # all that stand in their files

    @property
    def keys(self) -> list[str]:
        """Return those that are theirs for certain."""
        is_certain = self.place and not self.is_placed_by_name
        return [*self.sources, *([self.place] if is_certain else [])]

    @property
    def files(self) -> list[WorkFile]:
        return [file for files in self.sources.values() for file in files]

    @property
    def mixed_sources(self) -> list[list[WorkFile]]:
        """Return the files of each source that has had several names."""
        return [files for files in self.sources.values() if len(names_in(files)) > 1]

    @property
    def is_login(self) -> bool:
        return any(file.is_login for file in self.files)


def people_in(files: Iterable[WorkFile], decisions: Decisions) -> list[Person]:
    """Return everyone, by their labels. `decisions` is told who was the first of each name."""
    sources: dict[str, list[WorkFile]] = defaultdict(list)
    for file in sorted(files, key=lambda file: (file.work.saved, file.id, file.shown)):
        sources[key_of(file, decisions)].append(file)
    places, people = places_on(decisions.class_list), []
    for keys in (*decisions.joined, *([key] for key in sorted(sources))):
        if own := {key: sources.pop(key) for key in keys if key in sources}:
            place = next((key for key in keys if key in places), "")
            given = next((decisions.names[key] for key in keys if key in decisions.names), "")
            listed = places.pop(place, "")
            name = given or listed or _latest_name(next(iter(own.values())))
            person = Person(own, keys, name, place=place)
            person.own_names = names_in(person.files)
            people.append(person)
    _place_by_name(people, places, decisions)
    people += [Person({}, [place], name, place=place) for place, name in places.items()]
    _label(people, decisions.first_of_name)
    return sorted(people, key=lambda person: (folded(person.name), person.label))


def key_of(file: WorkFile, decisions: Decisions) -> str:
    if file.id in decisions.split_files:
        return f"{file.source}/{file.id}"
    if file.source in decisions.split_sources:
        return f"{file.source}/name:{folded(file.work.name)}"
    return file.source


def places_on(class_list: list[str]) -> dict[str, str]:
    """Return the list's names by keys that hold when it is sorted or added to."""
    seen: Counter[str] = Counter()
    places = {}
    for name in class_list:
        seen[folded(name)] += 1
        places[f"list:{seen[folded(name)]}:{folded(name)}"] = name
    return places


def names_in(files: list[WorkFile]) -> list[str]:
    return [*{folded(file.work.name): file.work.name for file in files if file.work.name}.values()]


def _latest_name(files: list[WorkFile]) -> str:
    """Return the name in the latest file. A clock may be wrong, so outgrown work is older."""
    named = [file for file in files if file.work.name and not file.is_login]
    if not named:
        return min(file.owner for file in files)

    def time(file: WorkFile) -> tuple[datetime, str]:
        return file.work.saved, file.work.name

    latest, *earlier = sorted(named, key=time, reverse=True)
    if not latest.work.exercises or len({file.work.name for file in named}) == 1:
        return latest.work.name  # a page that keeps its storage apart may have no work in it yet
    for file in earlier:
        if holds_all_of(file.work, latest.work) and not holds_all_of(latest.work, file.work):
            latest = file
    return latest.work.name


def _place_by_name(people: list[Person], places: dict[str, str], decisions: Decisions) -> None:
    """Tick off each name that someone has handed in under, to the letter. No work is joined."""
    free: dict[str, list[str]] = defaultdict(list)
    for place, name in places.items():
        free[folded(name)].append(place)
    spellings = {**places}
    unplaced = [person for person in people if not person.place]
    for person in unplaced:
        if same := free.get(folded(person.name)):
            # With more namesakes than places, nothing says which of them is not on the list.
            person.place, person.is_placed_by_name = same[0], True
            if len(same) > 1:
                same.pop(0)
            places.pop(person.place, None)
            is_renamed = not decisions.names.keys().isdisjoint(person.sources)
            person.name = person.name if is_renamed else spellings[person.place]


def _label(people: list[Person], first_of_name: dict[str, str]) -> None:
    """Label everyone. Whoever had a name alone keeps it bare, and any other gets a code."""
    namesakes: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        namesakes[folded(person.name)].append(person)
    taken = {*namesakes}
    for name, same in namesakes.items():
        if present := [person for person in same if person.sources]:
            first_of_name.setdefault(name, present[0].keys[0] if len(present) == 1 else "")
        for person in same:
            is_first = first_of_name.get(name) in person.group
            if is_first or (len(same) == 1 and not person.sources):
                person.label = person.name
                continue
            code = mark_of(person.group[0])
            labels = (f"{person.name} ({code[:length]})" for length in range(_CODE_LENGTH, 33))
            person.label = next(label for label in labels if folded(label) not in taken)
            taken.add(folded(person.label))
