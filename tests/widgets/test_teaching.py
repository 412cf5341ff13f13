import base64
import re

import pytest

from cardlab import widgets
from cardlab.classroom.materials import TO_PRESENT, catalogue
from cardlab.course.exercises.poll import options_of
from cardlab.course.plans import PLANS
from cardlab.course.syllabus import read_course
from tests.classes import entry, hand_in
from tests.games import HOSTILE
from tests.table.player import plain
from tests.uploads import batch
from tests.widgets.clicker import Clicker, descendants

REPORTS = 4  # the place of that tray on the desk


class Walk(Clicker):
    def __init__(self, name, monkeypatch):
        monkeypatch.setenv(TO_PRESENT, name)
        (projector,) = Clicker(widgets.teacher()).with_class("cardlab-walk")
        super().__init__(projector)

    def press(self, name, times=1):
        for _press in range(times):
            self._press(*self.with_class(f"cardlab-walk-{name}"))
        return self

    def skip_to(self, words):
        while self.with_class("cardlab-away") or words not in self.text("prompt"):
            assert "The end" not in self.click("Skip").text("slide")
        return self

    @property
    def bars(self):
        rows = (row.children for row in self.with_class("cardlab-vote"))
        return {
            label.description: ("✓" in bar.value, re.search(r"\d+%", bar.value)[0])
            for label, bar, _field in rows
        }


@pytest.fixture
def walk(monkeypatch, caplog, tmp_path):
    yield lambda name: Walk(name, monkeypatch)
    assert caplog.get_records("call") == []
    assert not (tmp_path / "progress.json").exists(), "a class's answers are nobody's progress"
    assert not (tmp_path / "unfinished").exists(), "and its rounds are nobody's to resume"


@pytest.mark.parametrize(
    "name", [*PLANS, *(row[0] for rows in catalogue().values() for row in rows)]
)
def test_the_clicker_alone_leads_through_everything(walk, name):
    table = walk(name)
    is_long = name in read_course().game_ids[1:]
    for _press in range(400):
        table.click("Skip") if is_long else table.press("next")
        assert "Python" not in table.text("slide")
        if "The end" in table.text("slide"):
            return
    pytest.fail("The walkthrough has no end.")


def test_the_answer_and_its_tick_wait_until_they_are_asked_for(walk):
    table = walk("hearts-voids").skip_to("Who will win").click("Show of hands")
    table.field("Hands for Budi").value, table.field("Hands for Citra").value = 12, 3
    hidden = {"You": (False, "0%"), "Ana": (False, "0%"), "Budi": (False, "100%")}
    assert table.bars == hidden | {"Citra": (False, "25%")} and "Citra" not in table.status
    assert "Not quite" in table.click("Budi").status and not table.bars["Citra"][0]
    assert "The answer: Citra" in table.press("next").status and table.bars["Citra"][0]
    assert table.press("next").press("back").bars == hidden | {"Citra": (False, "25%")}


def test_a_guided_round_on_the_projector_is_not_stored(walk):
    table = walk("casino-guided")
    while not table.with_class("cardlab-card"):
        table.press("next")
    assert len(table.play_a_turn().state.since()) > 1


def test_a_card_that_the_class_suggests_is_picked(walk):
    table = walk("plan-casino").skip_to("Pick every table card").click("Show of hands")
    place = table.text("place")
    assert "Not quite" in table.click("9♠", "Check").status
    assert table.press("back").text("place") == place
    assert "Right!" in table.click("6♥", "6♣", "Check").status


@pytest.mark.parametrize("leave", ["Hide the count", "Skip"])
def test_a_suggestion_that_arrives_after_its_count_has_gone_does_nothing(walk, leave):
    table = walk("casino-stealing").skip_to("Capture Ana's build before").click("Show of hands")
    late = table.with_class("cardlab-option")[0]
    before = table.click(leave).status, table.text("description")
    late.click()
    assert (table.status, table.text("description")) == before


def test_the_clicker_plays_a_stacked_example_through(walk):
    table = walk("plan-casino").skip_to("Four turns")
    place = table.text("place")
    assert "sweep" in table.press("next", 4).status and table.text("place") == place
    assert table.press("next").text("place") != place


