"""`cardlab site` writes the course for a static host."""

from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from cardlab.language import N_, _, say
from cardlab.serve.terminal import fail, tell
from cardlab.storage.errors import cannot_write

FOLDER = "cardlab-site"
_OF_THE_EXTRA = "jupyterlite_core", "jupyterlite_pyodide_kernel", "pip"


def site(options: Namespace) -> int:
    if not all(map(find_spec, _OF_THE_EXTRA)):
        advice = N_("A site needs more libraries. In cardlab's folder, run: {command}")
        return fail(say(advice, command='pip install ".[site]"'))
    from cardlab.site.edition import Own
    from cardlab.site.writing import write_site

    # The usual folder may hold lessons that are not meant for the whole world.
    own = Own.of_the_course_folder() if options.dir else Own()
    folder = options.output or Path(FOLDER)
    try:
        write_site(folder, own, getattr(options, "lang", None), options.force)
    except OSError as error:
        return fail(cannot_write(error.filename or folder, error))
    if own.titles:
        tell(say(N_("Anyone who has the address can read these: {titles}."), titles=own.titles))
    elif options.dir:
        tell(say(N_("There are no lessons and no house rules in {folder}."), folder=options.dir))
    tell(say(N_("Wrote the site to {folder}. Copy that folder to any static host."), folder=folder))
    tell(_("To try it here first, run this, and open the address that it shows:"))
    tell(f'\n    python -m http.server --bind 127.0.0.1 --directory "{folder}"\n')
    return 0
