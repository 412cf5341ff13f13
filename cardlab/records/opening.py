"""A round's header is read into a record that has no moves yet, and written from one."""

import re
from typing import NamedTuple

from cardlab.cards import Card, is_card, quoted, words
from cardlab.game import GAMES, IllegalMove, Move, Names, Rules, State, game_of
from cardlab.language import N_, _, say
from cardlab.records.header import Header
from cardlab.records.lines import Line, check_format
from cardlab.records.names import (
    check_names,
    shown_names,
    split_names,
    unquoted,
    write_name,
    write_seat,
)
from cardlab.records.numbers import read_count
from cardlab.records.options import read_rules, write_rules
from cardlab.records.record import DETAILS, Record
from cardlab.records.totals import read_totals
from cardlab.records.vocabulary import whole_vocabulary
from cardlab.storage.errors import TextError
from cardlab.storage.typed import tidy

FORMAT = 3
_MOST_HANDS = 100  # that are looked for; any other line of the kind is refused as it stands


class Table(NamedTuple):
    """This is what a round hands on to the next one of its match."""

    rules: Rules
    names: Names = ()
    players: int = 0
    round: int = 0


def read_table(header: Header, before: Table | None) -> Table:
    """With no `Game:` line, a round has the game, the rules and the players of the one before."""
    check_format(next(iter(header.lines("format")), None), FORMAT)
    known = len(header.errors)
    if "game" in header:
        before = header.take("game", _read_game, None)
    if not before:
        problem = N_("A record needs a line {lines}.")
        with header.as_a_whole():
            if header.section.first_play and not header.section.header:
                problem = N_(
                    "A record starts with a line “Game:”. Only comments, after a #, go before it."
                )
            raise ValueError(say(problem, lines=_one_of([f"“Game: {name}”" for name in GAMES])))
    rules = read_rules(header, before.rules)
    number = header.take("round", _read_round, before.round + 1)
    _read_players(header, before, rules)
    if len(header.errors) > known:  # the other lines would fail in their turn
        header.stop_if_wrong()
    with header.as_a_whole():
        if not header.players:
            raise ValueError(_("Give the hands, or for plays alone, “Names:” or “Players: 6”."))
    with header.as_a_whole("players", "names", "rules"):
        if header.names:
            check_names(header.names, header.players)
        rules.check_players(header.players)
    return Table(rules, header.names, header.players, number)


def read_opening(header: Header, table: Table) -> Record:
    seat, record_id = header.seat("seat"), header.take("id", unquoted, "")
    title, summary = header.take("title", str, ""), header.take("summary", str, "")
    date, event, place, annotator = (header.take(key, str, "") for key in DETAILS)
    hidden, played = header.yes("hidden"), header.lines("played")
    totals = read_totals(header, table.rules.sides(table.players))
    header.packs = table.rules.pack_count
    with header.as_a_whole():
        start: State = game_of(table.rules).notation().read(header, table.rules, table.round)
    for line in played:
        start = play(start, line, table.names)
    return Record(
        start.changed(totals=totals),
        (),
        id=record_id,
        title=title,
        summary=summary,
        date=date,
        event=event,
        place=place,
        annotator=annotator,
        round=table.round,
        names=header.names,
        seat=_usual_seat(start) if seat is None else seat,
        hidden=hidden,
    )


def write_opening(
    record: Record, before: Record | None, after: Record | None, totals: Line
) -> list[Line]:
    first, *later = record.start.since()
    notation, names = game_of(first).notation(), [*map(tidy, record.names)]
    if names:
        check_names(names, len(first.hands))
    origin, moves = notation.rewound(first)
    moves += [state.move for state in later if state.move]
    table = [
        Line("Game", first.game),
        *write_rules(first.rules),
        Line("Names", ", ".join(map(write_name, names))),
    ]
    goes_on = before is not None and follows(record, before)
    is_numbered = record.round > 1 or (after is not None and follows(after, record))
    lines = [
        Line("Id", write_name(record.id)),
        Line("Title", tidy(record.title)),
        Line("Summary", tidy(record.summary)),
        *(Line(key.capitalize(), tidy(getattr(record, key))) for key in DETAILS),
        *([] if goes_on else table),
        Line("Round", str(record.round) if is_numbered else ""),
        totals,
        Line("Seat", write_seat(record.seat, names) if record.seat != _usual_seat(origin) else ""),
        Line("Hidden", "yes" if record.hidden else ""),
        *notation.write(origin, names, record.round),
        *(Line("Played", written(move)) for move in moves),
    ]
    return [line for line in lines if line.text or line.key.startswith("hand")]


