"""This command reports on a class, and its flags let a teacher say who is who."""

import os
import shlex
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import Gathered
from cardlab.classroom.people.page import about_the_list
from cardlab.classroom.report import make_report
from cardlab.cli.names import names_from
from cardlab.cli.output import Output
from cardlab.language import N_, _, say
from cardlab.serve.terminal import tell
from cardlab.storage.works import numbers_in


def report(options: Namespace, output: Output) -> int:
    if options.learners is None and options.column is not None:
        raise ValueError(_("--column goes with --names."))
    who = WhoIsWho(options.folder, leaving_out=_earlier_reports(output))
    _decide(who, options)
    made = make_report(options.folder, who.contents)
    for note in made.notes:
        tell(note)
    _tell_who_is_who(made.gathered)
    tell(f"{made.summary}.")
    return output.write(made.as_work("report"))


def _earlier_reports(output: Output) -> list[Path]:
    numbers = numbers_in(output.folder, "report")[1:] if output.folder else []
    stems = ["report", *(f"report-{number}" for number in numbers)]
    kinds = "html", "csv", "xlsx"
    return [path for stem in stems for path in output.paths([f"{stem}.{end}" for end in kinds])]


def _decide(who: WhoIsWho, options: Namespace) -> None:
    """Store the class list and each decision, in the order in which they were typed."""
    if options.learners is not None:
        tell(who.set_class_list(names_from(options.learners, options.column, options.folder)))
    elif options.no_names:
        tell(who.set_class_list([]))
    methods: dict[str, Callable[..., str]] = {
        "--join": who.join,
        "--keep": who.keep,
        "--split": who.split,
        "--split-by-name": who.split_by_name,
        "--split-file": who.split_file,
        "--rename": who.rename,
        "--remove": who.remove,
        "--bring-back": who.bring_back,
    }
    for flag, values in options.decisions:
        tell(methods[flag](*values))


def _tell_who_is_who(gathered: Gathered) -> None:
    """Print each open question with the flags that answer it."""
    for sentence in about_the_list(gathered):
        tell(sentence)
    for question in gathered.questions:
        labels = " ".join(map(_for_a_shell, question.labels))
        if question.kind == "several learners":
            one, several = f"--keep {labels}", f"--split-by-name {labels}"
        else:
            one, several = f"--join {labels}", f"--keep {labels}"
        answers = (
            say(N_("If it is one learner, add: {flag}"), flag=one),
            say(N_("If not, add: {flag}"), flag=several),
        )
        tell("\n    ".join([question.text, *question.facts, *answers]))


def _for_a_shell(label: str) -> str:
    """Quote a label, which a learner has typed and the teacher will paste."""
    if os.name == "nt":
        return '"{}"'.format(label.translate(dict.fromkeys(map(ord, '"$%`“”„'), "?")))
    return shlex.quote(label)
