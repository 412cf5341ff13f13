"""This is the `cardlab` command. It reads arguments, makes one call, and says what came of it."""

from collections.abc import Sequence

from cardlab.cli.argparse_words import argparse_translated
from cardlab.cli.arguments import chosen_language, make_parser
from cardlab.language import speaking, system_language
from cardlab.serve.kernel import importing
from cardlab.serve.terminal import escape_missing_letters, flush


def main(argv: Sequence[str] | None = None) -> int:
    escape_missing_letters()
    with speaking(system_language()), argparse_translated():
        try:
            with speaking(chosen_language(argv)):
                options = make_parser().parse_args(argv)
                with importing():  # here, so that --help answers at once
                    from cardlab.cli.commands import run

                return run(options)
        except KeyboardInterrupt:
            return 130
        finally:
            flush()
