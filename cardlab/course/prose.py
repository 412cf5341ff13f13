"""Markdown is read block by block. A block is what a translator is given."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token
from markupsafe import Markup

from cardlab.storage.text import check_size

_MARKDOWN = MarkdownIt("js-default")  # this preset leaves raw HTML as text
_BLOCKS = MarkdownIt("js-default").disable("inline")
_TABLES = "cards", "compare", "guided", "play", "replay"  # fences that are never mere code
_LABEL = re.compile(r"\[((?:[^\[\]\\]|\\.){1,999})\]")


@dataclass(frozen=True)
class Block:
    lines: list[str]  # of a fenced block, those between the fences
    number: int  # of the first of them in the file
    fence: str | None = None  # a fenced block's language

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def read_blocks(lines: list[str], first_line: int = 1) -> list[Block]:
    """Return blocks that can each be shown alone. An exercise cuts a list or a quote in two."""
    found: dict[str, Any] = {}
    blocks: list[Block] = []
    start = end = 0  # of the prose that is not in a block yet
    for token in _BLOCKS.parse("\n".join(lines), found):
        stands_alone = token.type == "fence" and (token.level == 0 or _is_a_table(token))
        if token.map and (token.level == 0 or stands_alone):
            blocks += _prose(lines[start : min(end, token.map[0])], first_line + start)
            start, end = token.map if token.level == 0 else (start, end)
            if stands_alone:
                inside, language = token.content.split("\n"), token.info.strip().lower()
                blocks.append(Block(inside, first_line + token.map[0] + 1, language))
                start = token.map[1]
    blocks += _prose(lines[start:end], first_line + start)
    return [*_with_targets(blocks, found.get("references", {}))]


@lru_cache(maxsize=64)
def to_html(markdown: str) -> Markup:
    """Return HTML that is safe to show, as raw HTML in the Markdown stays text."""
    return Markup(_MARKDOWN.render(markdown))


def with_text_edited(markdown: str, edit: Callable[[str], str]) -> str:
    """Apply `edit` to each paragraph, heading and cell, which is as far as a mark can reach."""
    lines = markdown.split("\n")
    for token in _BLOCKS.parse(markdown):
        if token.map and token.type in ("paragraph_open", "heading_open", "tr_open"):
            start, end = token.map
            source = "\n".join(lines[start:end])
            pieces = re.split(r"(?<!\\)\|", source) if token.type == "tr_open" else [source]
            lines[start:end] = "|".join(map(edit, pieces)).split("\n")
    return "\n".join(lines)


def _is_a_table(fence: Token) -> bool:
    """A block with a question counts however it is marked, or its answer would be on show."""
    asks = re.search(r"(?im)^[ \t]*ask:", fence.content)
    return bool(asks) or fence.info.strip().lower() in _TABLES


def _prose(lines: list[str], number: int) -> list[Block]:
    """What follows an exercise in a list loses its indent, which would now make it code."""
    filled = [index for index, line in enumerate(lines) if line.strip(" \t>")]
    if not filled:
        return []
    kept, indent = [], len(lines[filled[0]].expandtabs(4))
    for line in lines[filled[0] : filled[-1] + 1]:
        text = line.lstrip(" \t")
        own = len(line[: len(line) - len(text)].expandtabs(4))
        indent = min(indent, own) if text else indent
        kept.append((" " * (own - indent) + text).rstrip())
    return [Block(kept, number + filled[0])]


def _with_targets(blocks: list[Block], targets: Mapping[str, Any]) -> Iterator[Block]:
    """A link like `[the rules][1]` may have its target anywhere, so its block gets a copy."""
    added = 0
    for block in blocks:
        labels = _LABEL.findall(block.text) if targets and block.fence is None else []
        used = {key: label for label in labels if (key := normalizeReference(label)) in targets}
        lines = [_definition(label, targets[key]) for key, label in used.items()]
        check_size(added := added + sum(map(len, lines)), megabytes=1)
        yield replace(block, lines=[*block.lines, "", *lines]) if lines else block


def _definition(label: str, target: Mapping[str, str]) -> str:
    title = re.sub(r'["\\$&\n]', lambda sign: f"&#{ord(sign[0])};", target["title"])
    address = re.sub("[()]", r"\\\g<0>", target["href"]) or "<>"
    return f"[{' '.join(label.split())}]: {address}" + (f' "{title}"' if title else "")
