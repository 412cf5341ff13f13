"""Mastery by rule, with a button for each rule and tip that deals its puzzles."""

from collections.abc import Callable
from functools import partial

from cardlab.coach.puzzles.making import rules_of, tips_of
from cardlab.course.rulebook import topic_title
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner import mastery
from cardlab.learner.progress_format import MASTERED, Progress, Tally
from cardlab.table.controls import Action, Group, Part, Words, group
from cardlab.table.notes import Line


def mastery_list(done: Progress, choose: Callable[[str], None]) -> Group:
    met, missed = mastery.rules_met(done), mastery.misses(done)

    def button(rule: str) -> Action:
        tally = done.practice.get(rule, Tally())
        is_weak = rule in met and tally.level < MASTERED and bool(missed[rule])
        state = _state(tally, is_weak) if rule in met else _("Lesson not taken yet")
        level = say(N_("Mastery: {level} of {most}"), level=tally.level, most=MASTERED)
        return Action(
            f"rule {rule}",
            topic_title(rule),
            partial(choose, rule),
            tooltip=f"{state} · {level}" if 0 < tally.level < MASTERED else state,
            styles=("rule", f"level-{tally.level}", *(["weak"] if is_weak else [])),
        )

    advice = _("Click a rule, and solve two easy, two medium and two hard puzzles to master it.")
    parts: list[Part] = [Words("by rule", (Line(_("Mastery by rule"), "heading"), Line(advice)))]
    for name, game in GAMES.items():
        if game.puzzles:
            parts.append(Words(f"title {name}", (Line(game.title, "subheading"),)))
            parts.append(group(f"rules {name}", *map(button, rules_of(name)), styles=["rules"]))
        if tips := tips_of(name):
            title = say(N_("Tips for {game}"), game=game.title)
            parts.append(Words(f"title tips {name}", (Line(title, "subheading"),)))
            parts.append(group(f"tips {name}", *map(button, tips), styles=["rules"]))
    return group("mastery", *parts)


def _state(tally: Tally, is_weak: bool) -> str:
    if tally.level == MASTERED:
        return _("Mastered")
    if is_weak:
        return _("Needs practice")
    if tried := tally.right + tally.missed:
        return say(N_("{right} of {tried} puzzles right"), right=tally.right, tried=tried)
    return _("Ready to practise")
