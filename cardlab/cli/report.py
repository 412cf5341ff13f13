"""The report on a class, and the flags by which a teacher says who is who."""

import os
import shlex
from argparse import Namespace
from collections.abc import Callable

from cardlab.classroom.gathering import Gathered
from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.page import about_the_list
from cardlab.cli.names import names_from
from cardlab.language import N_, _, say
from cardlab.serve.terminal import tell


def decide(options: Namespace) -> None:
    """Store the class list and each decision, in the order in which they were typed."""
    if options.learners is None and options.column is not None:
        raise ValueError(_("--column goes with --names."))
    if options.learners is None and not (options.no_names or options.decisions):
        return
    who = WhoIsWho(options.folder)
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


def tell_who_is_who(gathered: Gathered) -> None:
    """Each question comes with the flags that answer it."""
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
    """A learner typed it, and the teacher will paste it."""
    if os.name == "nt":
        return '"{}"'.format(label.translate(dict.fromkeys(map(ord, '"$%`“”„'), "?")))
    return shlex.quote(label)
