"""Whatever is done to a file, it is refused in our own words and with the place, or it works.

`FUZZ=50 pytest tests/fuzz` tries fifty times as many files.
"""

import ast
import dis
import gc
import json
import os
import re
import shutil
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, event, given, settings
from hypothesis import strategies as st

import cardlab
from cardlab import Match, bots, coach, records, widgets
from cardlab.classroom import materials
from cardlab.classroom.lists.reading import read_list
from cardlab.classroom.people.gathering import gather
from cardlab.classroom.report import make_report
from cardlab.course.annotated.commentary import Commentary
from cardlab.course.checking import check_file, check_lesson, is_lesson
from cardlab.course.slides import steps_of
from cardlab.course.syllabus import read_course
from cardlab.course.tutorial import TUTORIAL
from cardlab.learner import bookmark
from cardlab.learner import settings as display
from cardlab.learner.hand_in import HandIn
from cardlab.learner.own_lessons import OwnLessons
from cardlab.learner.roster import Roster
from cardlab.pages import reference
from cardlab.pages.notebooks.folder import notebook_text
from cardlab.pages.notebooks.notebook import make_notebook
from cardlab.records import house_rules
from cardlab.records.house_rules import SavedRules
from cardlab.records.summary import summaries
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError
from cardlab.storage.seals import read_sealed
from cardlab.storage.text import read_text, split_lines
from tests.blunders import QUEEN
from tests.classes import entry, hand_in
from tests.fuzz.mangling import json_files, texts
from tests.games import STEAL, TRICKS
from tests.learners import progress
from tests.widgets.clicker import Clicker
from tests.widgets.kernel import hurry_the_expert
from tests.widgets.monkey import Monkey

TIMES = int(os.environ.get("FUZZ", "1"))
PACKAGE = Path(cardlab.__file__).parent
SAMPLES = Path(__file__).parents[1] / "samples"
TOP = "---\nformat: 2\nid: mine\ntitle: Mine\nteaches: hearts/points\n---\n\nSome *words*.\n\n"


def tried(times):
    return settings(
        max_examples=times * TIMES,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )


def samples(pattern, folder=SAMPLES):
    return [path.read_text("utf-8") for path in sorted(folder.glob(pattern))]


@cache
def blocks():
    """Every table of the course."""
    lessons = "\n".join(samples("*.md", TUTORIAL / "lessons"))
    return re.findall(r"(?ms)^```(?:cards|compare|guided|play|replay)\n.*?^```\n", lessons)


def games():
    examples = re.findall(
        r"(?ms)^```cards\n(.*?)^```", "".join(samples("*.md", PACKAGE.parent / "docs"))
    )
    small = [STEAL, TRICKS, QUEEN, f"{STEAL}---\n{TRICKS}", *examples]
    whole = samples("*.cards") + samples("*.cards", TUTORIAL / "games")
    positions = [each.partition("\n")[2][:-4] for each in blocks() if each.startswith("```cards")]
    return st.one_of(*map(texts, (small, positions, whole + plays_alone(whole))))


def plays_alone(games):
    """As people write down a real round: with no hands, no passes and no notes."""
    found = []
    for record in (records.loads(text)[0] for text in games):
        states = [each for each in record.states[1:] if not str(each.move).startswith("pass")]
        if not states:
            continue
        top = records.dumps(records.Record(record.start, ())).split("\n")
        lines = [line for line in top if re.match("Game|Rules|Options|Table", line)]
        lines += [f"Players: {len(record.start.hands)}", f"Turn: {states[0].previous.turn + 1}"]
        found.append("\n".join([*lines, *(str(each.move) for each in states)]))
    return found


def is_ours(error):
    """Whether a `raise` in cardlab made it, and not `int()`, an unpacking or a library."""
    last = error.__traceback__
    while last.tb_next:
        last = last.tb_next
    code = last.tb_frame.f_code
    is_raised = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return is_raised and PACKAGE in Path(code.co_filename).parents


@contextmanager
def saved(name, data):
    """A learner's folder with this file, in which no error of Python's own gets dressed as ours."""
    dress, cause_of, dressed = TextError.__init__, house_rules._cause, []

    def note(cause):
        if (error := sys.exception()) and str(error) in cause and not is_ours(error):
            dressed.append(error)

    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        hurry_the_expert(patch)
        patch.setattr(house_rules, "_cause", lambda error: note(str(error)) or cause_of(error))
        patch.setenv("CARDLAB_DIR", folder)
        patch.setattr(TextError, "__init__", lambda *given: note(given[1]) or dress(*given))
        (path := Path(folder, name)).parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        # Deep brackets fill the stack, where a widget that is collected has no room to close.
        gc.disable()
        try:
            yield path
        finally:
            gc.enable()
    for error in dressed:
        raise AssertionError(f"Not our own error: {error}") from error


