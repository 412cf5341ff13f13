"""This package is the `Teaching` of Hearts: what lessons can ask and say about it."""

from collections.abc import Callable
from pathlib import Path

from cardlab.game import Move, State
from cardlab.hearts.course.claims import cards_won as cards_won
from cardlab.hearts.course.claims import judge_claim as judge_claim
from cardlab.hearts.course.claims import refutes as refutes
from cardlab.hearts.course.cues import PASSING_TIP
from cardlab.hearts.course.cues import find_cues as find_cues
from cardlab.hearts.course.cues import rule_behind as rule_behind
from cardlab.hearts.course.facts import own_facts as own_facts
from cardlab.hearts.course.goals import goal_forms as goal_forms
from cardlab.hearts.course.goals import read_goal as read_goal
from cardlab.hearts.course.tips import TIPS_FOR_A_CARD
from cardlab.language import DATA

rulebook_file = DATA / "seeds" / "hearts.md"
tips_file: Path | None = DATA / "tutorial" / "tips" / "hearts.md"
first_rules: tuple[str, ...] = "follow-suit", "winning-tricks"
cued_tips = PASSING_TIP, *TIPS_FOR_A_CARD


def defence(state: State, written: Move, has_slipped: Callable[[], object]) -> Move:
    return written
