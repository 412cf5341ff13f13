"""The topics are the rules and tips that have puzzles, by ids like `game/points`."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardlab.coach.puzzles.protocol import puzzles_of
from cardlab.coach.puzzles.recipe import Topic
from cardlab.game import GAMES


class Topics(Mapping[str, Topic[Any]]):
    """A game's recipes are imported when one of them is first wanted."""

    def __getitem__(self, rule: str) -> Topic[Any]:
        game, _slash, name = rule.partition("/")
        if not has_puzzles(game):
            raise KeyError(rule)
        return puzzles_of(game).TOPICS[name]

    def __iter__(self) -> Iterator[str]:
        games = filter(has_puzzles, GAMES)
        return (f"{game}/{name}" for game in games for name in puzzles_of(game).TOPICS)

    def __len__(self) -> int:
        return sum(1 for _rule in self)


def has_puzzles(game: str) -> bool:
    return game in GAMES and GAMES[game].puzzles is not None


def is_tip(topic: str) -> bool:
    return topic.partition("/")[2].startswith("tip-")


def rule_under(rule: str) -> str:
    """Return the rule that stands in for a tip with no puzzles. Any other topic stays as it is."""
    game, _slash, name = rule.partition("/")
    under = puzzles_of(game).RULE_UNDER_TIP.get(name) if has_puzzles(game) else None
    return f"{game}/{under}" if under else rule