def check_places(errors, path):
    event("refused" if errors else "accepted")
    for error in errors:
        assert isinstance(error, TextError) and str(error).encode().startswith(bytes(path))
        assert error.line == 1 or 1 < error.line <= len(split_lines(read_text(path))), error


def play_with(board, presses):
    try:
        Monkey(board, 0, purpose=0.3).run(presses)
    finally:
        board.close()


@tried(350)
@given(st.deferred(games), st.integers(0, 9))
def test_a_mangled_record(data, lot):
    with saved("game.cards", data) as path:
        is_lesson(path)
        reading = check_file(path)
        check_places(reading.errors, path)
        for record in reading.records:  # a replay opens as much as could be read
            root, commentary = Moment.of(record), Commentary(record)
            assert all(
                commentary.words(each) and commentary.beats(each) for each in (root, root.last)
            )
        if reading.records:
            assert all(summaries(reading.records))
            records.dump(reading.records, copy := path.with_name("copy.cards"))
            assert records.load(copy) == reading.records
        if reading.records and lot == 9:
            play_with(widgets.replay(path), 10)
            assert reading.errors or materials.exported(reading.records)


@tried(250)
@given(
    st.deferred(lambda: texts([TOP + each for each in blocks()]) | texts(samples("lesson-*.md"))),
    st.integers(0, 9),
)
def test_a_mangled_lesson(data, lot):
    with saved("lessons/mine.md", data) as path:
        is_lesson(path)
        check_places(errors := check_lesson(path).errors, path)
        own = OwnLessons().proved()
        assert (len(own.lessons), len(own.problems)) == ((0, 1) if errors else (1, 0))
        for lesson in own.lessons.values():
            assert steps_of(lesson) and notebook_text(make_notebook(lesson, read_course()))
            assert all(each.check(each.solution) for each in lesson.exercises)
            assert OwnLessons(path.parent).take_in(path)
            if lot > 7:
                assert not lesson.exercises or materials.worksheets([lesson])
                assert materials.exported(lesson)
                for table in lesson.tables:
                    play_with(widgets.exercise(table.id), 10)


def pairs_in(path):
    stored = json.loads(read_text(path), object_pairs_hook=tuple)
    return ast.literal_eval(re.sub(r"\\ud[89a-f]..", "\ufffd", repr(stored)))  # half a letter


def holds(whole, part):
    """Of JSON whose objects are tuples of pairs, so that a doubled key shows."""
    if isinstance(part, tuple):
        whole = dict(whole)
        return len(dict(part)) == len(part) and all(
            key == "format" or holds(whole.get(key, ()), value) for key, value in part
        )
    return whole == part and type(whole) is type(part)


@tried(150)
@given(json_files(samples("progress-*.json")))
def test_mangled_progress_loses_nothing(data):
    with saved("progress.json", data) as path:
        done = progress().load()
        event("refused" if done.problem else "accepted")
        if done.problem:
            progress().note("next", solved=True)
            (kept,) = [each for each in path.parent.glob("*.json") if each.read_bytes() == data]
            assert kept.name in done.problem
            return
        before = pairs_in(path)
        assert not progress().reset([]).problem
        after = pairs_in(path)
        assert holds(after, tuple(pair for pair in before if pair != ("source", "")))
        for each in done.exercises:
            progress().note(
                each, attempts=1, hints=1, mistakes=done.exercises[each].mistakes.keys()
            )
        for rule in done.practice:
            progress().note_puzzle(rule, 2, True), progress().note_puzzle(rule, 2, False)
        again = progress().load()
        assert not again.problem and again.exercises.keys() == done.exercises.keys()
        work = HandIn.of(again, again.name)
        assert HandIn.from_stored(json.loads(work.text)).exercises == again.exercises
        for board in (widgets.progress(), widgets.reference()):
            assert json.dumps(
                [each.get_state() for each in board.children[1:]], ensure_ascii=False, default=str
            ).encode()
            board.close()


@tried(200)
@given(json_files(samples("hand-in-*.json") + samples("progress-2*.json")))
def test_a_mangled_hand_in_is_counted_or_named(data):
    with saved("class/cardlab-Ana.json", data) as path:
        hand_in(path.parent, "Zainal", {"first-trick": entry()})
        report = make_report(path.parent)
        is_left_out = any(note.startswith(f"{path.name}: Left out") for note in report.notes)
        event("refused" if is_left_out else "accepted")
        assert report.summary.startswith("1 learner," if is_left_out else "2 learners")
        assert "".join([report.page, report.csv, *report.notes]).encode()


OPTIONS = {"sweep": 2, "target": 11, "face_capture": "one", "partners": True, "most_cards": 3}
CASINO = json.dumps({"format": 1, "game": "casino", "name": "Ours", "rules": OPTIONS})


