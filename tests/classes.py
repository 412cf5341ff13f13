"""Hand-ins of a made-up class."""

import json
import random

from cardlab.course.exercises import wrong_answers
from cardlab.course.exercises.poll import options_of
from cardlab.course.syllabus import read_course

NAMES = "Adi Ayu Bayu Dian Eka Fajar Gita Hadi Indah Joko Kartika Lina Maya Nur Putri Rizki".split()  # noqa: SIM905


def entry(solved=True, hints=0, mistakes=(), wrong=()):
    counts = {"mistakes": dict.fromkeys(mistakes, 1), "wrong": dict.fromkeys(wrong, 1)}
    return {"solved": solved, "attempts": solved + len(wrong), "hints": hints, **counts}


def hand_in(folder, name, exercises, file=None, **changes):
    file = file or f"cardlab-{name}.json"
    stored = {"cardlab": "hand-in", "format": 1, "file": file, "name": name, "source": file}
    stored |= {"saved": "2026-12-01T08:00:00Z", "exercises": exercises, **changes}
    (folder / file).write_text(json.dumps(stored, indent=1), "utf-8")
    return folder / file


def whole_class(folder, size, lessons=None):
    """Learners of all strengths, who have each tried nine in ten of the exercises."""
    rng = random.Random(1)
    exercises = [each for lesson in lessons or read_course().lessons for each in lesson.exercises]
    wrong = {each: _wrong_answers(each) for each in exercises}
    for number in range(size):
        name, weakness, done = f"{rng.choice(NAMES)} {number + 1}", rng.random() ** 2, {}
        for each in exercises:
            slips = rng.choices(wrong[each], k=2 * (rng.random() < weakness * 0.6))
            if rng.random() < 0.9:
                mistakes = each.teaches * bool(slips)
                done[each.id] = entry(rng.random() > weakness / 3, 0, mistakes, slips)
                outcome, answer = ("wrong", slips[0]) if slips else ("right", "")
                first = {"outcome": outcome, "answer": answer, "rules": each.tested_rules}
                done[each.id]["first"] = first | {"time": "2026-12-01T07:00:00.000Z"}
        hand_in(folder, name, done, format=2)


def _wrong_answers(exercise):
    options = [each for each in options_of(exercise) if not each.is_right]
    if exercise.kind == "pick":
        return [wrong_answers.of_pick(card, True) for card in exercise.start.hands[exercise.seat]]
    written = [str(each.move or wrong_answers.of_choice(each.answer)) for each in options]
    return written or ["trail 2C"]
