"""This tells a class list's header from its learners, and from the remarks around them."""

from itertools import pairwise

from cardlab.classroom.lists import words

Row = list[str]


def is_header(row: Row) -> bool:
    if any(words.heads_names(cell) or words.heads_first_names(cell) for cell in row):
        return True
    return sum(map(bool, row)) > 1 and any(map(words.heads_something_else, row))


def header_among(rows: list[Row]) -> int | None:
    """Return the header's row. One that heads names wins over a “Kelas | 7B” above it."""
    headers = []
    for at, row in enumerate(rows):
        if _is_numbered(row):
            break
        if is_header(row):
            headers.append(at)

    def fitness(at: int) -> tuple[bool, int, int]:
        return any(map(words.heads_names, rows[at])), sum(map(bool, rows[at])), -at

    best = max(headers, key=fitness, default=None)
    return best if best is None or fitness(best)[0] or _is_near_the_top(rows, best) else None


def _is_near_the_top(rows: list[Row], at: int) -> bool:
    return all(sum(map(bool, row)) < 2 or is_header(row) for row in rows[:at])


def _is_numbered(row: Row) -> bool:
    first, *rest = [*filter(None, row)] or [""]
    return words.is_numbered(first) or (
        words.is_number(first) and any(map(words.may_be_name, rest))
    )


def learners_and_others(rows: list[Row], header: Row) -> tuple[list[Row], list[Row]]:
    """Return the learners' rows, and the titles, totals and signatures around them."""
    filled = [at for at, row in enumerate(rows) if any(row) and row != header]
    numbered = [at for at in filled if _is_numbered(rows[at])]
    if len(numbered) > 1 or (numbered and any(header)):
        # Someone may be added by hand below the last number, but a signature stands apart.
        gaps = (at for at in range(numbered[-1], len(rows)) if not any(rows[at]))
        start, end = numbered[0], next(gaps, len(rows))
        if any(header) or 2 * len(numbered) < len([at for at in filled if at < start]):
            start = filled[0]
    else:
        start, end = filled[0] if filled and any(header) else _start(rows, filled), len(rows)
    own = {at for at in filled if start <= at < end and not _is_remark(rows[at], header)}
    if not own and not any(header):
        own = {*filled}  # sheets for “Group 1” and “Group 2”
    return [rows[at] for at in sorted(own)], [rows[at] for at in filled if at not in own]


def _start(rows: list[Row], filled: list[int]) -> int:
    """Return the first row below the titles, in a list with no header and no numbers."""
    for place, at in enumerate(filled):
        cells, below = [*filter(None, rows[at])], filled[place + 1 :]
        is_set_apart = (
            place == 0
            and len(cells) == 1
            and len(below) > 1
            and below[0] > at + 1
            and all(b == a + 1 for a, b in pairwise(below))
        )
        is_code = len(cells) == 1 and words.is_code(cells[0])
        if not (is_set_apart or is_code or words.is_title(cells[0], is_on_top=True)):
            return at
    return len(rows)


def _is_remark(row: Row, header: Row) -> bool:
    if _is_numbered(row):
        return False
    cells = [*filter(None, row)]
    under_names = [cell for cell, top in zip(row, header, strict=True) if words.heads_names(top)]
    first = next(filter(None, under_names), cells[0])
    has_no_letter = not any(letter.isalpha() for cell in cells for letter in cell)
    return has_no_letter or words.is_title(first, is_on_top=False) or words.heads_names(first)