@tried(200)
@given(json_files([*samples("house-rules-*.json"), CASINO]))
def test_mangled_house_rules(data):
    with saved("house-rules/ours.json", data) as path:
        shelves = SavedRules("hearts"), SavedRules("casino")
        problems = [problem for shelf in shelves for problem in shelf.problems]
        event("refused" if problems else "accepted")
        assert all(problem.encode().startswith(b"ours.json") for problem in problems)
        assert problems or any(shelf.saved for shelf in shelves)
        for shelf, house in [(one, each) for one in shelves for each in one.saved]:
            assert (reference.as_html(house.rules, house.name)).encode()
            start = Match(shelf.game, house.rules.player_counts[0], seed=1, rules=house.rules).state
            assert records.loads(records.dumps(records.Record(start, ())))[0].start == start
            assert shelf.save(house.name, house.rules).path == path
            assert SavedRules(shelf.game).saved == [house]
            assert start.play(bots.named("club", 0).choose(start.view(start.turn)))
            assert coach.hint(start.view(start.turn)).text


GAMES = {
    "casino": lambda: widgets.play("casino", seed=1, rules="royal"),
    "hearts": lambda: widgets.play("hearts", 3, seed=1, rules="plain"),
    "guided": lambda: widgets.exercise(read_course().page("casino-guided").tables[0].id),
}


@cache
def unfinished(game):
    """The name and the text of its bookmark after a few turns."""
    with saved("nothing", b"") as path:
        Clicker(table := GAMES[game]()).play_a_turn().play_a_turn()
        table.close()
        (file,) = path.parent.glob(f"{bookmark.FOLDER}/*.json")
        return f"{bookmark.FOLDER}/{file.name}", file.read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
@tried(15)
@given(st.data())
def test_a_mangled_unfinished_game_goes_on_or_is_kept(game, drawn):
    name, text = unfinished(game)
    with saved(name, data := drawn.draw(json_files([text]))) as path:
        table = GAMES[game]()
        assert data in [each.read_bytes() for each in path.parent.iterdir()]
        event("accepted" if path.exists() else "refused")
        assert path.exists() or "could not be read" in Clicker(table).text("note")
        play_with(table, 5)


@tried(60)
@given(json_files(['{"format": 1, "four_colours": true, "animation": "slow", "in_words": true}']))
def test_mangled_settings_are_read_or_left_alone(data):
    with saved(display.NAME, data) as path:
        file = display.SettingsFile(path.parent)
        chosen = file.load()
        assert chosen.animation in display.SLOWNESS
        if problem := file.save(chosen):
            assert path.name in problem and path.read_bytes() == data
        assert file.load() == chosen


@tried(100)
@given(texts(["Ana\nBudi Santoso\n“Citra, S.”\n", "Ana, Budi; Citra", *samples("class/list-*")]))
def test_a_mangled_list_of_names(data):
    try:
        names = read_list(data).names
    except ValueError as error:
        assert is_ours(error)
    else:
        assert names and all(names)


@tried(60)
@given(json_files(samples("who-is-who-*.json")))
def test_mangled_decisions_on_who_is_who(data):
    with saved("class/who-is-who.json", data) as path:
        shutil.copytree(SAMPLES / "class/two-budis", path.parent, dirs_exist_ok=True)
        try:
            learners = gather(path.parent).learners
        except ValueError as error:
            assert path.name in str(error) and path.read_bytes() == data
        else:
            assert len({each.name for each in learners}) == len(learners) > 0


@tried(60)
@given(texts(["2", "0123456789abcdef" * 4]))
def test_a_mangled_hidden_file_means_the_first_learner_and_an_edited_file(data):
    with saved(".learner", data) as path:
        assert Roster().current().folder == path.parent
    with saved(".report.csv.sha256", data) as path:
        (sealed := path.with_name("report.csv")).write_text("mine")
        assert not read_sealed(sealed).is_unedited


@tried(60)
@given(json_files(samples("drafts-1/*.json")))
def test_a_mangled_draft_opens_or_is_named_and_left_alone(data):
    with saved("drafts/mine.json", data) as path:
        shelf = Clicker(widgets.replay())
        event("accepted" if "Open" in shelf.actions else "refused")
        assert path.read_bytes() == data
        if "Open" in shelf.actions:
            assert shelf.click("Open").field("Comment")
        else:
            assert "cannot be opened" in shelf.status
        play_with(shelf.table, 5)


@tried(40)
@given(json_files(samples("unfinished-1/position.json")))
def test_a_mangled_position_opens_or_is_kept(data):
    with saved(f"{bookmark.FOLDER}/position.json", data) as path:
        editor = Clicker(widgets.replay()).click("Set up a position")
        assert data in [each.read_bytes() for each in path.parent.iterdir()]
        assert path.exists() or "could not be read" in editor.text("note")
        play_with(editor.table, 5)
