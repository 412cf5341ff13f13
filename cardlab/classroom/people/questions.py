"""These questions ask what only the teacher can know about who is who."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, combinations, islice, product
from typing import Literal

from cardlab.cards import quoted
from cardlab.classroom.people.decisions import Decisions
from cardlab.classroom.people.identities import Person, names_in
from cardlab.classroom.people.likeness import alike_pairs, are_alike
from cardlab.classroom.people.reading import WorkFile
from cardlab.language import N_, _, date_and_time, say, say_count
from cardlab.storage.typed import folded

MOST_QUESTIONS = 200  # at one time; others come up as these are answered


@dataclass(frozen=True)
class Question:
    """This asks whether these are one learner, or one of the list, or whether one is several."""

    kind: Literal["one learner", "on the list", "several learners"]
    people: tuple[Person, ...]  # the one whose name a join keeps is first

    @property
    def labels(self) -> list[str]:
        return [person.label for person in self.people]

    @property
    def text(self) -> str:
        labels = [*map(quoted, self.labels)]
        if self.kind == "one learner":
            text = say(N_("{names} may be one learner."), names=labels)
            if len({each.place for each in self.people if each.place}) > 1:
                text += " " + _("The class list has this name more than once.")
            return text
        if self.kind == "on the list":
            text = N_("{name} may be {listed} of the class list.")
            return say(text, name=labels[1], listed=labels[0])
        text = N_(
            "{name} has handed in under several names: {names}. That is one learner who changed "
            "the name, or several who share a device or a copied course folder."
        )
        names = [name for files in self.people[0].mixed_sources for name in names_in(files)]
        return say(text, name=labels[0], names=[*map(quoted, names)])

    @property
    def facts(self) -> list[str]:
        """Return the facts that may help to answer it."""
        if self.kind == "several learners":
            files = (file for files in self.people[0].mixed_sources for file in files)
            latest = {folded(file.work.name): file for file in files}
            return [f"{file.work.name}: {about([file])}" for file in latest.values()]
        return [f"{each.label}: {about(each.files)}" for each in self.people if each.files]


def questions_about(people: Sequence[Person], decisions: Decisions) -> list[Question]:
    groups_of: dict[str, set[int]] = defaultdict(set)
    for number, keys in enumerate(decisions.apart):
        for key in keys:
            groups_of[key].add(number)

    # Until it is known whether these are several, no other question about them has an answer.
    mixed = [each for each in people if _has_new_names(each, decisions)]
    people = [each for each in people if each not in mixed]

    def is_open(pair: Sequence[Person]) -> bool:
        one, other = ({n for key in each.group for n in groups_of[key]} for each in pair)
        return one.isdisjoint(other) and why_not_one(pair) == ""

    def of_namesakes() -> Iterator[Question]:
        namesakes: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            namesakes[folded(person.name)] += [person] if person.sources else []
        for same in namesakes.values():
            pairs = [*filter(is_open, combinations(same[:MOST_QUESTIONS], 2))]
            if len(same) > 2 and len(pairs) == len(same) * (len(same) - 1) // 2:
                yield Question("one learner", tuple(same))
            else:
                yield from (Question("one learner", pair) for pair in pairs)

    several = (Question("several learners", (each,)) for each in mixed)
    alike = (_question(*pair) for pair in _alike(people) if is_open(pair))
    return [*islice(chain(several, of_namesakes(), filter(None, alike)), MOST_QUESTIONS)]


def why_not_one(people: Sequence[Person]) -> str:
    """Return why these cannot be joined, or nothing if they can."""
    if sum(each.is_login for each in people) > 1:
        return _("On a hub, each login is one learner, so two logins cannot be joined.")
    if sum(each.place in each.keys for each in people) > 1:
        return _("These are different names on the class list, so they cannot be joined.")
    return ""


def about(files: Sequence[WorkFile]) -> str:
    """Describe someone's work by its size, its time and its last file."""
    count = len({each for file in files for each in file.work.exercises})
    facts = [say_count("{count} exercise", "{count} exercises", count)]
    last = max(files, key=lambda file: file.work.saved)
    with suppress(OverflowError, OSError, ValueError):  # a clock may say anything
        facts += [date_and_time(last.work.saved.astimezone())] if count else []
    return ", ".join([*facts, last.shown + (f" (+{len(files) - 1})" if files[1:] else "")])


def _has_new_names(person: Person, decisions: Decisions) -> bool:
    """A name that was only put right, or written out, raises no doubt."""
    for key, files in person.sources.items():
        names = {*map(folded, names_in(files))}
        are_unlike = not all(are_alike(*pair) for pair in combinations(names, 2))
        if are_unlike and not names <= {*decisions.accepted_names.get(key, ())}:
            return True
    return False


def _alike(people: Sequence[Person]) -> Iterator[tuple[Person, Person]]:
    """Yield those whose names differ, but who have or had names that are alike."""
    bearers: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        for name in dict.fromkeys(map(folded, (person.name, *person.own_names))):
            bearers[name].append(person)
    seen = set()
    for one, other in chain(((name, name) for name in bearers), alike_pairs(bearers)):
        for pair in product(bearers[one][:MOST_QUESTIONS], bearers[other][:MOST_QUESTIONS]):
            if folded(pair[0].name) != folded(pair[1].name) and frozenset(pair) not in seen:
                seen.add(frozenset(pair))
                yield pair


def _question(one: Person, other: Person) -> Question | None:
    first, second = sorted(
        (one, other), key=lambda each: (bool(each.sources), not each.place, -len(each.name))
    )
    if first.sources:
        return None if second.place else Question("one learner", (first, second))
    # “Budi” may be the list's “Budi Santoso” though it has a “Budi” too, but not the other way.
    is_settled = second.place and len(second.name) >= len(first.name)
    return None if is_settled else Question("on the list", (first, second))
