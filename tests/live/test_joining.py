import pytest

from cardlab.classroom.live import members
from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.report import make_report
from cardlab.records import load
from tests.live.reader import parts_of

NASTY = '<img src=x onerror="alert(1)">&'


def names_in(live):
    return [each.name for each in live.room.members]


def set_class_list(tmp_path, *names):
    (tmp_path / "hand-ins").mkdir(exist_ok=True)
    WhoIsWho(tmp_path / "hand-ins").set_class_list([*names])


def test_a_name_is_all_that_it_takes(start):
    live = start("plan-hearts")
    (ana,) = live.join("  Ana   Putri ")
    assert "You are in" in ana.text and "1 has joined" in live.projector.text
    assert "Ana Putri" in live.projector.text and live.report() == {"Ana Putri": {}}


def test_the_projector_shows_the_address_as_text_and_as_a_code(start):
    live = start()
    address = f"127.0.0.1:0/{live.room.kept.code}"
    assert address in live.projector.text
    assert f"<title>http://{address}</title>" in live.projector.received[-1]


def test_the_teacher_chooses_among_several_addresses(start):
    live = start()
    live.stations.invitation.hosts = {"10.0.0.7": "eth0", "192.168.1.7": "wlan0"}
    live.settle()
    assert "192.168.1.7:0/" in live.projector.type("host", "192.168.1.7").text
    live.stations.invitation.hosts = {}
    live.settle()
    assert "on no network" in live.projector.text


@pytest.mark.parametrize("is_reached", [False, True])
def test_the_projector_says_what_blocks_a_class_that_does_not_come(start, is_reached):
    live = start()
    live.stations.invitation.is_reached = is_reached
    assert "firewall" not in live.projector.text
    live.wait(45)
    assert ("firewall" in live.projector.text and "guest network" in live.desk.text) != is_reached


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 61])
def test_a_name_that_is_none_is_refused(start, name):
    live = start()
    assert "1 to 60 letters" in live.browser("a").type("name", name).text
    assert names_in(live) == []


def test_namesakes_stay_apart(start):
    live = start("plan-hearts")
    first, second = (live.browser(each).type("name", "Budi") for each in "ab")
    live.go_to(4)
    first.tap("AD")
    second.tap("TD")
    outcomes = {name: work["first-trick"].first.outcome for name, work in live.report().items()}
    assert outcomes == {"Budi": "right", "Budi 2": "wrong"}


def test_only_the_teacher_can_give_an_absent_learners_place_to_another_browser(start):
    live = start("casino")
    budi, _ana = live.join("Budi", "Ana")
    live.projector.press("tables")
    hand = budi.hand
    live.leave("Budi")
    other = live.browser("new").type("name", "budi").click("Yes, that was me")
    assert other.cards == [] and "Budi asks to come back in" in live.projector.text
    live.desk.click("Refuse")
    assert "name" in other.controls
    other.type("name", "Budi").click("Yes, that was me")
    live.projector.click("Let in")
    assert other.hand == hand and names_in(live) == ["Ana", "Budi"]
    assert live.browser("Budi").cards == []


def test_another_learner_of_an_absent_ones_name_gets_in_alone(start):
    live = start()
    live.join("Budi")
    live.leave("Budi")
    live.browser("new").type("name", "Budi").click("No, I am another Budi")
    assert names_in(live) == ["Budi", "Budi 2"]


def test_a_name_is_picked_from_the_class_list_once(start, tmp_path):
    set_class_list(tmp_path, "Ana Putri", "Budi", "Citra")
    live = start("plan-hearts")
    late = live.browser("late")
    live.browser("a").click("Ana Putri")
    live.browser("b").type("name", "BUDI")
    assert [x for x in late.controls if x.startswith("pick")] == ["pick Citra"]
    assert names_in(live) == ["Ana Putri", "Budi"] and "Not joined yet: Citra" in live.desk.text


