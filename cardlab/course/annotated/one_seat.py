"""The notes and questions of a game may give cards away to someone who watches from one seat."""

from collections.abc import Container
from dataclasses import replace

from cardlab.cards import Card, cards_named_in
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.exercise import Exercise
from cardlab.language import N_, _, say
from cardlab.records.names import shown_names
from cardlab.records.record import Question, Record
from cardlab.records.tree import Moment


def why_not_for(viewer: int, record: Record, moment: Moment, question: Question) -> str:
    """Say what a question would give away to `viewer`, or nothing if it was made for that seat."""
    if not record.hidden:
        return _("It is asked with all hands face up.")
    names, turn = shown_names(record.names, len(record.start.hands)), moment.state.turn
    if turn is None:
        return ""
    if turn != viewer:
        return say(N_("It shows the hand of the player to move: {name}."), name=names[turn])
    if _cards_named_by(question) - _cards_seen_by(turn, record, moment):
        return _("It names a card that the player to move has not seen.")
    return ""


def exercise_for_seat(
    record: Record, moment: Moment, question: Question, unfolded: Container[Moment] = ()
) -> Exercise:
    """Make a question's exercise, in which no folded comment explains a wrong move."""
    answers = [
        each if each in unfolded else replace(each, note=replace(each.note, comment=""))
        for each in moment.children
    ]
    return exercise_in_game(record, replace(moment, children=answers), question)


def _cards_named_by(question: Question) -> set[Card]:
    return {card for line in (question.ask, *question.lines) for card in cards_named_in(line.text)}


def _cards_seen_by(seat: int, record: Record, moment: Moment) -> set[Card]:
    """The hand that was dealt holds the cards that have since been passed."""
    return {*record.start.hands[seat], *moment.state.view(seat).in_sight()}
