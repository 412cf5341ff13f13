"""The `cardlab` command."""

import argparse
from collections.abc import Sequence

from cardlab.cli.arguments import add_language, make_parser
from cardlab.language import speaking, system_language


def main(argv: Sequence[str] | None = None) -> int:
    early = argparse.ArgumentParser("cardlab", add_help=False, allow_abbrev=False)
    add_language(early)  # the help and the errors of the other options are in this language too
    with speaking(getattr(early.parse_known_args(argv)[0], "lang", system_language())):
        options = make_parser().parse_args(argv)
        try:
            from cardlab.cli.commands import run  # here, so that --help answers at once

            return run(options)
        except KeyboardInterrupt:
            return 130
