"""A school's jupyterhub_config.py imports `configure` from here, so it must not move."""

import sys
from typing import Any

from cardlab.classroom.hub import FORMAT
from cardlab.language import _, cause_of, languages, speaking
from cardlab.serve.hub.configuration import set_up
from cardlab.serve.terminal import fail


def configure(c: Any, *, format: int, **settings: Any) -> None:
    """Set up JupyterHub's configuration `c`, or stop the hub with one line that says why not."""
    language = settings.get("language")
    with speaking(language if language in languages() else None):
        try:
            if format != FORMAT:
                raise ValueError(_("This configuration is for a newer cardlab."))
            set_up(c, **settings)
        except ValueError as error:
            sys.exit(fail(error))
        except OSError as error:
            sys.exit(fail(f"{error.filename}: {cause_of(error)}"))
