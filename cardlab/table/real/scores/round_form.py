"""The page on which a round is counted: one question with its keys, and the answers so far."""

from collections.abc import Callable, Iterator
from functools import partial

from cardlab.language import N_, _, number, say
from cardlab.table.controls import Action, Group, Part, Words, group, heading
from cardlab.table.notes import Line, Status
from cardlab.table.real.scores.counting import Blank, Counting
from cardlab.table.real.scores.parts import message, page, row
from cardlab.table.real.scores.protocol import Answers, Count, Pick

_NARROW_PAD = 30  # keys


class RoundForm:
    def __init__(
        self,
        counting: Counting,
        chosen: str,
        choose: Callable[[str], None],
        answer: Callable[[Answers], None],
    ) -> None:
        """It asks for the `chosen` answer, or else for the first that is missing."""
        self._counting, self._choose, self._answer = counting, choose, answer
        self._blanks = [x for each in counting.questions.values() for x in counting.blanks(each)]
        wanted = [each for each in self._blanks if each.key == chosen]
        # At a fault the keys go, so that nobody taps on past it.
        self._asked = next(iter(wanted if wanted or counting.problem else counting.missing), None)

    def parts(self, round_number: int, status: Status, cancel: Action, *foot: Part | None) -> Group:
        title = heading("title", say(N_("Round {number}"), number=round_number))
        return page(
            "scores-round",
            row("scores-head", title, cancel),
            *self._asking(),
            message(status if status.text else self._status()),
            group("answers", *self._counts(), self._picks(), styles=["scores-answers"]),
            row("scores-foot", *foot),
        )

    def _asking(self) -> Iterator[Part]:
        if not (blank := self._asked):
            return
        asked = blank.question
        if isinstance(asked, Count):
            question = say(asked.question, name=self._counting.sides[blank.side])
            keys = [*self._number_keys(blank, asked)]
            style = "numbers" if len(keys) <= _NARROW_PAD else "many-numbers"
        else:
            question, style = asked.question, "options"
            keys = [
                self._key(blank, at, label, at in asked.without)
                for at, label in enumerate(asked.options)
            ]
        yield Words("question", (Line(question, "bare"),), ("task", "scores-question"))
        yield group("keys", *keys, styles=["scores-keys", f"scores-{style}"])

    def _number_keys(self, blank: Blank, count: Count) -> Iterator[Action]:
        left = self._counting.left_of(count, but=blank) if count.miscount else count.most
        is_new = blank.key not in self._counting.known
        for value in blank.values:
            yield self._key(blank, value, str(value), is_new and value > left)
        rest = [each.key for each in self._counting.missing if each.question == count]
        if not count.miscount and is_new and len(rest) > 1:
            is_first = len(rest) == len(self._counting.sides)
            label = _("Nobody has any") if is_first else _("Nobody else has any")
            none = partial(self._answer, dict.fromkeys(rest, 0))
            yield Action("key none", label, none, styles=("button", "scores-wide"))

    def _key(self, blank: Blank, value: int, label: str, is_unlikely: bool) -> Action:
        """An unlikely key still works, as the fault may lie in an earlier answer."""
        styles = ["button", "quick"]
        if self._counting.known.get(blank.key) == value:
            styles.append("is-on")
        elif is_unlikely:
            styles.append("is-unlikely")
        answer = partial(self._answer, {blank.key: value})
        return Action(f"key {value}", label, answer, styles=tuple(styles))

    def _status(self) -> Status:
        counting, how = self._counting, _("Tap an answer below to change it.")
        if counting.problem:
            return Status(_("Tap the answer that is wrong."), "wrong", counting.problem)
        if counting.is_done:
            score = counting.score()
            scored = zip(counting.sides, map(number, score.points), strict=True)
            said = " · ".join(f"{name}\N{NO-BREAK SPACE}{points}" for name, points in scored)
            return Status(" ".join([*score.remarks, how]), "right", said)
        return Status(f"{self._the_rest()} {how}".strip() if counting.given else "")

    def _the_rest(self) -> str:
        """Name the count that has just followed, so that its owner can compare."""
        counting = self._counting
        last = next((x.question for x in self._blanks if x.key == [*counting.given][-1]), None)
        if isinstance(last, Count):
            for blank in counting.blanks(last):
                if blank.key not in counting.given and (rest := counting.known.get(blank.key)):
                    said = N_("{title}: that leaves {count} for {name}.")
                    return say(said, title=last.title, count=rest, name=counting.sides[blank.side])
        return ""

    def _counts(self) -> Iterator[Group]:
        counting = self._counting
        for count in counting.questions.values():
            if isinstance(count, Count):
                cells = (
                    self._cell(blank, name, counting.known.get(blank.key))
                    for blank, name in zip(counting.blanks(count), counting.sides, strict=True)
                )
                title = Words(f"title {count.key}", (Line(count.title, "bare"),))
                shown = group(f"cells {count.key}", *cells, styles=["scores-cells"])
                yield group(f"count {count.key}", title, shown, styles=["scores-count"])

    def _picks(self) -> Group:
        counting, cells = self._counting, []
        picks = [each for each in counting.questions.values() if isinstance(each, Pick)]
        for pick in sorted(picks, key=lambda each: each.usual is not None):
            answer = counting.known.get(pick.key)
            shown = None if answer is None else pick.options[answer]
            cells.append(self._cell(counting.blanks(pick)[0], pick.title, shown))
        return group("picks", *cells, styles=["scores-cells", "scores-picks"])

    def _cell(self, blank: Blank, title: str, answer: str | int | None) -> Action:
        styles = ["button", "scores-cell"]
        if blank == self._asked:
            styles.append("is-on")
        elif blank.key not in self._counting.given:
            styles.append("is-not-given")
        nothing = "?" if blank in self._counting.missing else "–"
        label = f"{title}\n{nothing if answer is None else answer}"
        choose = partial(self._choose, blank.key)
        return Action(f"answer {blank.key}", label, choose, styles=tuple(styles))