def test_two_of_one_name_on_the_class_list_are_both_ticked_off(start, tmp_path):
    set_class_list(tmp_path, "Budi", "Budi")
    live = start("plan-hearts")
    for cookie in "ab":
        live.browser(cookie).click("Budi")
    live.room.write_hand_ins()
    learners = make_report(live.room.folder).gathered.learners
    assert [each.has_handed_in for each in learners] == [True, True]


def test_the_teacher_renames_removes_and_locks(start):
    live = start("plan-hearts")
    ana, pest = live.join("Ana", "xXx")
    desk = live.desk.click("Ana").type("name 1", "XXX")
    assert "Someone is called “XXX” already" in desk.text
    desk.type("name 1", "Ana Putri")
    assert "Ana Putri" in ana.text
    assert names_in(live) == ["Ana Putri", "xXx"] and len(live.report()) == 2
    desk.click("xXx", "Remove", "Cancel", "Remove", "Remove").type("lock", True)
    assert "You were removed" in pest.text and "locked" in pest.type("name", "yYy").text
    assert names_in(live) == [*live.report()] == ["Ana Putri"]
    assert "You are in" in live.browser("Ana").text


def test_someone_who_was_removed_by_mistake_comes_back_to_their_answer(start):
    live = start("plan-hearts")
    (ana,) = live.join("Ana")
    live.go_to(4)
    ana.tap("TD")
    live.desk.click("Ana", "Remove", "Remove")
    assert "Your answer: 10♦" in ana.type("name", "Ana").text
    assert live.report()["Ana"]["first-trick"].attempts == 1


def test_a_full_room_says_so(start, monkeypatch):
    monkeypatch.setattr(members, "MOST_LEARNERS", 2)
    assert "The room is full. It takes 2." in start().join("A", "B", "C")[-1].text


def test_a_name_stays_text_on_every_screen_and_in_the_saved_round(start, tmp_path):
    live = start("casino")
    phones = live.join(NASTY[:30], 'Ana, "B" #1', "You")
    live.projector.press("tables")
    live.play_the_round(phones)
    phones[0].press("score-sheet")
    for browser in *phones, live.projector, live.desk:
        screen = browser.screen
        markup = [
            *screen.get("shapes", {}).values(),
            screen.get("sheet", ""),
            screen.get("note", ""),
        ]
        markup += [each.get("html", "") for each in parts_of(screen)]
        assert "<img" not in "".join(markup)
    assert "&lt;img" in phones[0].screen["sheet"]
    (path,) = (tmp_path / "games").iterdir()
    assert [*load(path)[0].names] == [NASTY[:30], 'Ana, "B" #1', "You"]


def test_each_phone_is_in_its_own_language(start):
    live = start("plan-hearts")
    siti = live.browser("siti", "id")
    assert "Namamu" in siti.text
    (ana,), _ = live.join("Ana"), siti.type("name", "Siti")
    live.go_to(2)
    assert "four suits" in ana.text and "keriting" in siti.text
    assert "keriting" in ana.click("Bahasa Indonesia").text and "four suits" in live.projector.text


def test_a_learners_work_adds_up_over_classes(start, tmp_path):
    set_class_list(tmp_path, "Citra")
    live = start("plan-hearts")
    phones = live.join("Ana", "Budi", "Citra")
    live.go_to(4)
    for phone in phones:
        phone.tap("AD")
    code = live.room.kept.code
    live.desk.click("New class", "New class")
    assert names_in(live) == [] and live.room.kept.code != code
    for cookie, name in ("Ana", "Ana"), ("another phone", "Budi"), ("a third", "Citra"):
        phone = live.browser(cookie).type("name", name)
        live.go_to(7)
        phone.press(next(each for each in phone.controls if each.startswith("answer")))
    counts = sorted((name.split()[0], len(work)) for name, work in live.report().items())
    assert counts == [("Ana", 2), ("Budi", 1), ("Budi", 1), ("Citra", 2)]
