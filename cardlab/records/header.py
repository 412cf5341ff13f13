"""The lines before the moves: the game, its rules, the players and the position."""

import re
from collections.abc import Callable
from typing import Any

from cardlab import hearts
from cardlab.cards import Cards, quoted, read_cards
from cardlab.game import GAMES, Names, State
from cardlab.language import N_, _, say
from cardlab.records.record import Record
from cardlab.records.text import Line, TextError, by_key, check_format

_YES_NO = {"yes": True, "no": False, "true": True, "false": False}


def read_header(lines: list[Line], first_line: int) -> Record:
    """A record with no moves yet."""
    builds = [line for line in lines if line.key == "build"]
    header = by_key([line for line in lines if line.key != "build"])
    check_format(header.pop("format", None))
    if "game" not in header:
        raise TextError(_("A record needs a line “Game: hearts” or “Game: casino”."), first_line)
    game = header.pop("game")
    if game.text.lower() not in GAMES:
        raise game.error(N_("There is no game {text}. Write hearts or casino."))

    def take(key: str, read: Callable[[str], Any], default: Any) -> Any:
        if key not in header:
            return default
        with header[key].blamed():
            return read(header.pop(key).text)

    hands: list[Cards] = []
    while (key := f"hand {len(hands) + 1}") in header:
        hands.append(take(key, read_cards, ()))
    names = take("names", lambda text: _read_names(text, len(hands)), ())
    turn = take("turn", lambda text: read_seat(text, names, len(hands)), 0)
    module = GAMES[game.text.lower()]
    preset = take(
        "rules", lambda text: module.Rules.named(text.lower()) and text.lower(), "standard"
    )
    position: dict[str, Any] = {
        "rules": take("options", lambda text: module.Rules.named(preset, **_options(text)), preset),
        "taken": [take(f"taken {seat + 1}", read_cards, ()) for seat in range(len(hands))],
    }
    if module is hearts:
        position["leader"] = turn
        position["kitty"] = take("kitty", read_cards, ())
        position["first_trick"] = take("first trick", _read_yes, False)
        position["hearts_broken"] = take("hearts broken", _read_yes, False)
    else:
        position["turn"] = turn
        position["table"] = take("table", read_cards, ())
        position["stock"] = take("stock", read_cards, ())
        position["builds"] = [_read_build(line, names, len(hands)) for line in builds]
        builds = []
    record_id, hidden = take("id", str, ""), take("hidden", _read_yes, False)
    for line in [*header.values(), *builds]:
        problem = N_("{key} has no meaning in this game, or a hand before it is missing.")
        raise line.error(problem)
    with game.blamed():
        start: State = module.position(hands, **position)
    return Record(start, (), id=record_id, names=names, hidden=hidden)


def read_seat(text: str, names: Names, players: int) -> int:
    """A player's name, or a number from 1."""
    for seat in range(players):
        if text.casefold() in (
            str(seat + 1),
            *(name.casefold() for name in names[seat : seat + 1]),
        ):
            return seat
    problem = N_("{text} is not a player. Write a name, or a number from 1 to {players}.")
    raise ValueError(say(problem, text=quoted(text), players=players))


def _read_names(text: str, players: int) -> Names:
    names = tuple(name.strip() for name in text.split(","))
    if len({name.casefold() for name in names if name}) != players or len(names) != players:
        problem = N_("There are {players} hands, so give as many different names, with commas.")
        raise ValueError(say(problem, players=players))
    return names


def _read_yes(text: str) -> bool:
    if text.lower() not in _YES_NO:
        raise ValueError(say(N_("Write yes or no, not {text}."), text=quoted(text)))
    return _YES_NO[text.lower()]


def _options(text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in text.lower().split(","):
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals:
            raise ValueError(_("Write options like “building = no, sweep = 2”."))
        options[name] = (
            int(value) if value.isdecimal() else {**_YES_NO, "none": None}.get(value, value)
        )
    return options


def _read_build(line: Line, names: Names, players: int) -> dict[str, object]:
    parts = re.fullmatch(r"(\d\d?) with (.+?) by (.+)", line.text, re.IGNORECASE)
    if not parts:
        raise line.error(N_("Write a build like “Build: 8 with 5♦ 3♠ by 2”."))
    with line.blamed():
        owner = read_seat(parts[3], names, players)
        return {"value": int(parts[1]), "cards": read_cards(parts[2]), "owner": owner}
