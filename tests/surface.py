"""`python -m tests.surface` writes the list of all that is public, which a test holds us to."""

import argparse
import inspect
import re
from dataclasses import fields
from enum import EnumType
from importlib import import_module
from pathlib import Path

from cardlab import Card, IllegalMove, Match, bots, casino, coach, course, hearts, labs, records
from cardlab.cli.arguments import make_parser
from cardlab.labs.open_lab import Verdict

LIST = Path(__file__).parent / "samples/public-api.txt"
MANUAL = (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8")
# Whose constructor is internal, but for the arguments named here.
_ONLY = {Card: (), IllegalMove: (), records.Record: ("start", "moves")}


def documented(heading):
    """The rows of the manual's table with this first heading, each with the names in it."""
    table = re.search(rf"(?m)^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", MANUAL)[1]
    rows = (row.split("|")[1:3] for row in table.splitlines())
    return {title.strip(" `"): set(re.findall(r"`(\w+)`", names)) for title, names in rows}


def examples():
    """Of every kind of object that a public call gives."""
    passed = hearts.deal(6, seed=1)
    passed = passed.play(next(iter(passed.legal_moves())))
    built = casino.position(["3S 8H", "8C KH"], table="5D KC").play("3S builds 8 with 5D")
    lessons = course.load()
    exercises = {each.kind: each for lesson in lessons for each in lesson.exercises}
    return {
        "a card": [Card.parse("QS")],
        "a state": [passed, built],
        "a view": [passed.view(0), built.view(0)],
        "a build": built.builds,
        "a move": [passed.move, *built.legal_moves(), built.move],
        "an event": [*passed.events, *built.events],
        "a refusal": [IllegalMove("turn", "")],
        "rules": [passed.rules, built.rules],
        "a match": [Match("casino", 2)],
        "a bot": [bots.named("club")],
        "a hint": [coach.hint(built.view(1))],
        "a lesson": lessons[:1],
        "an exercise": list(exercises.values()),
        "a record": [records.Record(built, [])],
        "an open lab": [labs.start("lab-bot")],
        "a verdict": [Verdict("right", "")],
        "a tournament": [labs.tournament("casino", {"Ana": "random", "Budi": "random"}, 2)],
    }


def members(thing):
    """Without those that Python's own classes give it, which differ between versions."""
    own = (each for each in type(thing).__mro__ if each.__module__.startswith("cardlab"))
    names = (name for each in (thing, *own) for name in getattr(each, "__dict__", ()))
    return {name for name in names if not name.startswith("_")}


def described(name, value):
    if isinstance(value, EnumType):
        return f"{name}: {' '.join(value.__members__)}"
    if not callable(value):
        return name
    given = inspect.signature(value).parameters.values()
    kept = [each for each in given if each.name in _ONLY.get(value, [each.name])]
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in kept])
    return name if value in _ONLY and not kept else f"{name}{bare}"


def of_modules():
    for module in map(import_module, documented("Module")):
        for name in sorted(module.__all__):
            yield described(f"{module.__name__}.{name}", getattr(module, name))
    for game in (hearts, casino):
        yield f"{game.__name__} presets: {' '.join(game.Rules.presets)}"


def of_objects():
    public = documented("Object")
    public["rules"] |= {each.name for game in (hearts, casino) for each in fields(game.Rules)}
    for title, things in examples().items():
        owners = {name: thing for thing in things for name in members(thing)}
        for name in sorted(public[title]):
            assert name in owners, f"The manual gives {title} a member {name}, which it lacks."
            yield described(f"{title} .{name}", getattr(owners[name], name))
        yield from (f"{title} .{name} is internal" for name in sorted({*owners} - public[title]))


def of_commands(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from of_commands(command)
        elif action.dest != "help":
            value = {0: "", "+": " VALUE...", "*": " [VALUE...]", "?": " [VALUE]"}
            words = re.sub(r" \[.*", "", parser.prog), *action.option_strings
            yield " ".join(words) + value.get(action.nargs, " VALUE")


def surface():
    return [*of_modules(), *of_objects(), *sorted(of_commands(make_parser()))]


if __name__ == "__main__":
    LIST.write_text("\n".join(surface()) + "\n", "utf-8", newline="\n")
