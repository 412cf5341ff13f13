"""The page of a review: its progress, and then the graph and the moves to try again."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, Literal, TypeAlias

from ipywidgets import HTML, Box, Dropdown

from cardlab.coach.reviews import words
from cardlab.coach.reviews.graph import graph_data
from cardlab.coach.reviews.judging import Review, ReviewedTurn
from cardlab.coach.reviews.mistakes import Mistake
from cardlab.language import N_, _, number, say
from cardlab.table.screen import Action, Status
from cardlab.widgets.board import style_sheet
from cardlab.widgets.kit import Kit
from cardlab.widgets.panel import ButtonRow, text_to_html

Outcome: TypeAlias = Literal["solved", "shown"]

_CSS = style_sheet("reviewing/review.css")


class Page:
    def __init__(
        self,
        kit: Kit,
        people: Sequence[tuple[str, int]],
        seat: int,
        turn_to: Callable[[int], None],
        notice: Status | None,
    ) -> None:
        self._kit = kit
        self._main = kit.make(Box, "cardlab-review-parts")
        self._findings = kit.make(HTML, "cardlab-message", "cardlab-findings")  # read aloud
        self._progress = kit.make(HTML, "cardlab-review-progress")
        self._buttons = ButtonRow(kit, "cardlab-actions")
        self._retries: list[Any] = []
        top = [kit.heading(_("Review of the round"))]
        if len(people) > 1:
            choice = kit.field(
                Dropdown, lambda: turn_to(choice.value), _("Player"), options=people, value=seat
            )
            top.append(choice)
        if notice:
            text = f"{escape(notice.heading)}: {escape(notice.details)}<br>{escape(notice.text)}"
            top.append(kit.make(HTML, "cardlab-message", f"cardlab-{notice.tone}", value=text))
        style = kit.make(HTML, "cardlab-unseen", value=f"<style>{_CSS}</style>")
        head = kit.make(Box, "cardlab-review-top", children=top)
        parts = style, head, self._findings, self._main, self._buttons.box
        self.box = kit.make(Box, "cardlab-form", "cardlab-review", children=parts)

    def show_progress(self, share: float, actions: list[Action]) -> None:
        text = escape(_("The coach is looking at each of your moves…"))
        self._findings.value = f"<strong>{text}</strong>"
        self._progress.value = f'<progress aria-label="{text}" value="{share:.2f}"></progress>'
        self._fill([self._progress], [])
        self._buttons.show(actions)

    def show(
        self,
        review: Review,
        retries: Sequence[tuple[Outcome | None, Callable[[], None]]],
        actions: list[Action],
    ) -> None:
        kit = self._kit
        fairness = _("Each move is judged by what you could know then, not by how it turned out.")
        found = escape(words.findings(review))
        self._findings.value = f"<strong>{found}</strong> {escape(fairness) * bool(review.turns)}"
        rows, buttons = [], []
        first_open = next((at for at, (outcome, _run) in enumerate(retries) if not outcome), None)
        for at, (turn, mistake) in enumerate(review.costliest):
            outcome, retry = retries[at]
            text = kit.make(HTML, value=_entry(at + 1, turn, mistake, outcome))
            label = say(N_("Try turn {number} again"), number=turn.number)
            button = kit.labelled(label, retry, *["cardlab-main"] * (at == first_open))
            buttons.append(button)
            rows.append(kit.make(Box, "cardlab-mistake", children=[text, button]))
        parts: list[Any] = [kit.make(Box, "cardlab-mistakes", children=rows)]
        if review.turns:
            parts.insert(0, kit.make(HTML, "cardlab-graph", value=_figure(review)))
        self._fill(parts, buttons)
        self._buttons.show(actions)

    def _fill(self, parts: list[Any], retries: list[Any]) -> None:
        """A late click on an earlier button would be about another player's mistake."""
        self._main.children = parts
        for button in self._retries:
            self._kit.discard(button)
        self._retries = retries


def _entry(place: int, turn: ReviewedTurn, mistake: Mistake, outcome: Outcome | None) -> str:
    """The better move stays a secret until the learner has tried."""
    when = escape(say(N_("Turn {number}"), number=turn.number))
    if outcome == "solved":
        when += " <em>✓ {}</em>".format(escape(_("Solved")))
    texts = [words.what_it_cost(mistake.played, mistake.gap)]
    if outcome:
        texts.append(words.coachs_move(mistake))
    return f"<b>{place}</b><strong>{when}</strong><p>{text_to_html(' '.join(texts))}</p>"


def _figure(review: Review) -> str:
    title = _("Your side's expected points") if review.has_partner else _("Your expected points")
    meaning = _(
        "The line shows the points that you could expect from this round after each of your moves."
        " Luck and the other players move it too."
    )
    if any(mistake.gap.forgone is not None for _turn, mistake in review.costliest):
        meaning += " " + _("To win or save the whole game, the coach's move may give up points.")
    key = ""
    if review.costliest:
        mistake, better = escape(_("a mistake")), escape(_("with the coach's move"))
        key = f'<p class="cardlab-key"><b>1</b> {mistake} <i>◆</i> {better}</p>'
    return (
        f"<h4>{escape(title)}</h4>{graph_data(review).svg}{key}"
        f"<p>{escape(meaning)}</p>{_in_words(review)}"
    )


def _in_words(review: Review) -> str:
    def row(tag: str, *cells: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{text_to_html(each)}</{tag}>" for each in cells) + "</tr>"

    places = {turn.number: place for place, (turn, _each) in enumerate(review.costliest, 1)}
    rows = [row("th", _("Turn"), _("Your move"), _("Expected points"))]
    for turn in review.turns:
        move = words.doing(turn.played, review.rules.game)
        if place := places.get(turn.number):
            move = say(N_("{move} (mistake {number})"), move=move, number=place)
        rows.append(row("td", str(turn.number), move, number(words.roughly(turn.expected))))
    summary, outlook = escape(_("The graph in words")), escape(words.outlook(review))
    table = f"<table>{''.join(rows)}</table>"
    return f"<details><summary>{summary}</summary><p>{outlook}</p>{table}</details>"
