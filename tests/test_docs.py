"""Every link of the manual leads somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links(page):
    inline = (each for token in tokens(page) for each in token.children or ())
    targets = (each.attrs.get("href") or each.attrs.get("src") for each in inline)
    return [unquote(each) for each in targets if each and not re.match("[a-z]+:", each)]


def anchors(page):
    """As GitHub makes them from the headings."""
    parsed = tokens(page)
    titles = (parsed[at + 1] for at, token in enumerate(parsed) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.content.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    for link in links(page):
        path, _mark, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    text = "# The `Q♠` rule\n[a](#the-q-rule) [b](page.md#gone) [c](gone.md) ![d](gone.png)"
    page.write_text(text, "utf-8")
    assert list(broken_links(page)) == ["page.md#gone", "gone.md", "gone.png"]


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in links(PAGES[0])] == []
    shown = {Path(link).name for page in PAGES for link in links(page)}
    assert {path.name for path in (ROOT / "docs/images").iterdir()} <= shown