def _usual_seat(start: State) -> int:
    """Return the first seat whose whole hand is given, since a record is remembered from there."""
    return next((seat for seat, hand in enumerate(start.since()[0].hands) if all(hand)), 0)


def follows(record: Record, before: Record) -> bool:
    """Return whether two rounds belong to one match."""

    def table(each: Record) -> object:
        return each.start.rules, len(each.start.hands), tuple(each.names)

    return record.round == before.round + 1 and table(record) == table(before)


def play(state: State, move: Line, names: Names) -> State:
    try:
        return state.play(move.text)
    except IllegalMove as refusal:
        raise refused(state, move, names, refusal) from None


def refused(state: State, move: Line, names: Names, refusal: IllegalMove) -> TextError:
    check_spelling(move, state.game)
    problem = N_("{text} cannot be played. {reason} (rule: {rule})")
    name, reason = None, refusal.reason
    if state.turn is not None and state.is_turn_known:
        problem = N_("{text} cannot be played by {name}. {reason} (rule: {rule})")
        names = shown_names(names, len(state.hands))
        name, holders = names[state.turn], _holders(state, move.text)
        if holders and state.turn not in holders:
            hint = N_("{reason} It is with {names}. Is a move missing, or out of order?")
            reason = say(hint, reason=reason, names=[names[seat] for seat in holders])
    return move.error(problem, name=name, reason=reason, rule=refusal.rule)


def _holders(state: State, move: str) -> list[int]:
    """Return the seats that hold the card that a move plays. A pass plays no single card."""
    first, *others = words(move)
    played = first if is_card(first) else others[0] if len(others) == 1 else ""
    card = Card.parse(played) if is_card(played) else None
    return [seat for seat, hand in enumerate(state.hands) if card in hand]


def check_spelling(move: Line, game: str) -> None:
    try:
        GAMES[game].notation().read_move(move.text)
    except IllegalMove as refusal:
        parts, problem = words(move.text.lower()), "{reason}"
        vocabulary = whole_vocabulary()
        if parts[:1] == ["if"]:
            problem = N_("Write a colon between the answer and its reason: “if QS: It costs 13.”")
        elif parts[1:] and not vocabulary.is_like_a_move(parts[-1]):
            problem = N_("{reason} A comment starts with #.")
        elif sum(word in vocabulary.verbs for word in parts) > 1:
            problem = N_("{text} is more than one move. Give each its own line.")
        raise move.error(problem, reason=refusal) from None


def written(move: Move | None) -> str:
    """Return a move's text, with the cards as people write them."""
    return re.sub(r"\b[2-9TJQKA][CDHS]\b", lambda card: Card.parse(card[0]).label, str(move))


def _read_game(text: str) -> Table:
    for name, game in GAMES.items():
        if text.lower() in (name, *game.notation().vocabulary.spellings):
            return Table(game.Rules())
    problem = N_("There is no game {text}. Write {games}.")
    raise ValueError(say(problem, text=quoted(text), games=_one_of([*GAMES])))


def _one_of(choices: list[str]) -> str:
    *first, last = choices
    return say(N_("{first} or {last}"), first=", ".join(first), last=last) if first else last


def _read_round(text: str) -> int:
    if not read_count(text):
        raise ValueError(_("Rounds count from 1."))
    return int(text)


def _read_players(header: Header, before: Table, rules: Rules) -> None:
    """Once the players are stated, a hand that is left out is unknown."""
    given = [seat for seat in range(1, _MOST_HANDS) if f"hand {seat}" in header]
    hands = max(given, default=0)
    is_carried_on = before.names or (before.players and hands not in rules.player_counts)
    is_stated = (
        "players" in header or "names" in header or (is_carried_on and hands <= before.players)
    )
    if not is_stated:
        header.check_hands()

    def read_stated(text: str) -> int:
        if not text.isdecimal():
            raise ValueError(_("Write how many play, like “Players: 6”, or list them as “Names:”."))
        if hands > (stated := read_count(text)):
            header.check_hands()
            problem = N_("There are {hands} hands, but {stated} players.")
            raise ValueError(say(problem, hands=hands, stated=stated))
        return stated

    def read_names(text: str) -> Names:
        if hands > len(names := split_names(text)):
            header.check_hands()
        return check_names(names, stated or max(hands, len(names)))

    stated = header.take("players", read_stated, 0 if is_stated else hands)
    header.names = header.take("names", read_names, before.names)
    header.players = stated or len(header.names) or before.players
