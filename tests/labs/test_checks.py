"""Each task's check takes every right answer, and names the usual mistakes in the wrong ones."""

from functools import cache

import pytest

from cardlab.course.labs import trying
from cardlab.course.syllabus import read_course
from tests.labs.notebook import Notebook

COURSE = read_course()
TASKS = [task_id for lab_id in COURSE.lab_ids for task_id in COURSE.page(lab_id).task_ids]
RIGHT = None


def body(head, *lines):
    """Return a function that makes a definition of the lines that it is given."""
    indent = "\n" + "    " * (head.count("\n") + 1)
    return lambda *more: head + indent + indent.join([*lines, *more])


def chances(expression):
    return f"chances = {expression}"


canceller = body("class Canceller:\n    def choose(self, view):", "moves = [*view.legal_moves()]")
ANY = "return random.choice(moves)"
shuffled, idea = body("def shuffled(points):"), body("def my_idea(cards):")
worth = body("def worth(card):")
PRIZES = '["TD", "2S", "AC", "AD", "AH", "AS"]'
my_bot = body("class MyBot(Greedy):\n    def score(self, move):", "words = str(move).split()")
TAKES = "return sum(map(worth, cards_won(move)))"
TRAIL, BUILD = 'if words[0] == "trail": return -worth(words[1])', 'if "builds" in words: return 0.1'
score = body("def score(rows, seat):", 'own = [row for row in rows if row["seat"] == seat]')
biggest = body("def biggest(rows, seat):", 'own = [row for row in rows if row["seat"] == seat]')
gains_by = body("def gains_by(rows, column):", "totals = {}", "for row in rows:")
interval = body("def interval(scores):", "m, s, n = mean(scores), stdev(scores), len(scores)")
entry = body("class MyBot:\n    def choose(self, view):")


def grouped(line):
    return gains_by(f"    {line}", "return totals")


def adding(term):
    return grouped(f"totals[row[column]] = totals.get(row[column], 0) + {term}")


