"""The rulebooks in seeds/: the one source of the answer to "why?"."""

import re
from dataclasses import dataclass
from functools import cache

from cardlab.course.prose import read_blocks
from cardlab.language import DATA, _
from cardlab.records.text import read_text, split_lines

_HEADING = re.compile(r"## (.+) \(`([a-z-]+)`\)")


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: list[str]

    @property
    def markdown(self) -> str:
        return "\n\n".join([f"#### {_(self.title)}", *map(_, self.paragraphs)])


@cache
def rulebook(game: str) -> dict[str, Section]:
    """A game's sections, by rule id."""
    sections: dict[str, Section] = {}
    section = Section("", [])  # the introduction belongs to no rule
    for block in read_blocks(split_lines(read_text(DATA / "seeds" / f"{game}.md"))):
        if heading := _HEADING.fullmatch(block.text):
            section = sections[heading[2]] = Section(heading[1], [])
        else:
            section.paragraphs.append(block.text)
    return sections
