"""These check the tasks that belong to no one game: those on rows, and the one on a margin."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from math import isclose, sqrt
from statistics import fmean, stdev
from typing import Any

from cardlab.course.labs.protocol import Checks
from cardlab.course.labs.trying import NotYet, brief, is_number, number_from, result_of
from cardlab.game import GAMES
from cardlab.labs.own_games import examples
from cardlab.language import N_, _
from cardlab.records.record import Record
from cardlab.records.rows import Row


@cache
def _rounds() -> list[Record]:
    return [record for name in GAMES.shipped for record in examples(GAMES[name], 3)]


def _cases() -> Iterator[tuple[list[Row], int]]:
    """Yield rows of every game with a seat. The learner's function gets a copy, to spoil."""
    for record in _rounds():
        rows = record.rows()
        yield from ((rows, seat) for seat in range(len(record.start.hands)))


def _copy(rows: list[Row]) -> list[Row]:
    return [*map(dict, rows)]


def _sum(rows: list[Row], key: str, seat: int) -> float:
    return sum(row["points"] for row in rows if row[key] == seat)


def _gain(row: Row) -> float:
    return float(row["points"] - row["bonus"])


def score(function: Any) -> str:
    tries = [
        (number_from(function, f"score(rows, {seat})", _copy(rows), seat), rows, seat)
        for rows, seat in _cases()
    ]

    def gives(expected: Any) -> bool:
        return all(isclose(got, expected(rows, seat), abs_tol=1e-6) for got, rows, seat in tries)

    def own(rows: list[Row], seat: int) -> list[Row]:
        return [row for row in rows if row["seat"] == seat]

    if gives(lambda rows, seat: _sum(rows, "seat", seat)):
        return _("A seat's points add up to its score, in both games.")
    one_row = N_(
        "That is the points of a single row. Add to the total with `+=`, and `return` only "
        "after the loop."
    )
    usual: list[tuple[Any, str]] = [
        (
            lambda rows, _seat: sum(row["points"] for row in rows),
            N_("That adds up everyone's points. Keep only the rows whose `seat` is the one given."),
        ),
        (
            lambda rows, _seat: _sum(rows, "seat", 0),
            N_("That is always the score of seat 0. Use the `seat` that the function is given."),
        ),
        (
            lambda rows, seat: _sum(rows, "winner", seat),
            N_("`winner` is whoever got the row's cards. Its `points` belong to its `seat`."),
        ),
        (
            lambda rows, seat: sum(row["points"] + row["bonus"] for row in own(rows, seat)),
            N_("That counts the `bonus` twice, since it is part of `points` already."),
        ),
        (
            lambda rows, seat: len(own(rows, seat)),
            N_("That counts the seat's rows. Add up their `points` instead."),
        ),
        (lambda rows, seat: own(rows, seat)[0]["points"], one_row),
        (lambda rows, seat: own(rows, seat)[-1]["points"], one_row),
    ]
    if problem := next((text for expected, text in usual if gives(expected)), ""):
        raise NotYet(problem)
    got, rows, seat = next(
        each for each in tries if abs(each[0] - _sum(each[1], "seat", each[2])) > 1e-6
    )
    problem = N_(
        "In one round, seat {seat} scored {score}, but `score(rows, {seat})` gives {it}. Add up "
        "the `points` of that seat, in the `rows` that the function is given."
    )
    raise NotYet(problem, seat=seat, score=f"{_sum(rows, 'seat', seat):g}", it=f"{got:g}")


def biggest(function: Any) -> str:
    for rows, seat in _cases():
        call = f"biggest(rows, {seat})"
        row = result_of(function, call, _copy(rows), seat)
        if is_number(row):
            problem = N_("`{call}` gives a number. Give the whole row: `max` takes a `key`.")
            raise NotYet(problem, call=call)
        if not (isinstance(row, Mapping) and any(each.items() <= row.items() for each in rows)):
            problem = N_("`{call}` gives `{it}`. It must give one of the `rows` that it is given.")
            raise NotYet(problem, call=call, it=brief(row))
        if row["seat"] != seat:
            problem = N_("`{call}` gives a move of seat {other}. Look only at the seat given.")
            raise NotYet(problem, call=call, other=row["seat"])
        own = [each for each in rows if each["seat"] == seat]
        if (gain := _gain(dict(row))) < (most := max(map(_gain, own))):
            problem = N_("`{call}` gives a move that brought {it}, but another brought {most}.")
            if row["bonus"] and row["points"] == max(each["points"] for each in own):
                problem = N_(
                    "`{call}` gives a move that brought only {it}. The rest of its `points` is "
                    "the `bonus` at the round's end, which `gain` leaves out."
                )
            raise NotYet(problem, call=call, it=f"{gain:g}", most=f"{most:g}")
    return _("Run the next cell to see the biggest move of all your rounds.")


