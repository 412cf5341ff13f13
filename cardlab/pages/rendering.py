"""All HTML comes from a template in templates/, which escapes all that it is given.

In a template that begins with `{# compact #}`, a line break between two tags is left out with its
indent. So the template can be laid out to be read, and the page gains no spaces and no bytes.
"""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from cardlab.language import N_, _, number, say, say_count


class _Compact(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        if not source.startswith("{# compact #}"):
            return source
        # As comments, the line breaks still count for the line numbers in errors.
        return re.sub(r"(?<=[>}])\n\s*(?=[<{])", r"{#\g<0>#}", source)


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    extensions=[_Compact],
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(_=_, N_=N_, say=say, say_count=say_count)
_ENVIRONMENT.filters.update(number=number)


def render(template: str, /, **values: object) -> Markup:
    """Fill a template, which is named by its path without `.html.j2`."""
    return Markup(_ENVIRONMENT.get_template(f"{template}.html.j2").render(values))


def prepare(*templates: str) -> None:
    """Compile these templates ahead of their use."""
    for template in templates:
        _ENVIRONMENT.get_template(f"{template}.html.j2")
