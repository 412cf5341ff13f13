"""The rules that have puzzles, by ids like `hearts/points`, in the order of the course."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from cardlab.coach.puzzles.recipe import Topic
from cardlab.game import GAMES


class Topics(Mapping[str, Topic]):
    """A game's recipes are imported when one of them is first wanted."""

    def __getitem__(self, rule: str) -> Topic:
        game, _slash, name = rule.partition("/")
        if game not in GAMES:
            raise KeyError(rule)
        return _topics_of(game)[name]

    def __iter__(self) -> Iterator[str]:
        return (f"{game}/{name}" for game in GAMES for name in _topics_of(game))

    def __len__(self) -> int:
        return sum(len(_topics_of(game)) for game in GAMES)


def _topics_of(game: str) -> dict[str, Topic]:
    topics: dict[str, Topic] = import_module(f"cardlab.{game}.puzzles.topics").TOPICS
    return topics
