import random
import re
from collections import Counter

import pytest

from cardlab import casino
from cardlab.cards import cards_named_in
from cardlab.classroom.live.seating import shared_out
from cardlab.records import load
from cardlab.records.house_rules import SavedRules


def seated(start, game, count, **choices):
    live = start(game)
    phones = live.join(*(f"Learner {chr(65 + at)}" for at in range(count)))
    for field, value in {"length": "False", **choices}.items():
        live.desk.type(field.replace("_", "-"), value)
    live.projector.click("Seat everyone")
    return live, phones


def host_of(live, table=1):
    return live.room.tables.all[table].host


def pass_three(phone):
    return phone.tap(" ".join(phone.hand[:3])).click("Pass")


@pytest.mark.parametrize("allowed", [range(6, 11), range(2, 5), range(4, 5)], ids=str)
@pytest.mark.parametrize("are_alike", [False, True])
def test_any_class_is_seated_at_tables_that_the_rules_allow(allowed, are_alike):
    for people in range(1, 401):
        for wanted in allowed:
            counts, seats = zip(*shared_out(people, wanted, allowed, are_alike), strict=True)
            assert sum(counts) == people and max(counts) - min(counts) <= 1
            assert all(wanted <= each in allowed for each in seats)
            assert all(map(int.__le__, counts, seats)) and (len({*seats}) == 1 or not are_alike)


@pytest.mark.parametrize(("game", "count"), [("hearts", 5), ("casino", 3)])
def test_through_a_round_the_wire_carries_only_what_each_seat_may_see(start, tmp_path, game, count):
    live, phones = seated(start, game, count)
    host, seen = host_of(live), [set() for _each in range(count + 1)]

    def check():
        state = host.state
        for seat, phone in zip([*range(count), -1], [*phones, live.projector], strict=True):
            view = state.seen_by(seat)
            seen[seat] |= {*map(str, view.in_sight())}
            assert Counter(phone.hand) == Counter(map(str, view.hand))
            assert not phone.screen["spots"] or seat in state.choosing_seats()
            for event in phone.received if not state.is_over else ():
                in_words = re.findall(r"(?:10|[2-9JQKA])(?:<span[^>]*>)?\\u266[0-7]", event)
                named = cards_named_in(
                    re.sub("<.*?>", "", " ".join(in_words)).encode().decode("unicode_escape")
                )
                in_keys = re.findall(r'["-]([2-9TJQKA][CDHS])["-]', event)
                is_refusal = '"status":["wrong"' in event  # it may name a rule's own card
                assert {*in_keys, *map(str, () if is_refusal else named)} <= seen[seat]
            phone.received = []

    live.projector.received = []
    check()
    live.play_the_round(phones, after_each=check)
    assert len(seen[-1]) > 40
    (path,) = (tmp_path / "games").iterdir()
    assert load(path)[0].end == host.state and host.state.is_over


def test_all_choose_their_pass_at_once_and_none_is_disturbed(start):
    _live, phones = seated(start, "hearts", 6)
    first, hands = phones[0], [phone.hand for phone in phones]
    ticket = first.tap(hands[0][0]).screen["ticket"]
    for phone in reversed(phones[1:]):
        assert (
            re.search("Waiting for .*Learner A", pass_three(phone).text)
            and not phone.screen["spots"]
        )
    assert first.screen["ticket"] == ticket and "Choose 2 more" in first.text
    first.tap(" ".join(hands[0][1:3])).click("Pass")
    for seat, phone in enumerate(phones):
        assert Counter(phone.hand) == Counter([*hands[seat][3:], *hands[seat - 1][:3]])


def test_a_refused_move_says_why_and_a_tap_out_of_turn_is_nothing(start):
    live, phones = seated(start, "hearts", 6)
    for phone in phones:
        pass_three(phone)
    host = host_of(live)
    state, leader = host.state, phones[host.state.turn]
    other = phones[state.turn - 1]
    assert not any(other.tries(piece[0]) for piece in other.screen["pieces"] if piece[2])
    leader.tap(leader.hand[-1])
    assert leader.screen["status"][1] == "Not allowed" and "♣" in leader.screen["status"][2]
    assert leader.press("why").screen["note"] and "href" not in leader.screen["note"]
    assert host.state is state and "Not allowed" not in other.text


@pytest.mark.parametrize("is_same", [True, False])
def test_tables_may_get_the_same_deals_and_are_compared_afterwards(start, is_same):
    live, phones = seated(start, "casino", 4, seats="2", same_deal=is_same)
    assert (phones[0].hand == phones[2].hand) == is_same
    live.play_the_round(phones)
    assert live.projector.text.count("Round1") == 2
    for phone in phones:
        phone.click("Score sheet", "Play again")
    assert (phones[1].hand == phones[3].hand) == is_same and len(phones[1].hand) == 4
    assert live.projector.text.count("Round1") == 2 and live.projector.click("Replay").hand


def test_a_replay_asks_before_it_shows_a_deal_that_another_table_has_not_finished(start):
    live, phones = seated(start, "casino", 4, seats="2", same_deal=True)
    live.play_the_round(phones[:2])
    live.desk.click("Replay")
    assert "not over yet at: Table 2" in live.projector.text and live.projector.cards == []
    assert live.projector.click("Cancel", "Replay", "Yes, show them").hand


@pytest.mark.parametrize(
    ("game", "count", "tables"), [("casino", 4, [4]), ("casino", 6, [3, 3]), ("hearts", 2, [6])]
)
def test_friends_who_fit_at_one_table_get_one_and_play_a_whole_game(start, game, count, tables):
    live = start(game)
    live.join(*"ABCDEF"[:count])
    live.projector.click("Seat everyone")
    assert [len(each.host.seats.levels) for each in live.room.tables.all.values()] == tables
    assert host_of(live).match.rules.target


