"""This gathers a class's learners and their work from a folder or a ZIP of hand-ins."""

import os
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from cardlab.classroom.people.archives import is_archive
from cardlab.classroom.people.carried import with_one_source_each
from cardlab.classroom.people.decisions import FILE_NAME, Decisions, DecisionsFile
from cardlab.classroom.people.finding import files_in
from cardlab.classroom.people.identities import Person, people_in
from cardlab.classroom.people.notes import lists_in, notes_on_work
from cardlab.classroom.people.own_work import own_part
from cardlab.classroom.people.questions import Question, questions_about
from cardlab.classroom.people.reading import Contents, WorkFile, read_archive, read_folder
from cardlab.language import N_, _, say
from cardlab.learner.hand_in import HandIn
from cardlab.learner.merging import merged
from cardlab.learner.progress_format import Entry, LabWork, Progress, Tally
from cardlab.storage.seals import mark_of

MOST_FILES = 5_000


@dataclass
class Learner:
    name: str  # their label, which no other learner has
    exercises: dict[str, Entry]
    practice: dict[str, Tally] = field(default_factory=dict)
    has_handed_in: bool = True
    labs: dict[str, LabWork] = field(default_factory=dict)

    @property
    def solved(self) -> int:
        return sum(entry.was_ever_solved for entry in self.exercises.values())


@dataclass
class Gathered:
    learners: list[Learner] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a file, and what is odd about it
    people: list[Person] = field(default_factory=list)  # each learner's files, in the same order
    questions: list[Question] = field(default_factory=list)
    class_list: list[str] = field(default_factory=list)
    unused_lists: dict[str, bytes] = field(default_factory=dict)  # that lie among the hand-ins
    removed: list[str] = field(default_factory=list)
    series: str = ""  # the same as last time, unless someone's files have gone from the folder


def gather(folder: Path, contents: Contents | None = None) -> Gathered:
    """Read a class, unless its `contents` are given, and remember its labels for the next time.

    Raises `OSError` if it cannot be listed, and `ValueError` if it holds too much.
    """
    contents, file = contents or contents_of(folder), DecisionsFile(folder)
    sources = {each.source for each in contents.works}
    with suppress(OSError):
        with file.changing() as decisions:
            gathered = _gathered_from(contents, decisions)
            gathered.series = decisions.series_for(sources)
        return gathered
    gathered = _gathered_from(contents, file.read())  # namesakes' codes need nothing to be kept
    gathered.series = mark_of(sorted(sources))
    return gathered


def contents_of(folder: Path, leaving_out: Collection[Path] = ()) -> Contents:
    contents = _read(folder, leaving_out)
    return replace(contents, works=with_one_source_each(contents.works))


def _read(folder: Path, leaving_out: Collection[Path]) -> Contents:
    if is_archive(folder.name) and folder.is_file():
        return read_archive(folder)
    os.scandir(folder).close()
    own = folder / FILE_NAME
    found = [*islice((each for each in files_in(folder) if each.path != own), MOST_FILES + 1)]
    if len(found) > MOST_FILES:
        problem = N_("{folder} holds over {most} files. Choose the folder of one class or school.")
        raise ValueError(say(problem, folder=folder, most=MOST_FILES))
    ours = {path.resolve() for path in leaving_out}
    wanted = (each for each in found if each.path.is_symlink() or each.path.resolve() not in ours)
    return read_folder(folder, wanted)


def _gathered_from(contents: Contents, decisions: Decisions) -> Gathered:
    removed = {*decisions.removed}
    people = people_in((each for each in contents.works if each.id not in removed), decisions)
    files_by_source: dict[str, list[tuple[Person, WorkFile]]] = defaultdict(list)
    for person in people:
        for work_file in person.files:
            files_by_source[work_file.source].append((person, work_file))
    learners = [_learner(person, files_by_source) for person in people]
    gathered = Gathered(learners, people=people, class_list=decisions.class_list)
    gathered.questions = questions_about(people, decisions)
    gathered.notes = [note for person in people for note in notes_on_work(person)]
    gathered.removed = [each.shown for each in contents.works if each.id in removed]
    for file in contents.others:
        if file.id in removed:
            gathered.removed.append(file.shown)
        elif not (lists := lists_in(file)):
            gathered.notes.append((file.shown, file.note))
        elif decisions.class_list not in lists:
            gathered.unused_lists[file.shown] = file.list_data or b""
            note = _(
                "It looks like a class list, and is not in use. "
                "Choose it on the teacher's page, or with --names."
            )
            gathered.notes.append((file.shown, note))
    gathered.notes.sort()
    gathered.removed.sort()
    return gathered


def _learner(person: Person, files_by_source: dict[str, list[tuple[Person, WorkFile]]]) -> Learner:
    def own(file: WorkFile) -> HandIn:
        others = [each.work for whose, each in files_by_source[file.source] if whose is not person]
        work = own_part(file.work, others) if others else file.work
        return replace(work, source=work.source or file.source)

    done = merged([*map(own, person.files)]) if person.files else Progress()
    return Learner(person.label, done.exercises, done.practice, bool(person.files), done.labs)
