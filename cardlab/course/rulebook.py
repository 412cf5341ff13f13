"""A game's rulebook is the one source of the answer to "why?". Its tips have the same form."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from cardlab.course.prose import read_blocks
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.storage.text import split_lines

_HEADING = re.compile(r"## (.+) \(`([a-z-]+)`\)")


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: list[str]

    @property
    def markdown(self) -> str:
        return self.under("####")

    @property
    def usual_case(self) -> "Section":
        """Return the section without the paragraphs that are marked as rulings or variants."""
        marked = re.compile(r"\*\*[^*]+:\*\*").match
        return Section(self.title, [each for each in self.paragraphs if not marked(each)])

    def under(self, heading_mark: str) -> str:
        return "\n\n".join([f"{heading_mark} {_(self.title)}", *map(_, self.paragraphs)])


def rulebook(game: str) -> dict[str, Section]:
    """Return the sections of a game's rulebook, by the ids of their rules."""
    return _read(GAMES[game].teaching().rulebook_file)[1]


def whole_rulebook(game: str) -> str:
    """Return a game's rulebook as Markdown, from its introduction on."""
    sections = (each.under("##") for each in rulebook(game).values())
    return "\n\n".join([*map(_, introduction(game)), *sections])


def introduction(game: str) -> list[str]:
    """Return the paragraphs between a rulebook's title and its first rule."""
    opening, _rules = _read(GAMES[game].teaching().rulebook_file)
    return [each for each in opening.paragraphs if not each.startswith("# ")]


def tips(game: str) -> dict[str, Section]:
    path = GAMES[game].teaching().tips_file
    return _read(path)[1] if path else {}


def topics(game: str) -> dict[str, Section]:
    """Return all that a lesson can teach of a game: its rules and its tips."""
    return rulebook(game) | tips(game)


def all_topics() -> dict[str, Section]:
    """Return the topics of every game, by ids of the form `GAME/RULE`."""
    return {f"{game}/{name}": each for game in GAMES for name, each in topics(game).items()}


def topic_named(topic: str) -> Section:
    """Return the rule or the tip with an id of the form `GAME/RULE`."""
    game, _slash, name = topic.partition("/")
    return topics(game)[name]


def topic_title(topic: str) -> str:
    return _(topic_named(topic).title)


def read_topics(text: str) -> tuple[str, ...]:
    """Read ids of the form `GAME/RULE`."""
    named = tuple(text.lower().replace(",", " ").split())
    for rule in named:
        game, _slash, name = rule.partition("/")
        if game not in GAMES or name not in topics(game):
            games = [game] if game in GAMES and topics(game) else GAMES
            known = {topic: f"{each}/{topic}" for each in games for topic in topics(each)}
            like = known[get_close_matches((name or game)[:40], known, n=1, cutoff=0)[0]]
            problem = N_("{rule} is not a rule like {like}. You may also leave this line out.")
            raise ValueError(say(problem, rule=rule, like=like))
    return named


@cache
def _read(path: Path) -> tuple[Section, dict[str, Section]]:
    sections: dict[str, Section] = {}
    opening = section = Section("", [])  # the introduction belongs to no rule
    for block in read_blocks(split_lines(path.read_text("utf-8"))):
        if heading := _HEADING.fullmatch(block.text):
            section = sections[heading[2]] = Section(heading[1], [])
        else:
            section.paragraphs.append(block.text)
    return opening, sections
