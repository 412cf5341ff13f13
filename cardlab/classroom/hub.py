"""This writes a school's jupyterhub_config.py. It holds only settings, so upgrades spare it."""

import os
from collections.abc import Sequence
from pathlib import Path
from textwrap import wrap

from cardlab.language import N_, _, languages, say, speaking

FORMAT = 1
FILE_NAME = "jupyterhub_config.py"
CLASS = "CARDLAB_CLASS"  # set in a teacher's server to the folder of all learners
LEARNERS, TEACHERS, STATE = "class", "teachers", "hub"  # the folders in a school's FOLDER

_CALL = f"""\
configure(
    c,
    format={FORMAT},
    folder=FOLDER,
    teachers=TEACHERS,
    group=GROUP,
    language=LANGUAGE,
    address=ADDRESS,
    certificate=CERTIFICATE,
    key=KEY,
)"""


def config_text(teachers: Sequence[str] = (), language: str = "en") -> str:
    """Return the file's text for these teachers' accounts, with its comments in `language`."""
    names = [*dict.fromkeys(teachers)]
    with speaking(language):
        about = _(
            "The card course for a school, on JupyterHub. Edit the settings, then run as root:"
        )
        folder = _("The learners' folders are made in class/ here, and the teachers' in teachers/.")
        staff = _('The accounts that may read all learners\' work, such as ["sari", "budi"].')
        group = _("The Unix group of the learners. Only its members and the teachers may log in.")
        spoken = say(N_("The language of the first page: {codes}."), codes=", ".join(languages()))
        address = _(
            "At first, only this computer can reach the hub. For the school's network, write "
            '"https://0.0.0.0:443", and give the files of a TLS certificate and its key.'
        )
        login = _(
            "Everyone logs in with their own account on this computer (PAM), and their server "
            "runs as that account. Put any other JupyterHub settings below this call."
        )
    blocks = [
        _commented(about, f"#     jupyterhub -f {FILE_NAME}"),
        "from cardlab.cli.hub import configure",
        _commented(folder, 'FOLDER = "/srv/cardlab"'),
        _commented(staff, f"TEACHERS = {names!r}"),
        _commented(group, 'GROUP = "cardlab"'),
        _commented(spoken, f'LANGUAGE = "{language}"'),
        _commented(address, 'ADDRESS = "http://127.0.0.1:8000"', 'CERTIFICATE = ""', 'KEY = ""'),
        _commented(login, "c = get_config()  # noqa: F821", _CALL),
    ]
    return "\n\n".join(blocks) + "\n"


def is_class_folder(folder: Path) -> bool:
    """Tell whether a hub keeps this folder, so that each folder in it is named after a login."""
    real = os.path.realpath(folder)
    if CLASS in os.environ and real == os.path.realpath(os.environ[CLASS]):
        return True
    beside = (Path(real).parent / name for name in (TEACHERS, STATE))
    return Path(real).name == LEARNERS and all(map(os.path.isdir, beside))


def _commented(comment: str, *lines: str) -> str:
    return "\n".join([*(f"# {line}" for line in wrap(comment, 96)), *lines])
