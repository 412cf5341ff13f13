"""`python -m cardlab` is the `cardlab` command, for where that is not on the PATH."""

import sys

from cardlab.cli import main

if __name__ == "__main__":
    sys.exit(main())