ANSWERS = {
    "lab-queens/spades": {
        chances("{n: chance(n) for n in range(13, 0, -1)}"): RIGHT,
        chances("[round(chance(n), 2) for n in range(1, 14)]"): RIGHT,
        chances("{n: 100 * chance(n) for n in range(1, 14)}"): RIGHT,
        chances("{n: chance(n) for n in range(1, 13)}"): "13 spades is missing",
        chances("{n: chance(n) for n in range(14)}"): "Start at 1",
        chances("{n: chance(n) for n in range(1, 15)}"): "A hand has 13 cards",
        chances("{n: chance(n) for n in [1, 13]}"): "nothing for these numbers: 2, 3,",
        chances("{n: chance(3) for n in range(1, 14)}"): "are the same",
        chances("{n: chance(n - 1) for n in range(1, 14)}"): "should be `chance(1)`",
        chances("{n: f'{chance(n):.1%}' for n in range(1, 14)}"): "which is no number",
        chances("chance(13)"): "must be a dict",
    },
    "lab-queens/canceller": {
        canceller("if QUEEN in view.trick and QUEEN in moves: return 'QS'", ANY): RIGHT,
        canceller(
            "wanted = QUEEN in view.trick",
            "return max(moves, key=lambda c: (c == QUEEN) == wanted)",
        ): RIGHT,
        canceller("if QUEEN in view.trick: return QUEEN", ANY): "`QS`, which is not allowed",
        canceller("if QUEEN in view.trick and QUEEN in view.hand: return QUEEN", ANY): "diamonds",
        canceller("if QUEEN in moves: return QUEEN", ANY): "no other one to cancel",
        canceller("if 'QS' in moves and 'QS' in view.trick: return 'QS'", ANY): "not a text",
        canceller("if QUEEN in moves and QUEEN in view.trick[:1]: return QUEEN", ANY): "anywhere",
        canceller("if QUEEN in moves and QUEEN in view.trick: return QUEEN"): "gives `None`",
        canceller("if queen in moves: return queen", ANY): "in the line `if queen in moves",
        "class Canceller:\n    def chose(self, view): pass": "no method `choose`",
    },
    "lab-tip/shuffled": {
        shuffled("return random.sample(points, len(points))"): RIGHT,
        shuffled("return sorted(points, key=lambda _each: random.random())"): RIGHT,
        shuffled("return random.shuffle(list(points))"): "`random.shuffle` changes its list",
        shuffled("random.shuffle(points)", "return points"): "Shuffle a copy",
        shuffled("random.sample(points, len(points))", "return list(points)"): "same order",
        shuffled("return random.choices(points, k=len(points))"): "lost or repeated",
        shuffled("return set(points)"): "must give a list",
    },
    "lab-tip/opposite": {
        idea("return sorted(cards, key=lambda card: -card.rank)[-1]"): RIGHT,
        idea("cards.sort(key=rank)", "print(cards)", "return str(cards[0])"): RIGHT,
        idea("return max(cards, key=rank)"): "the highest",
        idea("return min(cards)"): "sorted by suit first",
        idea("return cards[-1]"): "not the lowest in rank",
        idea("return min(card.rank for card in cards)"): "one of those cards",
        idea("print(min(cards, key=rank))"): "Printing it is not enough",
        idea("return min(cards, key=rank())"): "TypeError",
    },
    "lab-games/score": {
        score('return sum(row["points"] for row in own)'): RIGHT,
        score(
            "while len(own) > 1: own[0]['points'] += own.pop()['points']", "return own[0]['points']"
        ): RIGHT,
        score('return sum(row["points"] for row in rows)'): "everyone's points",
        score('return sum(r["points"] for r in rows if r["seat"] == 0)'): "always the score of",
        score('return sum(r["points"] for r in rows if r["winner"] == seat)'): "`winner` is",
        score('return sum(row["points"] + row["bonus"] for row in own)'): "`bonus` twice",
        score("return len(own)"): "counts the seat's rows",
        score('for row in own: return row["points"]'): "a single row",
        score('return own[-1]["points"]'): "a single row",
        score('return sum(r["points"] for r in rows if r["name"] == seat)'): "In one round, seat",
        score("return sum(row.points for row in own)"): "AttributeError",
        score('return [row["points"] for row in own]'): "which is no number",
    },
    "lab-games/biggest": {
        biggest("return sorted(own, key=gain)[-1]"): RIGHT,
        biggest("return {**max(own, key=gain), 'note': 1}"): RIGHT,
        biggest("return max(map(gain, own))"): "Give the whole row",
        biggest("return max(rows, key=gain)"): "gives a move of seat",
        biggest("return min(own, key=gain)"): "but another brought",
        biggest("return max(own, key=lambda row: row['points'])"): "the `bonus`",
        biggest("return max(own, key=gain)['move']"): "one of the `rows`",
        biggest("return max(own)"): "TypeError",
    },
    "lab-games/gains-by": {
        adding("gain(row)"): RIGHT,
        grouped(
            "if gain(row): totals[row[column]] = gain(row) + totals.get(row[column], 0)"
        ): RIGHT,
        grouped("totals[row[column]] = gain(row)"): "replaces the total",
        grouped("totals[row[column]] += gain(row)"): "KeyError",
        grouped("totals[column] = totals.get(column, 0) + gain(row)"): "has the key `'cards'`",
        grouped("totals[row['kind']] = totals.get(row['kind'], 0) + gain(row)"): "has the key",
        adding("1"): "counts the rows",
        adding("row['points']"): "includes the `bonus`",
        adding("2 * gain(row)"): "add up to",
        gains_by("    pass", "return []"): "must give a dict",
    },
    "lab-bot/worth": {
        worth(f"return 5 if card in {PRIZES} else 1"): RIGHT,
        worth("return 2 * (card == 'TD') + (card == '2S') + (card[0] == 'A')"): RIGHT,
        worth(f"return 5 if card in {PRIZES.replace('TD', '10D')} else 1"): "a ten is `T`",
        worth("return 2 if card == 'TD' or '2S' else 0.2"): "every card passes",
        worth("return 2 if card == 'TD' else 0.2"): "a plain card: A♣ A♦ A♥ 2♠ A♠.",
        worth(f"return 0.3 if card in {PRIZES} else 0.2"): "still prefers 9♥",
        worth(f"if card in {PRIZES}: return 2"): '`worth("2C")` gives `None`',
        worth("return {'TD': 2}[card]"): "KeyError: '2C'",
        worth("return card.rank"): "AttributeError",
        worth("return '2'"): "which is no number",
    },
    "lab-bot/no-capture": {
        my_bot(TRAIL, BUILD, TAKES): RIGHT,
        my_bot(
            f"if words[0] == 'trail': return -(words[1] in {PRIZES})",
            "return 1 + 9 * ('takes' in words)",
        ): RIGHT,
        my_bot(BUILD, TAKES): "gives away the A♣",
        my_bot(
            TRAIL.replace("-worth(words[1])", "worth(words[1]) - 9"), BUILD, TAKES
        ): "gives away",
        my_bot(TRAIL.replace("-", ""), BUILD, TAKES): "though it can build",
        my_bot(TRAIL, BUILD.replace("0.1", "9"), TAKES): "misses a capture",
        my_bot(TRAIL, BUILD): "TypeError",
    },
    "lab-tournament/interval": {
        interval("return m, 1.96 * s / n**0.5"): RIGHT,
        interval("return [100 * m, 200 * sqrt(sum((x - m) ** 2 for x in scores)) / n]"): RIGHT,
        interval("return m, s / sqrt(n)"): "one standard error",
        interval("return m, 2 * s"): "single deals vary",
        interval("return m, 2 * s / n"): "square root of the number",
        interval("return m, 2 * s**2 / sqrt(n)"): "the variance",
        interval("return m - 2 * s / sqrt(n), m + 2 * s / sqrt(n)"): "two ends",
        interval("return sum(scores), 2 * s / sqrt(n)"): "must be the mean",
        interval("return m, 0.3"): "should be about",
        interval("return 2 * s / sqrt(n)"): "Give two numbers",
    },
    "lab-tournament/entry": {
        entry("return next(iter(view.legal_moves()))"): RIGHT,
        "import random\n"
        + entry("print(1)", "return str(random.choice(view.legal_moves()))"): RIGHT,
        entry("return mean([1]) and view.legal_moves()[0]"): "Only this cell is handed in",
        entry("return f'trail {view.hand[0]}x'"): "which is not allowed",
        entry("view.legal_moves()[0]"): "returned no move",
        entry("pass").replace("MyBot", "Champion"): "no class `MyBot`",
        "": "in this same cell",
    },
}


