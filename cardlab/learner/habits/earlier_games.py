"""The games that a learner finished before the coach kept notes count too."""

from contextlib import suppress

from cardlab.game.thinking import Thinking
from cardlab.learner.habits.recent_rounds import MOST_ROUNDS, KeptRound
from cardlab.learner.learners import Learner, hub_user
from cardlab.records.files import read_file
from cardlab.records.record import Record
from cardlab.records.saved_games import games_in
from cardlab.storage.typed import folded

MOST_FILES = 4 * MOST_ROUNDS


def earlier_rounds(learner: Learner) -> Thinking[list[KeptRound]]:
    """Return the learner's own rounds in their finished games, the newest first.

    A file does not say which seats had bots. Its own seat had a person, who is called “You” if
    they played alone.
    """
    own_names = {"you", folded(hub_user() or learner.progress.peek().name)}
    found = []
    with suppress(OSError):
        for path in games_in(learner.finished.folder)[:MOST_FILES]:
            with suppress(OSError):
                for record in reversed(read_file(path).records):
                    if _name_at_own_seat(record) in own_names and record.end.is_over:
                        found.append(KeptRound.of(record))
                    yield
    return found


def _name_at_own_seat(record: Record) -> str | None:
    return folded(record.names[record.seat]) if record.names else None
