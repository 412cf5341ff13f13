"""The questions of fact that an exercise can ask are a closed list, which the engine answers."""

from typing import Any

from cardlab.course.facts.common import COMMON_FACTS
from cardlab.course.facts.fact import Fact
from cardlab.game import GAMES


def facts_of(game: str) -> dict[str, Fact[Any]]:
    """Return all that can be asked about a game, by the key of the line that asks it."""
    return {**COMMON_FACTS, **GAMES[game].teaching().own_facts}


def find_fact(key: str, game: str) -> tuple[Fact[Any] | None, str]:
    """Return the fact that a line's key names, and its subject."""
    facts = facts_of(game)
    name, _space, subject = key.rpartition(" ")
    if name in facts and facts[name].has_subject:
        return facts[name], subject
    return facts[key] if key in facts and not facts[key].has_subject else None, ""
