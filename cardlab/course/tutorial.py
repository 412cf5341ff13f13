"""This module finds the course's data. It is quick to import, as `cardlab --help` needs it."""

import tomllib
from functools import cache
from typing import Any

from cardlab.language import DATA

TUTORIAL = DATA / "tutorial"


@cache
def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((TUTORIAL / f"{name}.toml").read_text("utf-8"))


def plan_ids() -> list[str]:
    """Return the ids of the lesson plans in their order, without reading any of them."""
    return [*read_toml("syllabus")["plans"]]
