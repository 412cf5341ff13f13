"""A learner who has carried their progress to another device is still one learner."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cardlab.classroom.people.reading import WorkFile, key_of_source


def with_one_source_each(files: Sequence[WorkFile]) -> list[WorkFile]:
    """Return the files, where all that carrying has linked have the source of the earliest."""
    changed = {}
    for linked in _linked(files):
        logins = [file for file in linked if file.is_login]
        loose = [file for file in linked if not file.is_login]
        if len(logins) == 1:
            source, owner, name = logins[0].source, logins[0].owner, logins[0].work.name
            for file in loose:
                work = replace(file.work, name=name)
                changed[id(file)] = replace(file, source=source, owner=owner, work=work)
        elif loose:  # and two logins stay two learners
            first = min(loose, key=lambda file: (file.work.saved, file.id))
            source = next(map(key_of_source, first.work.carried), first.source)
            changed |= {id(file): replace(file, source=source) for file in loose}
    return [changed.get(id(file), file) for file in files]


def _linked(files: Sequence[WorkFile]) -> list[list[WorkFile]]:
    holders: dict[str, list[WorkFile]] = defaultdict(list)
    for file in files:
        for source in _sources(file):
            holders[source].append(file)
    groups = []
    for start in (file for file in files if file.work.carried):
        found, sources = {}, _sources(start)
        while sources:
            for file in holders.pop(sources.pop(), ()):
                if id(file) not in found:
                    found[id(file)] = file
                    sources += _sources(file)
        groups.append([*found.values()])
    return groups


def _sources(file: WorkFile) -> list[str]:
    return [file.work.source or file.source, *file.work.carried]
