"""These sentences sum up who is who, for the report, the teacher's page and the command."""

from collections import Counter

from cardlab.classroom.people.gathering import Gathered
from cardlab.classroom.people.questions import about
from cardlab.language import N_, _, say, say_count
from cardlab.storage.typed import folded


def summary_of(gathered: Gathered) -> str:
    count = sum(each.has_handed_in for each in gathered.learners)
    parts = [say_count("{count} learner", "{count} learners", count)]
    if count := len(gathered.learners) - count:
        text = N_("no hand-in found for {count} of the {total} on the class list")
        parts.append(say(text, count=count, total=len(gathered.class_list)))
    if count := len(gathered.questions):
        parts.append(
            say_count("{count} question on who is who", "{count} questions on who is who", count)
        )
    if count := len({file for file, _note in gathered.notes}):
        parts.append(say_count("{count} file to look at", "{count} files to look at", count))
    return ", ".join(parts)


def about_the_list(gathered: Gathered) -> list[str]:
    """Return sentences on who is missing from the hand-ins, and who from the class list."""
    if not (count := len(gathered.class_list)):
        return []
    size = say_count("The class list has {count} name.", "The class list has {count} names.", count)
    sentences = [size]
    if missing := [each.label for each in gathered.people if not each.sources]:
        sentences.append(say(N_("No hand-in was found for: {names}."), names=_names(missing)))
    if unlisted := [each.label for each in gathered.people if not each.place]:
        sentences.append(say(N_("Not found on the list: {names}."), names=_names(unlisted)))
    if missing and unlisted:
        sentences.append(_("If one of these is on the list under another name, join the two."))
    listed = Counter(map(folded, gathered.class_list))
    placed = Counter(folded(each.name) for each in gathered.people if each.place)
    crowded = {name for name in listed if placed[name] > listed[name]}
    if extra := [each.label for each in gathered.people if folded(each.name) in crowded]:
        text = N_("More learners have these names than the list has: {names}.")
        sentences.append(say(text, names=_names(extra)))
    return sentences


def whose_files(gathered: Gathered) -> dict[str, list[str]]:
    """Return what each label stands for, wherever that is more than a name in one file."""
    return {
        each.label: [f"{file.work.name}: {about([file])}" for file in each.files]
        for each in gathered.people
        if each.files and not each.is_login
        if len(each.sources) > 1 or each.own_names not in ([], [each.label])
    }


def _names(labels: list[str]) -> str:
    return ("; " if any("," in each for each in labels) else ", ").join(labels).removesuffix(".")
