"""The trees of exported pages, walked here as the player walks them."""

import base64
import gzip
import json
import re
import zipfile
from pathlib import Path

import pytest

from cardlab.cards import cards_named_in
from cardlab.cli import main
from cardlab.course.prose import to_html
from cardlab.course.rulebook import rulebook
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.pages.export import lesson_page, tree
from cardlab.pages.export.course_pages import exportable

COURSE = read_course()
SAMPLES = Path(__file__).parents[1] / "samples"


def data_in(path):
    packed = re.search(r'{"packed":"(.*?)"', path.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def trees_in(path):
    return data_in(path)["trees"]


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    assert main(["export", "course", "-o", str(folder), "--dir", str(folder)]) == 0
    return folder


def ways_from(place):
    """Each way out of a place that is a move or an answer, with the names of what was clicked."""
    names = [spot["name"] for spot in place["spots"]]
    yield from zip(([name] for name in names), place.get("plays", []), strict=False)
    yield from (([each["label"]], each["way"]) for each in place["actions"] if "way" in each)
    for chosen, offer in place.get("offers", {}).items():
        deeper = [each["offer"] for each in offer["actions"] if "offer" in each]
        for action in (each for one in (offer, *deeper) for each in one["actions"]):
            if "way" in action:
                yield (
                    [*(names[int(each)] for each in chosen.split()), action["label"]],
                    action["way"],
                )


def is_solved(way):
    return any(change.get("solved") for change in way.get("keeps", []))


def can_be_solved(stored, way, seen=()):
    if is_solved(way) or any(each.get("wrong") for each in way.get("keeps", [])):
        return is_solved(way)
    if way.get("to") in (None, *seen):
        return False
    place = stored["places"][way["to"]]
    if picking := place.get("picking"):
        return is_solved(stored["ways"][picking["all"]])
    ways = (stored["ways"][number] for _names, number in ways_from(place))
    return any(can_be_solved(stored, each, (*seen, way["to"])) for each in ways)


def test_the_whole_course_is_pages_of_under_a_megabyte_that_link_only_to_each_other(pages):
    assert {*COURSE.lesson_ids, *COURSE.game_ids, "start"} <= {
        path.stem for path in pages.iterdir()
    }
    scripts, keeper = set(), pages / "progress-keeper.html"
    assert keeper.is_file()
    for path in {*pages.iterdir()} - {keeper}:
        assert path.stat().st_size < 1_000_000
        text = path.read_text("utf-8")
        links = re.findall(r'<a [^>]*href="([^#"]+)"', text)
        assert links and all((pages / link).is_file() for link in links)
        assert "Python" not in text
        scripts.add(text.rpartition("<script>")[2].partition("</script>")[0])
    assert len(scripts) == 2, "one for lessons and one for games"
    for player in scripts:
        assert len(player) < 40_000 and not re.search("(?i)trick|spade|capture|sweep", player)


def test_every_exercise_is_there_and_its_first_moves_are_judged_as_by_the_engine(pages):
    for lesson in (page for page in exportable(COURSE) if page.exercises and page.id != "start"):
        trees = trees_in(pages / f"{lesson.id}.html")
        for exercise in lesson.exercises:
            stored = trees[exercise.id]
            start = stored["ways"][stored["start"]]
            assert can_be_solved(stored, start), exercise
            ways = [stored["ways"][way] for _names, way in ways_from(stored["places"][0])]
            right = {index for index, way in enumerate(ways) if can_be_solved(stored, way, [0])}
            if exercise.kind == "play":
                steps = map(exercise.start.play, exercise.start.legal_moves())
                good = [step for step in steps if not exercise.slip(step)]
                has_twins = len({*exercise.start.hands[exercise.seat]}) < len(
                    exercise.start.hands[exercise.seat]
                )
                assert len(right) >= len(good) if has_twins else len(right) == len(good), exercise
            elif exercise.kind != "pick":
                assert right == {exercise.choices.index(exercise.answer)}, exercise
            else:
                spots, checks = stored["places"][0]["spots"], stored["places"][0]["picking"]
                wanted = {spots[each[0][0]]["name"] for each in checks["checks"] if each[1]}
                wanted = {name.partition(",")[0] for name in wanted}
                assert wanted == {card.name for card in cards_named_in(" ".join(exercise.solution))}


def test_a_guided_round_says_that_it_is_too_large(pages):
    assert "A whole round is too large" in (pages / "hearts-guided.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("module", "limit", "value"), [(tree, "MOST_CLICKS", 60), (lesson_page, "MOST_BYTES", 64_000)]
)
def test_an_exercise_that_is_too_large_says_so_and_the_others_play(
    tmp_path, monkeypatch, capsys, module, limit, value
):
    monkeypatch.setattr(module, limit, value)
    page = tmp_path / "a.html"
    assert main(["export", "casino-combining", "-o", str(page)]) == 0
    left_out = len(COURSE.page("casino-combining").exercises) - len(trees_in(page))
    assert 0 < left_out < 6 and page.read_text("utf-8").count("too large for a page") == left_out
    assert f"{left_out} exercise" in capsys.readouterr().out


def test_a_teachers_own_lesson_is_exported_beside_its_file_with_its_text_as_text(tmp_path):
    text = (SAMPLES / "lesson-2.md").read_text("utf-8")
    text = re.sub("(?m)^(title|ask):", r"\1: </script><img src=x>", text) + "\n<script>x</script>"
    (tmp_path / "mine.md").write_text(text, "utf-8")
    assert main(["export", str(tmp_path / "mine.md")]) == 0
    page = (tmp_path / "mine.html").read_text("utf-8")
    assert re.findall("<script|</script|<img", page) == ["<script", "</script"] * 2
    assert all("/" in each for each in trees_in(tmp_path / "mine.html")), "its own ids"


def test_the_course_as_one_archive_in_indonesian(tmp_path, monkeypatch):
    few = property(lambda course: [course.first_page, course.page("basics-cards")])
    monkeypatch.setattr(type(COURSE), "pages", few)
    assert main(["export", "course", "--lang", "id", "-o", str(tmp_path / "a.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.namelist() == [
            "start.id.html",
            "basics-cards.id.html",
            "progress-keeper.id.html",
        ]
        assert "Peta kursus" in archive.read("basics-cards.id.html").decode()


@pytest.mark.parametrize("what", ["plan-hearts", "hearts/cancellation"])
@pytest.mark.parametrize("command", ["export", "worksheet"])
def test_homework_carries_the_text_of_its_rule(tmp_path, command, what):
    page = tmp_path / "a.html"
    assert main([command, what, "-o", str(page)]) == 0
    text = page.read_text("utf-8").partition("<dialog")[0]
    assert to_html(rulebook("hearts")["cancellation"].paragraphs[0]) in text


def test_a_rulebook_is_a_page_with_every_rule(pages):
    for game in GAMES.shipped:
        text = (pages / f"rules-{game}.html").read_text("utf-8")
        paragraphs = (each for rule in rulebook(game).values() for each in rule.paragraphs)
        assert all(to_html(each) in text for each in paragraphs)
        assert f'href="rules-{game}.html"' in (pages / "start.html").read_text("utf-8")
