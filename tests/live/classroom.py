"""A live class with no network. Each browser gets its screens as the wire would carry them."""

import json
import random

from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.stations import Stations
from cardlab.classroom.report import make_report
from cardlab.serve.live.channel import Channel
from cardlab.storage.folders import home
from tests.live.reader import Reader, parts_of
from tests.table.clock import Clock


class Browser(Reader):
    def __init__(self, station, classroom):
        self.station, self.received, self._classroom = station, [], classroom
        self.channel = Channel(station, classroom, lambda: None)
        self.channel.add(self)

    def send(self, event):
        self.received.append(event.decode())
        self.screen = json.loads(event.removeprefix(b"data: "))

    def tries(self, control, value=None, ticket=None):
        counted = self.station.press(ticket or self.screen["ticket"], control, value)
        self._classroom.settle()
        return counted

    def press(self, *controls):
        for control in controls:
            assert self.tries(control), f"{control} is not among {self.controls}: {self.text}"
            assert "went wrong" not in self.text
        return self

    def type(self, field, value):
        assert self.tries(field, value), f"{field} is not among {self.controls}"
        return self

    def click(self, *labels):
        for label in labels:
            found = (x for x in parts_of(self.screen) if x.get("label", "").split("\n")[0] == label)
            self.press(next(each["id"] for each in found if each["kind"] == "button"))
        return self

    def tap(self, cards):
        for card in cards.split():
            self.press(self.spot(card))
        return self

    def label(self, control):
        return next(each["label"] for each in parts_of(self.screen) if each["id"] == control)


class Classroom:
    def __init__(self, material, folder):
        self.clock, self._jobs = Clock(), []
        self.room = Room(home() / folder, material, self.clock)
        self.stations = Stations(self.room, self.clock)
        self.stations.invitation.hosts = {"127.0.0.1": "lo"}
        self.projector = Browser(self.stations.projector, self)
        self.desk = Browser(self.stations.desk, self)

    def add(self, job):
        self._jobs.append(job)

    def settle(self):
        """Do all that would be done at once. Bots wait for `wait`."""
        self.stations.tick(0)
        while self.clock.run_what_is_due() or self._jobs:
            while self._jobs:
                self._jobs.pop(0)()

    def wait(self, seconds=1):
        self.stations.tick(seconds)
        self.clock.tick()
        self.settle()

    def browser(self, cookie, language="en"):
        phone = self.stations.phone(cookie, language)
        phone.set_here(True)
        return Browser(phone, self)

    def join(self, *names):
        return [self.browser(name).type("name", name) for name in names]

    def leave(self, cookie):
        self.stations.hang_up(cookie)
        self.settle()

    def go_to(self, step):
        self.projector.type("slider", step)

    def play(self, phones, until, after_each=lambda: None):
        rng = random.Random(1)
        for _turn in range(3000):
            for phone in phones:
                if until():
                    return
                if control := phone.move_at_a_table(rng):
                    phone.press(control)
                    after_each()
            self.wait()
        raise AssertionError("The game went no further.")

    def play_the_round(self, phones, **options):
        self.play(phones, lambda: all("score-sheet" in x.controls for x in phones), **options)

    def report(self):
        """Return each learner's exercises, by their label."""
        self.room.write_hand_ins()
        return {x.name: x.exercises for x in make_report(self.room.folder).gathered.learners}

    def kill(self):
        """Nothing more is stored, and no hand-in is written."""
        self.room._hand_ins.close()
        self.room._rows.close()
