"""These notes tell the teacher about single files."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from cardlab.cards import quoted
from cardlab.classroom.lists.reading import UnclearColumn, read_list
from cardlab.classroom.people.identities import Person
from cardlab.classroom.people.reading import OtherFile
from cardlab.language import N_, say
from cardlab.storage.typed import folded


def notes_on_work(person: Person) -> Iterator[tuple[str, str]]:
    """Yield a note on each copied or renamed file, but not in archives, where that is usual."""
    loose = [file for file in person.files if not (file.is_packed or file.is_login)]
    loose.sort(key=lambda file: (PurePath(file.shown).name != file.work.file, len(file.shown)))
    originals: dict[str, str] = {}
    for file in loose:
        saved_as = folded(file.work.file).removesuffix(".json")
        if (original := originals.setdefault(file.id, file.shown)) != file.shown:
            yield file.shown, say(N_("Left out: it is a duplicate of {other}."), other=original)
        elif saved_as not in folded(PurePath(file.shown).name):
            note = N_("Renamed, and counted: it is the work of {name}.")
            yield file.shown, say(note, name=quoted(person.label))


def lists_in(file: OtherFile) -> list[list[str]]:
    """Return each list of names that a file may hold. A note of one line is none."""
    if file.list_data is None:
        return []
    try:
        readings = [read_list(file.list_data).names]
    except UnclearColumn as unclear:
        readings = [each.names for each in unclear.readings]
    except ValueError:
        return []
    return [names for names in readings if len(names) > 1 and _are_names(names)]


def _are_names(texts: Sequence[str]) -> bool:
    """Tell names from the lines of a letter."""
    sentences = [each for each in texts if len(each.split()) > 5 or each.endswith(("!", "?"))]
    return 4 * len(sentences) <= len(texts)
