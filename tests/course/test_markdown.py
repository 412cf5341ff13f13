"""Ordinary Markdown in a lesson: in the notebook, the plain page and the exported page."""

import html
from pathlib import Path

import pytest

from cardlab.cli import main
from cardlab.course.lesson import read_lesson
from cardlab.course.parts import Prose
from cardlab.course.prose import to_html
from cardlab.course.slides import steps_of
from cardlab.course.syllabus import read_course
from cardlab.pages.notebooks.notebook import cells_of
from cardlab.serve.plain.pages import plain_notebook

SAMPLES = Path(__file__).parents[1] / "samples/markdown"
EXERCISE = "```cards" + (SAMPLES / "quoted-title.md").read_text("utf-8").partition("```cards")[2]


@pytest.fixture
def write(tmp_path):
    def write(top="title: A", body="Words."):
        (path := tmp_path / "lesson.md").write_text(f"---\nid: a\n{top}\n---\n{body}\n", "utf-8")
        return path

    return write


@pytest.fixture(params=["plain", "exported"])
def page_of(request, tmp_path):
    def page_of(path):
        if request.param == "plain":
            blocks = plain_notebook(read_lesson(path))["metadata"]["page"]["blocks"]
            return "".join(block.get("html", "") for block in blocks)
        page = tmp_path / "page.html"
        assert main(["export", str(path), "-o", str(page)]) == 0
        return page.read_text("utf-8")

    return page_of


def notebook_text(path):
    cells = cells_of(read_lesson(path), read_course(), None)
    return "\n\n".join(cell.source for cell in cells if cell.kind == "markdown")


def test_quotes_in_the_header_are_no_part_of_its_values():
    lesson = read_lesson(SAMPLES / "quoted-title.md")
    assert (lesson.title, lesson.summary) == ("Casino: sevens", "Take a sum.")


@pytest.mark.parametrize(
    "title",
    [
        *("Test: Casino", "Lesson #3", "no", "1.10", "[Draft] Sevens", "[Draft]", "*Mine*"),
        *('"Sevens" and eights', "'Tis a sweep", "- or not", "{a: b}", "> 21", "&more", "!"),
    ],
)
def test_a_title_that_was_typed_as_it_reads_stays_so(write, title):
    assert read_lesson(write(f"title: {title}")).title == title


@pytest.mark.parametrize(
    "top",
    [
        "title: 'It''s: sevens'  # a comment\nteaches: [casino/sweep, \"casino/points\"]",
        "# A comment\ntitle: >-\n  It's:\n  sevens\nteaches:\n  - casino/sweep\n  - casino/points",
        "title:\n  It's: sevens\nteaches:\n- casino/sweep\n- casino/points\naids: 'no'",
        "  Title: It's: sevens\n  teaches: casino/sweep, casino/points # both",
    ],
)
def test_the_header_is_yaml(write, top):
    lesson = read_lesson(write(top))
    assert (lesson.title, lesson.teaches) == ("It's: sevens", ("casino/sweep", "casino/points"))


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ('title: "Never\n  closed', "line 3: This YAML cannot be read"),
        ("title: A\nteaches: " + "[" * 4000, "line 4: .* is not a rule"),
        ("title: A\nauthor: Ana", "line 4: The top of a lesson has only"),
    ],
    ids=["open quote", "deep", "unknown key"],
)
def test_a_header_that_cannot_be_read_names_its_line(write, top, words):
    with pytest.raises(ValueError, match=words):
        read_lesson(write(top))


def test_a_stray_backtick_does_not_reach_into_the_next_paragraph(page_of):
    path = SAMPLES / "stray-backticks.md"
    assert r"Jum\`at: tulis &lt;zz>nama&lt;/zz>, menang \\$5." in notebook_text(path)
    typed = "<p>Hari Jum`at: tulis <zz>nama</zz>, menang $5.</p>\n<p>Kalah $10 pada hari Jum`at."
    assert typed in html.unescape(page := page_of(path)) and "<zz>" not in page


@pytest.mark.parametrize(
    "body",
    [
        "- a` <zz> $1\n- b` $2",
        "| a` <zz> $1 | b` $2 |\n|-|-|",
        "# a` <zz> $1\nb` $2",
        "``a` <zz> $1 and \\$2",
        "`<b> $1` ``a ` <i>`` <https://example.org> [a](<b c>)",
        "- a\n\n      <b> $1 `",
    ],
)
def test_the_notebooks_markdown_means_what_was_typed(write, body):
    blocks = plain_notebook(read_lesson(write(body=body)))["metadata"]["page"]["blocks"]
    assert blocks[1]["html"] == to_html(body)
    assert "<zz>" not in notebook_text(write(body=body))


def test_a_reference_link_works(page_of):
    path = SAMPLES / "reference-link.md"
    link = '<a href="https://example.org/rules">the rules</a>'
    assert link in page_of(path) and link in to_html(notebook_text(path))


def test_a_link_finds_its_target_beyond_an_exercise_and_on_a_slide(write):
    body = f'[Rules] and `[b]`\n\n# More\n\n{EXERCISE}\n[rules]: <a (b)> "A $1 \\"b\\""'
    lesson = read_lesson(write(body=body))
    link = '<a href="a%20(b)" title="A $1 &quot;b&quot;">Rules</a>'
    assert link in to_html(lesson.parts[0].markdown) and link in to_html(
        steps_of(lesson)[1].markdown
    )


def test_links_that_would_swell_a_lesson_past_its_limit_are_refused(write):
    with pytest.raises(ValueError, match="limit of 1 MB"):
        read_lesson(write(body="[a]\n\n" * 200 + "[a]: " + "x" * 10_000))


@pytest.mark.parametrize("name", ["exercise-in-a-quote.md", "exercise-in-a-list.md"])
def test_an_exercise_in_a_quote_or_a_list_is_an_exercise(page_of, name):
    path = SAMPLES / name
    assert [each.id for each in read_lesson(path).exercises] == ["take-the-seven", "three-clubs"]
    for text in (page_of(path), notebook_text(path)):
        assert "Now a trick of Hearts." in text and "winner: Budi" not in text


def test_the_list_goes_on_after_its_exercise(write):
    inside = "".join(f"      {line}\n" for line in EXERCISE.splitlines())
    body = f"10. One\n    - two\n\n{inside}\n      *Three*\n    - four\n11. Five"
    before, _exercise, after = read_lesson(write(body=body)).parts
    assert (before, after) == (Prose("10. One\n    - two"), Prose("*Three*\n- four\n11. Five"))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [("winner: Budi", "winner: Ana", "line 42: The stated"), ("> ```cards", "> ```", "line 30: ")],
)
def test_a_mistake_in_a_quoted_exercise_has_its_line(tmp_path, capsys, old, new, told):
    text = (SAMPLES / "exercise-in-a-quote.md").read_text("utf-8")
    (path := tmp_path / "lesson.md").write_text(text.replace(old, new), "utf-8")
    assert main(["check", str(path)]) == 1 and told in capsys.readouterr().out