@cache
def names_of(lab_id):
    """What the cells define, with the solutions, and without the slow experiments."""
    notebook = Notebook(lab_id)
    solutions = {task.starter: task.solution for task in notebook.lab.tasks.values()}
    for cell in notebook.cells:
        notebook.run_definitions(solutions.get(cell, cell))
    return notebook.names


def opened(lab_id, language="en"):
    notebook = Notebook(lab_id, language)
    notebook.names |= names_of(lab_id)
    return notebook.open()


def test_every_task_is_tried_with_several_right_answers_and_several_wrong_ones():
    assert [*ANSWERS] == TASKS
    for answers in ANSWERS.values():
        assert 2 <= [*answers.values()].count(RIGHT) <= len(answers) - 4


@pytest.mark.parametrize(
    ("task_id", "code"),
    [
        pytest.param(task_id, code, id=f"{task_id}-{number}")
        for task_id, answers in ANSWERS.items()
        for number, code in enumerate(answers)
    ],
)
def test_the_verdict(task_id, code):
    lab_id, name = task_id.split("/")
    verdict, expected = opened(lab_id).answer(name, code), ANSWERS[task_id][code]
    assert verdict.outcome == ("right" if expected is RIGHT else "wrong"), verdict.text
    assert (expected or "") in verdict.text


@pytest.mark.parametrize("language", ["en", "id"])
@pytest.mark.parametrize("task_id", TASKS)
def test_the_untouched_starter_is_not_tried_yet_and_leaves_no_trace(task_id, language, tmp_path):
    lab_id, name = task_id.split("/")
    notebook = opened(lab_id, language)
    verdict = notebook.run(f"# My notes.\n{notebook.lab.tasks[name].starter}")
    assert verdict.outcome == "not tried" and not (tmp_path / "progress.json").exists()
    assert notebook.printed.splitlines()[-1].startswith(
        {"en": "Not tried", "id": "Belum"}[language]
    )


ODD = """
class Odd:
    def __call__(self, *arguments): return self
    choose = __call__
    def __repr__(self): raise OSError
    def __eq__(self, other): raise OSError
def leaving(*arguments): raise SystemExit
def asking(*arguments): return input()
def deep(*arguments): return deep()
ODD = None, 3, "QS", [], {1: 2}, float("nan"), print, Odd, Odd(), leaving, asking, deep, lambda: 1
"""


@pytest.mark.parametrize("task_id", [each for each in TASKS if not each.endswith("entry")])
def test_no_answer_at_all_raises(task_id):
    lab_id, name = task_id.split("/")
    verdicts = opened(lab_id).run(f"{ODD}[lab.check({name!r}, each) for each in ODD]")
    assert {each.outcome for each in verdicts} == {"wrong"}


def test_an_endless_loop_a_missing_answer_and_a_wrong_name_are_told(monkeypatch):
    monkeypatch.setattr(trying, "SECONDS", 0.05)
    notebook = opened("lab-tip")
    assert "endless loop" in notebook.answer("opposite", idea("while True:", "    cards = 1")).text
    assert '`lab.check("opposite", my_idea)`' in notebook.run('lab.check("opposite")').text
    assert "no `(…)`" in notebook.run('lab.check("shuffled", shuffled([1]))').text
    verdict = notebook.run("lab.check(my_idea)")
    assert verdict.outcome == "not checked" and '`"shuffled"` and `"opposite"`' in verdict.text
