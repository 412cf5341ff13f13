"""The file that a learner has chosen is read here, or refused in a sentence."""

from contextlib import suppress
from dataclasses import replace

from cardlab.cards import quoted
from cardlab.language import N_, say
from cardlab.learner.hand_in import HandIn, key_of_content, says_hand_in, stored_in
from cardlab.learner.learners import LONGEST_NAME
from cardlab.storage.text import MEGABYTE, as_text
from cardlab.storage.typed import tidy
from cardlab.storage.versioned import MEGABYTES, NewerFormat

MOST_BYTES = MEGABYTES * MEGABYTE


def read_hand_in(file: str, size: int, data: bytes | None) -> HandIn:
    """Return it with a source, or raise `ValueError`. A browser may have held back the `data`."""

    def refusal(text: str) -> ValueError:
        return ValueError(say(text, file=quoted(tidy(file)), most=MEGABYTES))

    if size > MOST_BYTES:
        raise refusal(N_("{file} is over {most} MB, far more than any hand-in."))
    if data is None:
        raise refusal(N_("The browser could not read {file}."))
    text = ""
    with suppress(ValueError):
        text = as_text(data, MEGABYTES)
    if not says_hand_in(text) or text.lstrip().startswith("<"):  # a page's script says so too
        raise refusal(
            N_("{file} is not a hand-in. Choose the file that “Hand in my progress” saves.")
        )
    try:
        work = HandIn.from_stored(stored := stored_in(text))
    except NewerFormat:
        raise refusal(N_("{file} is from a newer cardlab, which this one cannot read.")) from None
    except ValueError:
        raise refusal(N_("{file} is damaged. Hand in again on the other device.")) from None
    name = tidy(tidy(work.name)[:LONGEST_NAME])
    return replace(work, name=name, source=work.source or key_of_content(stored))
