"""This is the process of one bot. It reads pickled requests, and writes a line of JSON for each."""

import faulthandler
import json
import os
import pickle
import sys
from contextlib import suppress

from cardlab.bots.tournament.script import Reply, Script
from cardlab.game import GAMES

_GRACE = 10  # seconds after which an overdue bot ends by itself, in case its tournament has gone


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):  # so that the bot's own input and print do not reach the pipes
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")

    def send(reply: Reply) -> None:
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()

    game, code = pickle.load(requests)
    GAMES.get(game)  # it is imported now, and not in the bot's time
    script = Script(code)
    send({})
    with suppress(EOFError):
        while True:
            request, seconds = pickle.load(requests)
            faulthandler.dump_traceback_later(seconds + _GRACE, exit=True, file=nowhere)
            reply = script.answer(request)
            faulthandler.cancel_dump_traceback_later()
            send(reply)
    os._exit(0)  # whatever threads the bot has started


if __name__ == "__main__":
    main()
