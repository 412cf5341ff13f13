"""Markdown, block by block: a block is what a translator is given."""

from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("js-default")  # this preset leaves raw HTML as text


@dataclass(frozen=True)
class Block:
    lines: list[str]  # of a fenced block, those between the fences
    number: int  # of the first of them in the file
    fence: str | None = None  # a fenced block's language

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def read_blocks(lines: list[str], first_line: int = 1) -> list[Block]:
    blocks = []
    for token in _MARKDOWN.parse("\n".join(lines)):
        if token.level == 0 and token.map:
            start, end = token.map
            if token.type == "fence":
                inside = token.content.split("\n")
                blocks.append(Block(inside, first_line + start + 1, token.info.strip().lower()))
            else:
                source = [line.rstrip() for line in lines[start:end]]
                blocks.append(Block(source, first_line + start))
    return blocks


@lru_cache(maxsize=64)
def to_html(markdown: str) -> str:
    html: str = _MARKDOWN.render(markdown)
    return html
