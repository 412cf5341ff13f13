"""A kernel with open pages, in a process of its own so that it can really be killed."""

import multiprocessing
import os
import signal
import traceback
from pathlib import Path

from cardlab import casino, widgets
from cardlab.language import _, speaking
from tests.widgets.clicker import Clicker

LESSON = "hearts-tricks"
ANSWERS = {"first-trick": ["AD"], "lose-a-trick": ["5D", "2C"]}  # the right one first
PAGES = {
    "end": lambda **more: widgets.progress(LESSON, **more),
    "match": lambda **more: widgets.play("casino", rules=casino.Rules(target=None), **more),
    "guided": lambda **more: widgets.exercise("casino-first-round", **more),
    "replay": lambda **more: widgets.replay("casino-royal", **more),
    **{each: lambda each=each, **more: widgets.exercise(each, **more) for each in ANSWERS},
}


class Killed(Exception):
    pass


class Pages:
    """What a person does in one kernel. A page follows the others only when it is told to."""

    def __init__(self):
        self._open = {}

    def open(self, page, language):
        self._open[page, language] = Clicker(PAGES[page](language=language))

    def follow(self, page, language):
        self._open[page, language].table.follow()

    def choose(self, page, language, name):
        self._open[page, language].answer(_("Learner"), name)

    def press(self, page, language, *labels):
        self._open[page, language].click(*map(_, labels))

    def answer(self, page, language, card):
        self._open[page, language].click(_("Start again")).choose(card)

    def move(self, page, language):
        self._open[page, language].play_a_turn()

    def game(self, page, language):
        """The deal and the moves on show, and whether that game is over."""
        first, *later = self._open[page, language].state.since()
        deal = " ".join(str(card) for hand in first.hands for card in hand)
        return (deal, *(str(each.move) for each in later)), [first, *later][-1].is_over

    def is_resumed(self, page, language):
        return _("Here is your unfinished game, as you left it.") in self._open[
            page, language
        ].text("note")

    def comment(self, page, language, text):
        """As someone who comes to the page, takes up any draft, writes, and leaves."""
        self.open(page, language)
        table = self._open[page, language]
        if _("Go on with my draft") in table.actions:
            table.click(_("Go on with my draft"))
        else:
            table.click(_("Annotate"))
        before = table.field(_("Comment")).value
        if text:
            table.answer(_("Comment"), text)
        return before


def _serve(pipe):
    pages = Pages()
    os.fsync = lambda _file: None  # a kill loses nothing that was written; only a power cut does
    while True:
        name, page, language, arguments, dies_in = pipe.recv()
        if dies_in:
            owner = os if dies_in == "fsync" else Path
            setattr(owner, dies_in, lambda *_given: os.kill(os.getpid(), signal.SIGKILL))
        try:
            with speaking(language):
                pipe.send((getattr(pages, name)(page, language, *arguments), ""))
        except Exception:
            pipe.send((None, traceback.format_exc()))


class RealKernel:
    def __init__(self):
        forking = multiprocessing.get_context("fork")
        self._pipe, theirs = forking.Pipe()
        self._process = forking.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    def do(self, name, page, language, *arguments, dies_in=""):
        """With `dies_in`, it is killed in that call of its first write, which raises `Killed`."""
        self._pipe.send((name, page, language, arguments, dies_in))
        try:
            result, failure = self._pipe.recv()
        except EOFError:
            raise Killed from None
        assert not failure, failure
        return result

    def kill(self):
        self._process.kill()
        self._process.join()
        self._pipe.close()