def gains_by(function: Any) -> str:
    every = [row for record in _rounds() for row in record.rows()]
    for column in ("cards", "kind", "round"):
        call, groups = f'gains_by(rows, "{column}")', defaultdict(list)
        for row in every:
            groups[row[column]].append(row)
        found = result_of(function, call, _copy(every), column)
        if not isinstance(found, Mapping):
            raise NotYet(N_("`{call}` must give a dict, not `{it}`."), call=call, it=brief(found))
        if strays := [key for key in found if key not in groups]:
            problem = N_("`{call}` has the key `{key}`. Each key must be some `row[column]`.")
            raise NotYet(problem, call=call, key=brief(strays[0]))
        for key, rows in groups.items():
            got, total = found.get(key, 0), sum(map(_gain, rows))  # a total of 0 may be left out
            if not (is_number(got) and isclose(got, total, abs_tol=1e-6)):
                facts = {"key": brief(key), "it": brief(got), "total": f"{total:g}"}
                raise NotYet(_wrong_total(found, groups), call=call, **facts)
    return _("That is what pandas calls `groupby`. Try other columns in the next cell.")


def _wrong_total(found: Mapping[Any, Any], groups: Mapping[Any, list[Row]]) -> str:
    def holds(expected: Any) -> bool:
        return all(found.get(key, 0) == expected(rows) for key, rows in groups.items())

    if holds(lambda rows: _gain(rows[-1])):
        return N_("Each row replaces the total of the rows before it. Add to that total instead.")
    if holds(len):
        return N_("That counts the rows. Add `gain(row)` for each, and not 1.")
    if holds(lambda rows: sum(row["points"] for row in rows)):
        return N_("That includes the `bonus` at the round's end. Add `gain(row)` instead.")
    return N_("`{call}` has {it} for `{key}`, but the gains of those rows add up to {total}.")


def interval(function: Any) -> str:
    for count in (50, 120):
        scores = [(number * number + count) % 7 % 3 / 2 for number in range(count)]
        found = result_of(function, "interval(scores)", [*scores])
        if not (isinstance(found, tuple | list) and [*map(is_number, found)] == [True, True]):
            problem = N_("`interval(scores)` gives `{it}`. Give two numbers: `share, margin`.")
            raise NotYet(problem, it=brief(found))
        _judge_interval(float(found[0]), float(found[1]), scores)
    return _("That is the margin in the table above. Four times as many deals would halve it.")


def _judge_interval(share: float, margin: float, scores: list[float]) -> None:
    mean, spread, root = fmean(scores), stdev(scores), sqrt(len(scores))

    def is_near(value: float, expected: float) -> bool:
        return isclose(value, expected, rel_tol=0.04)  # which takes in 1.96, Student's t and pstdev

    if is_near(share, 100 * mean):
        share, margin = share / 100, margin / 100
    if abs(share - mean) > 0.005:
        if is_near((share + margin) / 2, mean) and share < mean:
            raise NotYet(N_("Those are the interval's two ends. Give its middle and its margin."))
        raise NotYet(N_("The first number must be the mean of the scores."))
    if is_near(margin, 2 * spread / root):
        return
    usual = {
        spread / root: N_("That is one standard error. For 95 times in 100, you need two."),
        2 * spread: N_("That is how much single deals vary. Divide it by `sqrt(len(scores))`."),
        2 * spread / root**2: N_("Divide by the square root of the number of scores."),
        2 * spread**2 / root: N_("That uses the variance. Use its square root, `stdev`."),
    }
    other = N_("The mean is right, but the margin is {it}, where it should be about {margin}.")
    problem = next((text for value, text in usual.items() if is_near(margin, value)), other)
    raise NotYet(problem, it=f"{margin:.3f}", margin=f"{2 * spread / root:.3f}")


CHECKS: Checks = {
    "lab-games/score": score,
    "lab-games/biggest": biggest,
    "lab-games/gains-by": gains_by,
    "lab-tournament/interval": interval,
}