def test_a_move_that_the_class_suggests_is_played_out_and_taken_back(walk):
    table = walk("casino-stealing").skip_to("Capture Ana's build before")
    place, start = table.text("place"), table.text("description")
    table.click("Show of hands")
    wrong = next(label for label in table.bars if label.startswith("trails"))
    assert "Not quite" in table.click(wrong).status and table.text("description") != start
    assert (table.press("back").text("place"), table.text("description")) == (place, start)


def test_a_game_stops_at_its_questions_and_returns_from_side_lines_and_trials(walk):
    table = walk("hearts-quiet-round").press("next", 8)
    place, before = table.text("place"), table.text("description")
    table.click("Try a move").play_a_turn()
    assert table.text("description") != before
    assert (table.press("back").text("place"), table.text("description")) == (place, before)
    table.click("Show all notes", "Yes, show them")
    while "Instead: 8♣??" not in table.actions:
        assert len(table.press("next").clicks) < 200
    assert "Show the answer" in [name for name, _status in table.clicks]
    place, main = table.text("place"), table.status
    assert "just too high" in table.click("Instead: 8♣??").status
    while "Back to the main line" in table.actions:
        table.press("next")
    assert (table.text("place"), table.status) == (place, main)


def test_every_show_of_hands_has_a_right_choice_by_the_engine():
    for exercise in (each for page in read_course().pages for each in page.exercises):
        options = options_of(exercise)
        assert any(each.is_right for each in options), exercise
        assert len({each.label for each in options}) == len(options) <= 18, exercise
        if exercise.kind == "play" and len(exercise.solution) == 1:
            assert all(each.is_right for each in options if exercise.check(each.move)), exercise


def test_markup_in_a_game_is_text_on_the_projector(walk, tmp_path):
    (tmp_path / "a.cards").write_text(HOSTILE, "utf-8")
    table = walk(str(tmp_path / "a.cards"))
    for _step in range(5):
        values = [
            str(getattr(each, "value", "")) for each in descendants(table.press("next").table)
        ]
        assert not re.search("<script|<img", "".join(values))


def files_of(desk, tray):
    html = desk.with_class("cardlab-result")[tray].value
    found = re.findall(r'download="(.+?)" href="data:[^,]+,(.+?)"', html)
    return {name: base64.b64decode(data) for name, data in found}


def test_each_button_makes_its_files_and_keeps_a_copy(tmp_path):
    desk = Clicker(widgets.teacher())
    desk.field("Rules").label = ["Casino – Sweeps"]
    made = {}
    for button in desk.buttons:
        if button.description not in ("Project", "Clear", "The whole course for phones"):
            button.click()
            for tray in range(len(desk.with_class("cardlab-result"))):
                made |= files_of(desk, tray)
    assert made == {path.name: path.read_bytes() for path in tmp_path.glob("classroom/[!.]*")}
    of_plans = ("{}.html", "{}-homework.html", "worksheet-{}.html", "worksheet-{}-key.html")
    assert made.keys() == {
        *(form.format(plan) for plan in PLANS for form in of_plans),
        *("teachers-guide.html", "basics-cards.html", "reference-cards.html", "score-sheets.html"),
        *("worksheet-casino-sweep.html", "worksheet-casino-sweep-key.html", "jupyterhub_config.py"),
    }


def test_uploaded_files_make_a_report_and_an_edited_one_stays(tmp_path):
    desk = Clicker(widgets.teacher())
    assert "no hand-in" in plain(
        desk.click("Make the report").with_class("cardlab-result")[REPORTS].value
    )
    upload = desk.with_class("cardlab-inbox")[-1]
    for source, solved in ("a", True), ("b", False), ("b", False):
        data = hand_in(tmp_path, "Ana", {"first-trick": entry(solved)}, source=source).read_bytes()
        upload.value = batch({"../cardlab-Ana.json": data})
    assert len([*(tmp_path / "hand-ins").iterdir()]) == 2
    assert "1 file was there already" in desk.with_class("cardlab-result")[REPORTS].value
    grades = files_of(desk.click("Make the report"), REPORTS)["report-hand-ins.csv"]
    assert grades.count(b"Ana (") == 2
    (tmp_path / "classroom/report-hand-ins.csv").write_text("my marks")
    assert "report-hand-ins-2.csv" in files_of(desk.click("Make the report"), REPORTS)
    assert (tmp_path / "classroom/report-hand-ins.csv").read_text() == "my marks"
