"""From text to a record."""

from dataclasses import replace

from cardlab.cards import words
from cardlab.game import IllegalMove, Move, State
from cardlab.language import N_
from cardlab.records.header import read_header
from cardlab.records.record import Question, Record
from cardlab.records.text import Line, split_lines


def loads(text: str) -> list[Record]:
    """The record of the round in `text`, in a list. Errors are `ValueError`s with `.line`."""
    return [read_record(split_lines(text))]


def read_record(source: list[str], first_line: int = 1) -> Record:
    lines = [Line.read(text, number) for number, text in enumerate(source, first_line)]
    lines = [line for line in lines if line.key or line.text]
    body = next((at for at, line in enumerate(lines) if _starts_the_play(line)), len(lines))
    header = [replace(line, text=line.text.split(" #")[0]) for line in lines[:body] if line.key]
    record = read_header(header, first_line)
    state = record.start
    moves: list[Move | str] = []
    comments: dict[int, str] = {}
    questions: list[Question] = []
    for line in [line for line in lines[:body] if not line.key] + lines[body:]:
        if line.key == "ask":
            questions.append(Question(len(moves), line, []))
        elif line.key and questions and questions[-1].after == len(moves):
            questions[-1].lines.append(line)
        elif line.key:
            raise line.error(N_("{key} belongs before the moves, or right under an “ask:” line."))
        else:
            played, _mark, comment = line.text.partition("#")
            for move in _moves_on(played):
                state = _play(state, move, line)
                moves.append(state.move or move)
            if comment:
                comments[len(moves)] = f"{comments.get(len(moves), '')} {comment.strip()}".strip()
    return replace(record, moves=tuple(moves), comments=comments, questions=tuple(questions))


def _starts_the_play(line: Line) -> bool:
    return line.key == "ask" or not (line.key or line.text.startswith("#"))


def _moves_on(text: str) -> list[str]:
    """A line holds one move in words, or cards that are played one after another."""
    in_words = any(word.isalpha() and len(word) > 2 for word in words(text))
    return [text.strip()] if in_words else words(text)


def _play(state: State, move: str, line: Line) -> State:
    try:
        return state.play(move)
    except IllegalMove as refusal:
        problem = N_("{text} cannot be played. {reason} (rule: {rule})")
        raise replace(line, text=move).error(problem, reason=refusal, rule=refusal.rule) from None