def test_someone_who_has_left_is_seated_only_when_they_are_back(start):
    live = start("casino")
    ana, *_others = live.join("Ana", "Budi", "Citra")
    live.leave("Citra")
    live.wait(300)
    live.leave("Budi")
    live.projector.click("Seat everyone")
    assert host_of(live).seats.names() == ["Ana", "Budi"]
    live.play([ana], lambda: host_of(live).state.turn == 1)
    assert "Table 2" in live.browser("Citra").text
    live.settle()
    assert "Waiting for Budi (away)" in live.projector.text
    live.projector.click("Let a bot play for Budi")
    assert host_of(live).stand_ins == {1}


def test_someone_who_takes_over_from_a_bot_chooses_their_own_pass(start):
    live, (ana,) = seated(start, "hearts", 1)
    live.wait()
    (budi,) = live.join("Budi")
    assert "Click three cards" in budi.text
    pass_three(ana)
    assert "chose" not in pass_three(budi).text + ana.text


def test_a_whole_game_is_played_under_house_rules(start, tmp_path):
    SavedRules("casino").save("Ours", casino.Rules.named("royal", target=9))
    live, phones = seated(start, "casino", 2, rules="casino/ours", length="True")
    while "won the game" not in phones[0].text:
        live.play_the_round(phones)
        if "won the game" not in phones[0].text:
            assert "Waiting for Learner B" in phones[0].click("Score sheet", "Next round").text
            phones[1].click("Score sheet", "Next round")
    rounds = [load(path)[0] for path in sorted((tmp_path / "games").iterdir())]
    assert [each.end for each in rounds] == [*host_of(live).match.rounds, host_of(live).state]
    assert rounds[0].start.rules.face_values


def test_a_bot_plays_for_someone_who_is_away_until_they_are_back(start):
    live, phones = seated(start, "casino", 2)
    host = host_of(live)
    away = phones[host.state.turn]
    name = f"Learner {'AB'[host.state.turn]}"
    live.leave(name)
    live.desk.click(f"Let a bot play for {name}")
    assert "A bot is playing for you" in away.text and not away.screen["spots"]
    live.wait()
    assert len(away.hand) == 3
    away.click("I am back")
    live.play(phones, lambda: away.screen["spots"])
    assert not host.stand_ins


def test_nothing_moves_while_the_room_is_paused_or_at_other_work(start):
    live, (ana,) = seated(start, "hearts", 1)
    host = host_of(live)
    for control, back in ("pause", "pause"), ("together", "tables"):
        live.projector.press(control)
        live.wait()
        assert not host.chosen and not ana.cards
        live.projector.press(back)
    live.wait()
    assert len(host.chosen) == 5


def test_a_latecomer_takes_a_bots_seat_or_gets_a_new_table(start):
    live, (ana,) = seated(start, "casino", 1)
    budi, citra = live.join("Budi", "Citra")
    assert (
        "Table 1" in budi.text and "Table 2" in citra.text and "Budi" in ana.screen["description"]
    )
    live.desk.click("Budi", "Remove", "Remove")
    assert "Bot 1" in ana.screen["description"] and not budi.cards
    live.play_the_round([ana, citra])


def test_the_projector_shows_a_table_without_its_hands_and_replays_a_round(start):
    live, phones = seated(start, "casino", 4, seats="2")
    projector = live.projector.click("Table 2")
    assert projector.hand == [] and len(projector.cards) == 4
    live.play_the_round(phones)
    assert len(projector.click("Replay").hand) == 8
    assert len(projector.press("next").hand) == 7
    assert "Table 1" in projector.click("Close").text


def test_a_player_reviews_their_round_on_the_phone(start):
    live, phones = seated(start, "casino", 2)
    live.play_the_round(phones)
    ana = phones[0].click("Score sheet", "Review")
    phones[1].click("Score sheet", "Play again")
    while "is looking" in ana.text:
        live.wait()
    assert "Your expected points" in ana.text and "Save" not in ana.text
    assert "Play again" in ana.click("Back to the game").text


def test_seating_anew_asks_first_and_saves_the_rounds_that_it_cuts_short(start, tmp_path):
    live, phones = seated(start, "casino", 2)
    host = host_of(live)
    live.play(phones, lambda: len(host.state.since()) > 3)
    assert "This ends the games" in live.desk.click("Seat everyone anew").text
    assert host_of(live) is host
    live.desk.click("Seat everyone anew")
    (path,) = (tmp_path / "games").iterdir()
    assert load(path)[0].end == host.state and len(phones[0].hand) == 4
    assert not (tmp_path / "hand-ins").exists()


def test_a_game_from_outside_cardlab_is_played_too(start, tiny):
    live, phones = seated(start, "tiny", 2)
    live.play_the_round(phones)
    assert "Review" not in phones[0].click("Score sheet").text


def test_what_was_laid_out_while_a_player_thought_is_what_they_would_have_seen(start):
    live, phones = seated(start, "hearts", 12, same_deal=True)
    for phone in phones:
        pass_three(phone)
    rng = random.Random(1)
    for _move in range(14):
        state = host_of(live).state
        hasty, slow = phones[state.turn], phones[6 + state.turn]
        if state.discards_due:
            for phone in hasty, slow:
                phone.tap(" ".join(phone.hand[: state.discards_due])).click("Discard")
            continue
        card = str(rng.choice([*state.legal_moves()]))
        hasty.tap(card)
        for _look in range(17):
            live.wait()
        slow.tap(card)
        places = [[each[2:] for each in x.screen["pieces"] if each[2]] for x in (hasty, slow)]
        assert places[0] == places[1] and len(hasty.screen["beats"]) == len(slow.screen["beats"])
