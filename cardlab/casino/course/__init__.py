"""This package is the `Teaching` of Casino: what lessons can ask and say about it."""

from pathlib import Path

from cardlab.casino.course.claims import judge_claim as judge_claim
from cardlab.casino.course.claims import refutes as refutes
from cardlab.casino.course.cues import find_cues as find_cues
from cardlab.casino.course.cues import rule_behind as rule_behind
from cardlab.casino.course.facts import own_facts as own_facts
from cardlab.casino.course.goals import cards_won as cards_won
from cardlab.casino.course.goals import defence as defence
from cardlab.casino.course.goals import goal_forms as goal_forms
from cardlab.casino.course.goals import read_goal as read_goal
from cardlab.casino.course.tip_cues import TIPS
from cardlab.language import DATA

rulebook_file = DATA / "seeds" / "casino.md"
tips_file: Path | None = DATA / "tutorial" / "tips" / "casino.md"
first_rules: tuple[str, ...] = ("pairing",)
cued_tips = tuple(TIPS)
