"""The annotated games: each is a whole round that shows what its title says, and tells no lie."""

import re

import pytest

from cardlab import records, widgets
from cardlab.cards import cards_named_in
from cardlab.casino.engine.events import Built, Captured, Swept
from cardlab.course.annotated.answers import stated_answer
from cardlab.course.checking import check_file
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.syllabus import TUTORIAL, read_course
from cardlab.hearts.engine.events import Cancelled, KittyTaken, MoonShot, TrickDied, TrickWon
from cardlab.pages.notebooks import library
from cardlab.records.numbers import read_number, read_signed
from cardlab.records.tree import Moment
from tests.widgets.clicker import Clicker

COURSE = read_course()
FIGURE = r"\d*[¼½¾]|\d+"
RULE_VALUES = {"hearts": {"¼", "13", "26"}, "casino": {"1", "2"}}
each_game = pytest.mark.parametrize("game_id", COURSE.game_ids)


def events(line, kind):
    return [event for event in line.end.view().history if isinstance(event, kind)]


def sides(game):
    return [side for lines in game.sides.values() for side in lines]


def rules(game, name, **options):
    return game.start.rules == game.start.rules.named(name, **options)


def raises(game):
    built = events(game, Built)
    return [each for each in built if any(b.value != each.build.value for b in each.parts.builds)]


SHOWS = {
    "hearts-quiet-round": lambda game: len(game.names) == 6 and not events(game, TrickDied),
    "hearts-ten-players": lambda game: len(game.names) == 10,
    "hearts-queens-cancel": lambda game: "QS" in [str(e.card) for e in events(game, Cancelled)],
    "hearts-kitty": lambda game: len(events(game, KittyTaken)[0].cards) >= 5,
    "hearts-dead-trick": lambda game: any(len(e.cards) >= 18 for e in events(game, TrickWon)),
    "hearts-dead-last-trick": lambda game: events(game, TrickWon)[-1].card is None,
    "hearts-moon": lambda game: events(game, MoonShot) and len(game.moves) - 1 in game.sides,
    "hearts-moon-stopped": lambda game: (
        not events(game, MoonShot) and any(events(side, MoonShot) for side in sides(game))
    ),
    "casino-steal-and-sweep": lambda game: (
        events(game, Swept) and any(each.is_steal for each in events(game, Captured))
    ),
    "casino-build-duel": lambda game: len(raises(game)) >= 2,
    "casino-partners": lambda game: rules(game, "standard", partners=True),
    "casino-royal": lambda game: rules(game, "royal"),
    "casino-swedish": lambda game: rules(game, "swedish"),
    "casino-reverse": lambda game: rules(game, "reverse"),
    "casino-spade": lambda game: rules(game, "spade"),
}


def test_the_syllabus_lists_every_game():
    files = sorted(path.stem for path in (TUTORIAL / "games").iterdir())
    assert files == sorted(COURSE.game_ids) == sorted(SHOWS)


def test_each_is_listed_with_a_small_picture_and_a_line_that_give_no_answer_away():
    entries = [entry for _title, games in library.shelves(COURSE) for entry in games]
    assert [entry.page.id for entry in entries] == COURSE.game_ids
    assert len({entry.picture for entry in entries}) == len(entries)
    assert {entry.level for entry in entries} == {*library.LEVELS}
    assert len(library.as_markdown(COURSE).encode()) < 100_000
    for entry in entries:
        game, shown = COURSE.game(entry.page.id), {*entry.cards}
        shown |= {*cards_named_in(entry.page.summary)}
        for moment in Moment.of(game).walk():
            for question in moment.note.questions:
                answer = stated_answer(exercise_in_game(game, moment, question), moment)
                assert shown.isdisjoint(cards_named_in(answer)), game.id
                assert moment.state.turn == game.seat  # the seat of its page in the whole course


@each_game
def test_it_replays_from_a_full_deal_to_its_stated_score_and_its_facts_hold(game_id):
    path = TUTORIAL / "games" / f"{game_id}.cards"
    (game,) = check_file(path).whole()
    (stated,) = re.findall("(?m)^Score: (.+)", path.read_text("utf-8"))
    assert game.end.points == tuple(map(read_signed, stated.split(", ")))
    assert not any(game.start.taken) and sum(map(len, game.end.taken)) % 52 == 0
    assert game.id == game_id and SHOWS[game_id](game)
    assert game.title and game.summary and game.comments[0] and len(game.comments) > 10
    assert records.loads(records.dumps([game])) == [game]


@each_game
def test_each_figure_and_winner_in_its_words_has_a_fact_and_each_would_a_side_line(game_id):
    game = COURSE.game(game_id)
    for moment in Moment.of(game).walk():
        note = moment.note
        facts = [fact.text for fact in note.facts]
        lines = [line.text for each in note.questions for line in (each.ask, *each.lines)]
        words = " ".join([note.comment, *lines])
        figures = set(re.findall(f"({FIGURE}) points?", words)) - RULE_VALUES[game.start.game]
        checked = re.findall(f"(?:{FIGURE})(?![\\d♣♦♥♠])", " ".join(facts))
        assert set(map(read_number, figures)) <= set(map(read_number, checked)), words
        verbs = "wins|takes" if game.start.game == "hearts" else "wins|sweeps|scores"
        for name in re.findall(f"({'|'.join(game.names)}) (?:{verbs})", note.comment):
            assert any(fact.startswith(name) for fact in facts), words
        if "would" in words:
            assert moment.depth or moment.others or moment.children[1:], words


@each_game
def test_its_questions_are_asked_in_turn_and_each_can_be_answered(game_id):
    table = Clicker(widgets.replay(game_id)).click("Guess the move")
    asks = [
        each.ask.text for note in COURSE.game(game_id).notes.values() for each in note.questions
    ]
    for ask in asks:
        assert table.click("To the end").text("prompt") == ask
        for _help in range(6):
            table.click(*[each for each in table.tools if each.startswith(("Hint", "Show the"))])
        table.click("Go on")
    assert len(asks) >= 2 and "Score sheet" in table.click("To the end").actions
    table.table.close()
