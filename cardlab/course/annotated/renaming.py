"""When the players get new names, a note's facts and answers go on meaning the same seats."""

from dataclasses import dataclass, replace

from cardlab.cards import quoted
from cardlab.course.claims import LONGEST_SUBJECT, subjects
from cardlab.course.facts import find_fact
from cardlab.game import Names, State
from cardlab.language import N_, say
from cardlab.records.lines import Line
from cardlab.records.names import read_seat, write_name
from cardlab.records.record import Note, Question


@dataclass(frozen=True)
class Renaming:
    start: State
    old: Names
    new: Names

    def of(self, note: Note) -> Note:
        facts, questions = map(self._fact, note.facts), map(self._question, note.questions)
        return replace(note, facts=tuple(facts), questions=tuple(questions))

    def _fact(self, line: Line) -> Line:
        if line.text.lower().startswith("nobody wins"):
            return line
        for seat, said in subjects(line.text, self.old, len(self.new)):
            return replace(line, text=" ".join([self._called(seat), *said]))
        return line

    def _question(self, question: Question) -> Question:
        facts = (find_fact(line.key, self.start.game)[0] for line in question.lines)
        if not any(fact and fact.kind == "predict" for fact in facts):
            return question  # only there is a player an answer
        return replace(question, lines=tuple(map(self._answer, question.lines)))

    def _answer(self, line: Line) -> Line:
        if line.key.startswith("if "):
            return replace(line, label=line.label[:3] + self._player(line.label[3:]))
        is_task = find_fact(line.key, self.start.game)[0]
        return replace(line, text=self._player(line.text)) if is_task else line

    def _player(self, text: str) -> str:
        try:
            seat = read_seat(text, self.old, len(self.new))
        except ValueError:
            return text
        return text if text.lower() == "nobody" else self._called(seat)

    def _called(self, seat: int) -> str:
        """Return the seat's name, or its number where the name would be misread on a line."""
        name, number = write_name(self.new[seat]), str(seat + 1)
        is_nobody = name.lower().split()[:1] == ["nobody"]
        is_odd = is_nobody or any(sign in name for sign in ":：#") or self._has_a_verb(name)
        is_plain = not is_odd and len(name.split()) <= LONGEST_SUBJECT
        for text in (*([name] if is_plain else []), number, f"Player {number}"):
            if read_seat(text, self.new, len(self.new)) == seat:
                return text
        problem = N_("The facts of this game could not tell {name} from the others. Change it.")
        raise ValueError(say(problem, name=quoted(self.new[seat])))

    def _has_a_verb(self, name: str) -> bool:
        """“Ana Has” would begin like a fact about Ana."""
        return any(subjects(name, self.new, len(self.new)))
