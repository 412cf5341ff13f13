"""The questions of fact that an exercise can ask: a closed list, each answered by the engine."""

from cardlab.casino.course import facts as casino
from cardlab.course.facts import common
from cardlab.course.facts.fact import Fact
from cardlab.hearts.course import facts as hearts

FACTS = {"hearts": common.FACTS | hearts.FACTS, "casino": common.FACTS | casino.FACTS}
_WITH_SUBJECT = "cards of", "unseen", "targets of", "value of"


def find_fact(key: str, game: str) -> tuple[Fact | None, str]:
    """The fact that a line's key names, and its subject."""
    name, _space, subject = key.rpartition(" ")
    if name in _WITH_SUBJECT:
        return FACTS[game].get(name), subject
    return None if key in _WITH_SUBJECT else FACTS[game].get(key), ""
