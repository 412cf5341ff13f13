"""Forty unruly phones go through a plan, and their host is killed in each of its three ways.

The seed fixes what each phone tries. The order in which the host meets them is the machine's.
"""

import asyncio
import random
from collections import Counter
from contextlib import suppress

from cardlab.classroom.report import make_report
from cardlab.records import load
from tests.live.hosting import LiveHost
from tests.live.scripted import CUT_OFF, Scripted

PHONES, SEED = 40, 19


class Unruly(Scripted):
    def __init__(self, address, name, tally):
        super().__init__(address)
        self.name, self.rng, self._tally = name, random.Random(f"{SEED} {name}"), tally
        self._old_tickets, self.played = [], []

    async def wait_for(self, holds):
        """Come back, however often the line is cut."""
        while not (self.is_connected and holds()):
            try:
                if self.is_connected:
                    await asyncio.wait_for(self.news(), 10)
                else:
                    await self.connect()
            except CUT_OFF:  # which a timeout is too
                self.drop()
                await asyncio.sleep(0.2)

    async def tries(self, control, value=None):
        """Return whether the press counted, or None if the host died before it could say."""
        ticket, luck = self.screen["ticket"], self.rng.random()
        try:
            if luck < 0.06 and self._old_tickets:
                await self._must_be_refused(
                    "late", control, value, self.rng.choice(self._old_tickets)
                )
            status = await self.send(control, value, ticket)
        except CUT_OFF:
            self.drop()
            return None
        assert status in (204, 409, 429)
        if status == 204:
            self._tally["counted"] += 1
            self._old_tickets.append(ticket)
            with suppress(*CUT_OFF):
                if luck > 0.92:
                    await self._must_be_refused("repeated", control, value, ticket)
        if 0.5 < luck < 0.56:
            self._tally["dropped"] += 1
            self.drop()
        await self.wait_for(lambda: status == 429 or self.screen["ticket"] != ticket)
        return status == 204

    async def _must_be_refused(self, kind, control, value, ticket):
        assert await self.send(control, value, ticket) in (409, 429)
        self._tally[kind] += 1

    async def come_in(self):
        await self.wait_for(lambda: True)
        while "name" in self.controls:
            await self.tries("name", self.name)

    async def vote(self):
        self.card = self.rng.choice(["AD", "TD"])
        await self.wait_for(lambda: self.screen.get("spots"))
        while "Your answer" not in self.text:
            has_counted = await self.tries(self.spot(self.card))
            assert "Your answer" in self.text or not has_counted

    async def miss(self):
        """Check a wrong card a few times. Each check that counts is one attempt."""
        self.sure = self.unsure = 0
        await self.wait_for(lambda: "check" in self.controls)
        while not any(spot[3] for spot in self.screen["spots"]):
            await self.tries(self.spot("5C"))
        for _check in range(self.rng.randint(2, 5)):
            has_counted = await self.tries("check")
            self.sure += has_counted is True
            self.unsure += has_counted is None
            assert sum(spot[3] for spot in self.screen["spots"]) == 1

    async def play(self):
        while True:
            await self.wait_for(
                lambda: "Table " in self.text and (self.screen["spots"] or self.screen["actions"])
            )
            if "score-sheet" in self.controls:
                return
            control, held = self.move_at_a_table(self.rng), len(self.hand)
            is_a_play = self.screen["status"][1].startswith(("Your turn", "Not allowed"))
            if await self.tries(control) and is_a_play and len(self.hand) < held:
                self.played.append(control.split("-")[2])


async def kill_after(host, tally, presses):
    goal = tally["counted"] + presses
    while tally["counted"] < goal:
        await asyncio.sleep(0.005)
    host.kill()
    await asyncio.to_thread(host.start)
    assert "goes on where it stopped" in host.said
    tally["killed"] += 1


async def run_the_class(host, tally):
    phones = [Unruly(host.class_address, f"Learner {at:02}", tally) for at in range(PHONES)]
    teacher = Unruly(host.teachers_address, "teacher", Counter())
    await asyncio.gather(*(phone.come_in() for phone in phones))
    for step, work, presses in (4, Unruly.vote, 15), (14, Unruly.miss, 70), (16, Unruly.play, 500):
        await teacher.connect()
        while f"{step} of 18" not in teacher.text:
            await teacher.tries("slider", step)
        await asyncio.gather(*map(work, phones), kill_after(host, tally, presses))
    for each in *phones, teacher:
        each.drop()
    return phones


def test_every_game_is_legal_and_every_answer_counts_once(tmp_path):
    with LiveHost(tmp_path, "plan-hearts") as host:
        tally = Counter()
        phones = asyncio.run(asyncio.wait_for(run_the_class(host, tally), 400))
    assert "Traceback" not in host.errors.read_text()
    assert (
        tally["killed"] == 3 and min(tally[each] for each in ("late", "repeated", "dropped")) > 20
    )

    work = {x.name: x.exercises for x in make_report(tmp_path / "hand-ins").gathered.learners}
    assert sorted(work) == [phone.name for phone in phones]
    for phone in phones:
        vote, task = work[phone.name]["first-trick"], work[phone.name].get("ten-cards-in-hand")
        assert (vote.attempts, vote.solved) == (1, phone.card == "AD")
        assert phone.sure <= (task.attempts if task else 0) <= phone.sure + phone.unsure

    rounds = [load(path)[0] for path in (tmp_path / "games").iterdir()]  # which replays each move
    assert len(rounds) == 6 and all(each.end.is_over for each in rounds)
    assert len({each.start.hands for each in rounds}) == 1
    for phone in phones:
        (record,) = [each for each in rounds if phone.name in each.names]
        seat, steps = [*record.names].index(phone.name), record.end.since()[1:]
        own = iter([str(step.move) for step in steps if step.previous.turn == seat])
        assert len(phone.played) >= 10 and all(card in own for card in phone.played)
