"""Mastery by rule, as HTML."""

from html import escape

from cardlab.coach.puzzles.making import rules_of
from cardlab.course.rulebook import rulebook
from cardlab.course.syllabus import PRACTICE
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner import mastery
from cardlab.learner.progress_format import MASTERED, Progress, Tally
from cardlab.pages.notebooks.links import file_name


def title_of(rule: str) -> str:
    game, _slash, name = rule.partition("/")
    return _(rulebook(game)[name].title)


def steps(tally: Tally) -> str:
    label = say(N_("Mastery: {level} of {most}"), level=tally.level, most=MASTERED)
    marks = '<i class="cardlab-reached"></i>' * tally.level + "<i></i>" * (MASTERED - tally.level)
    return f'<span class="cardlab-steps" role="img" aria-label="{escape(label)}">{marks}</span>'


def mastery_by_rule(done: Progress) -> str:
    """A rule leads to practice once it has been met, and until then to its lesson."""
    met, missed = mastery.rules_met(done), mastery.misses(done)

    def row(rule: str) -> str:
        tally = done.practice.get(rule, Tally())
        if rule not in met:
            state = _("Take the lesson first")
        elif tally.level == MASTERED:
            state = _("Mastered")
        elif missed[rule]:
            state = _("Needs practice")
        elif tried := tally.right + tally.missed:
            state = say(N_("{right} of {tried} puzzles right"), right=tally.right, tried=tried)
        else:
            state = _("Ready to practise")
        weak = ' class="cardlab-weak"' * bool(rule in met and missed[rule])
        page = file_name(PRACTICE if rule in met else mastery.lesson_of(rule))
        words = f"<b>{escape(title_of(rule))}</b> <small{weak}>{escape(state)}</small>"
        return f'<li><a href="{page}">{steps(tally)} <span>{words}</span></a></li>'

    lists = "".join(
        f"<h3>{module.Rules.title}</h3><ol>{''.join(map(row, rules_of(game)))}</ol>"
        for game, module in GAMES.items()
    )
    title, how = _("Mastery by rule"), _("Solve two easy, two medium and two hard puzzles.")
    return (
        '<div class="cardlab-tracks cardlab-mastery"><section class="cardlab-wide">'
        f"<h2>{escape(title)} <small>{escape(how)}</small></h2>{lists}</section></div>"
    )
