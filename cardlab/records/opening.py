"""A round's header, read into a record that has no moves yet, and written from one."""

import re
from types import ModuleType

from cardlab.cards import Card, quoted
from cardlab.game import GAMES, IllegalMove, Move, Names, Rules, State
from cardlab.language import N_, _, say
from cardlab.records import casino_start, hearts_start
from cardlab.records.header import Header, read_count
from cardlab.records.names import check_names, split_names, write_name, write_seat
from cardlab.records.options import read_rules, write_rules
from cardlab.records.record import Record
from cardlab.records.sections import Section
from cardlab.records.text import Line, TextError, check_format, tidy

FORMAT = 2
STARTS: dict[str, ModuleType] = {"hearts": hearts_start, "casino": casino_start}


def read_opening(header: Header, section: Section, before: Record | None) -> Record:
    """With no `Game:` line, a round has the game, the rules and the players of the one before."""
    check_format(next(iter(header.lines("format")), None), FORMAT)
    if "game" in header:
        before, usual = None, GAMES[header.take("game", _read_game, "hearts")].Rules()
        header.stop_if_wrong()
    elif before:
        usual = before.start.rules
    else:
        problem = _("A record needs a line “Game: hearts” or “Game: casino”.")
        raise TextError(problem, section.first_line)
    rules = read_rules(header, usual)
    _read_players(header, rules, before)
    number = header.take("round", _read_round, before.round + 1 if before else 1)
    seat = header.seat("seat")
    record_id, title, summary = (header.take(key, str, "") for key in ("id", "title", "summary"))
    hidden, played = header.yes("hidden"), header.lines("played")
    with header.opening.blamed():
        start: State = STARTS[rules.game].read(header, rules, number, section)
    for line in played:
        start = play(start, line)
    return Record(
        start,
        (),
        id=record_id,
        title=title,
        summary=summary,
        round=number,
        names=header.names,
        seat=seat or 0,
        hidden=hidden,
    )


def write_opening(record: Record, before: Record | None, after: Record | None) -> list[Line]:
    first, *later = record.start.since()
    game, names = STARTS[first.game], [*map(tidy, record.names)]
    if names:
        check_names(names, len(first.hands))
    origin, moves = game.rewound(first)
    moves += [state.move for state in later]
    table = [
        Line("Game", first.game),
        *write_rules(first.rules),
        Line("Names", ", ".join(map(write_name, names))),
    ]
    goes_on = before is not None and follows(record, before)
    is_numbered = record.round > 1 or (after is not None and follows(after, record))
    lines = [
        Line("Id", tidy(record.id)),
        Line("Title", tidy(record.title)),
        Line("Summary", tidy(record.summary)),
        *table * (not goes_on),
        Line("Round", str(record.round) * is_numbered),
        Line("Seat", write_seat(record.seat, names) * bool(record.seat)),
        Line("Hidden", "yes" * record.hidden),
        *game.write(origin, names, record.round),
        *(Line("Played", written(move)) for move in moves),
    ]
    return [line for line in lines if line.text or line.key.startswith("hand")]


def follows(record: Record, before: Record) -> bool:
    """Whether two rounds belong to one match."""

    def table(each: Record) -> object:
        return each.start.rules, len(each.start.hands), tuple(each.names)

    return record.round == before.round + 1 and table(record) == table(before)


def play(state: State, move: Line) -> State:
    try:
        return state.play(move.text)
    except IllegalMove as refusal:
        problem = N_("{text} cannot be played. {reason} (rule: {rule})")
        raise move.error(problem, reason=refusal, rule=refusal.rule) from None


def written(move: Move | None) -> str:
    """A move's text, with the cards as people write them."""
    return re.sub(r"\b[2-9TJQKA][CDHS]\b", lambda card: Card.parse(card[0]).label, str(move))


def _read_game(text: str) -> str:
    game = text.lower().removeprefix("cancellation ")
    if game not in GAMES:
        problem = N_("There is no game {text}. Write hearts or casino.")
        raise ValueError(say(problem, text=quoted(text)))
    return game


def _read_round(text: str) -> int:
    if not read_count(text):
        raise ValueError(_("Rounds count from 1."))
    return int(text)


def _read_players(header: Header, rules: Rules, before: Record | None) -> None:
    hands = 0
    while f"hand {hands + 1}" in header:
        hands += 1
    stated = header.take("players", read_count, hands)
    if hands and stated != hands:
        problem = N_("There are {hands} hands, but {stated} players.")
        raise header.opening.error(problem, hands=hands, stated=stated)

    def read_names(text: str) -> Names:
        names = split_names(text)
        return check_names(names, stated or len(names))

    known = len(header.errors)
    header.names = header.take("names", read_names, before.names if before else ())
    header.players = stated or len(header.names) or (len(before.start.hands) if before else 0)
    if len(header.errors) > known:  # each line that names a player would fail in its turn
        header.stop_if_wrong()
    with header.opening.blamed():
        if not header.players:
            raise ValueError(_("Give the hands, or for plays alone, “Names:” or “Players: 6”."))
        if header.names:
            check_names(header.names, header.players)
        rules._check_players(header.players)
