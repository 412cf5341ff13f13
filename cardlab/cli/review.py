"""This command has the coach annotate a file of games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn, TypeAlias

from tqdm import tqdm

from cardlab.cards import quoted
from cardlab.classroom.materials import games_in, mark
from cardlab.cli.output import Output
from cardlab.coach.habits.habit import NotedMistake, costliest_habit
from cardlab.coach.habits.noting import noted
from cardlab.coach.reviews import words
from cardlab.coach.reviews.annotating import annotated, is_due
from cardlab.coach.reviews.judging import Review
from cardlab.course.annotated.commentary import round_titles
from cardlab.course.checking import check_file, is_lesson
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES, Names
from cardlab.game.thinking import finished
from cardlab.language import N_, _, say
from cardlab.records.files import SUFFIX, checked_text
from cardlab.records.grammar.translation import language_of
from cardlab.records.names import read_seat, shown_names
from cardlab.records.reading import Reading
from cardlab.records.record import Record
from cardlab.serve.terminal import fail, tell
from cardlab.storage.errors import cannot_read, cannot_write
from cardlab.storage.typed import folded
from cardlab.storage.works import Work, check_is_free

_BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
# For each player's name and each game, the mistakes of each round that was reviewed.
_Mistakes: TypeAlias = dict[tuple[str, str], list[tuple[NotedMistake, ...]]]


def review(path: Path, players: Sequence[str] | None, output: Path | None, force: bool) -> int:
    """Review these players. An empty list means “You” if there is one, and None means all."""
    try:
        reading = _read(path)
        records = reading.records
        seats = _seats(records, players)
        work, where = _work(path, records, seats), Output(output or path.parent, force)
        (name,), (target,) = work.files, where.paths([*work.files])
        _check_target(target, path)
        if not (where.folder or force):
            check_is_free([target], work)  # before the long wait, as saving does after it
    except OSError as error:
        return fail(cannot_read(error.filename or path, error))
    except ValueError as error:
        return fail(error)
    reviewed, report = _work_through(records, seats)
    tell("\n".join(report))
    try:
        text = checked_text(reviewed, language_of(reading.lines))
        (target,) = where.save(replace(work, files={name: text})).paths
    except OSError as error:
        return fail(cannot_write(target, error))
    except ValueError as error:
        return fail(error)
    tell(say(N_("Wrote {path}. Open it with “cardlab replay”."), path=target))
    return 0


def _read(path: Path) -> Reading:
    if is_lesson(path):
        raise ValueError(say(N_("{path} is a lesson. Give a file of games."), path=path))
    reading = check_file(path)
    if reading.errors:
        advice = _("Nothing was reviewed. Mend the file first.")
        raise ValueError("\n".join([*map(str, reading.errors), advice]))
    return reading


def _work(path: Path, records: list[Record], seats: list[list[int]]) -> Work:
    """Return the review as a work, as yet without its text."""
    rounds = zip(records, seats, strict=True)
    players = {(seat, _names(record)[seat]) for record, chosen in rounds for seat in chosen}
    stem = f"{path.stem.removesuffix(SUFFIX)}-review"
    return Work(mark("review", games_in(path, records), sorted(players)), stem, {stem + SUFFIX: ""})


def _check_target(target: Path, path: Path) -> None:
    if not target.parent.is_dir():
        raise ValueError(say(N_("There is no folder {folder}."), folder=target.parent))
    if target.exists() and path.exists() and target.samefile(path):
        raise ValueError(_("The review would replace the game itself. Name another with --output."))


def _seats(records: list[Record], players: Sequence[str] | None) -> list[list[int]]:
    """Return the seats to review in each round. A player need not sit in all of them."""
    for player in players or ():
        if not any(_called(player, record) for record in records):
            known = dict.fromkeys(name for record in records for name in _names(record))
            problem = N_("Nobody in this file is called {text}. Its players: {names}.")
            raise ValueError(say(problem, text=quoted(player), names=", ".join([*known][:20])))
    chosen = []
    for record in records:
        seats = {seat for player in players or () for seat in _called(player, record)}
        if not players:
            own = _called("You", record) if players is not None else []
            seats = {*(own or range(len(record.start.hands)))}
        chosen.append(sorted(seats))
    return chosen


def _called(player: str, record: Record) -> list[int]:
    """Return the seat of that name or number, if any. “You” is the same in every language."""
    yous = [*map(folded, words.in_every_language("You"))]
    if folded(player) in yous:
        return [seat for seat, name in enumerate(record.names) if folded(name) in yous]
    try:
        return [read_seat(player, _names(record), len(record.start.hands))]
    except ValueError:
        return []


def _names(record: Record) -> Names:
    return shown_names(record.names, len(record.start.hands))


def _work_through(records: list[Record], seats: list[list[int]]) -> tuple[list[Record], list[str]]:
    """Return the annotated rounds, and the lines that sum them up."""
    reviewed, report = [], []
    mistakes: _Mistakes = defaultdict(list)
    total, about = sum(map(len, seats)), _("Reviewing")
    with tqdm(total=total, desc=about, bar_format=_BAR, leave=False, disable=None) as bar:
        for record, title, chosen in zip(records, round_titles(records), seats, strict=True):
            reviews = [_finished(record, seat, bar) for seat in chosen]
            reviewed.append(annotated(record, reviews))
            if reviews:
                report.append(title)
            report += [line for each in reviews for line in _summary(record, each)]
            for each in reviews:
                if is_due(record, each):
                    mistakes[_names(record)[each.seat], record.start.game].append(noted(each))
    return reviewed, [*report, *_habits(mistakes)]


def _habits(mistakes: _Mistakes) -> Iterator[str]:
    for (name, game), rounds in mistakes.items():
        if habit := costliest_habit(game, rounds):
            text = N_("Costliest habit in {game}: {habit}.")
            found = say(text, game=GAMES[game].title, habit=habit.name)
            lesson = say(N_("Lesson: {title}"), title=read_course().page(habit.lesson).title)
            yield f"{name}: {found} {habit.evidence} {lesson}"


def _finished(record: Record, seat: int, bar: "tqdm[NoReturn]") -> Review:
    review, start = Review.begin(record, seat), bar.n
    while is_due(record, review) and not review.is_done:
        review = finished(review.stepped())
        bar.update(start + review.share_done - bar.n)
    bar.update(start + 1 - bar.n)
    return review


def _summary(record: Record, review: Review) -> list[str]:
    found = words.findings(review)
    if review.turns and not is_due(record, review):
        found = _("Reviewed before, and left as it is.")
    lines = [f"  {_names(record)[review.seat]}: {found}"]
    for turn, mistake in review.costliest:
        when = say(N_("Turn {number}"), number=turn.number)
        cost, better = words.what_it_cost(mistake.played, mistake.gap), words.coachs_move(mistake)
        lines.append(f"    {when}: {cost} {better}")
    return lines
