"""This translates argparse's own headings and complaints, which Python leaves in English."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from cardlab.language import N_, _

# Those that our options can bring up, letter for letter as argparse asks for them.
_WORDS = {
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("expected one argument"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"),
}


@contextmanager
def argparse_translated() -> Iterator[None]:
    names = vars(argparse)
    original, names["_"] = names["_"], lambda text: _(text) if text in _WORDS else text
    try:
        yield
    finally:
        names["_"] = original
