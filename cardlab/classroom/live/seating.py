"""How a class is shared out among tables, and under which rules they play."""

from dataclasses import replace
from math import ceil

from cardlab.classroom.live.kept import TableChoices
from cardlab.game import GAMES, Rules
from cardlab.pages.reference import sets_of_rules

_LIVELY = 3  # players


def rules_on_offer() -> dict[str, tuple[str, Rules]]:
    return sets_of_rules(GAMES.values())


def rules_of(choices: TableChoices) -> Rules:
    """House rules may have been deleted since they were chosen. The standard ones then apply."""
    known = rules_on_offer()
    standard = known[f"{choices.rules.partition('/')[0]}/standard"]
    rules = known.get(choices.rules, standard)[1]
    return replace(rules, target=(rules.target or standard[1].target) if choices.is_match else None)


def seats_wanted(choices: TableChoices, people: int, allowed: range) -> int:
    """With no choice made, people who fit at one table get one, and others small ones."""
    if choices.seats in allowed:
        return choices.seats
    return max(allowed[0], people if people <= allowed[-1] else min(_LIVELY, allowed[-1]))


def shared_out(people: int, wanted: int, allowed: range, are_alike: bool) -> list[tuple[int, int]]:
    """Return the people and the seats at each table. People are spread before bots are added.

    >>> shared_out(20, 6, range(6, 11), False)
    [(7, 7), (7, 7), (6, 6)]
    >>> shared_out(11, 6, range(6, 11), False), shared_out(7, 3, range(2, 5), True)
    ([(6, 6), (5, 6)], [(4, 4), (3, 4)])
    """
    tables = max(people // wanted, ceil(people / allowed[-1]))
    counts = [len(range(table, people, tables)) for table in range(tables)]
    return [(count, max(wanted, counts[0] if are_alike else count)) for count in counts]
