"""The one way from data to HTML: a template in templates/, which escapes all that it is given."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardlab.language import N_, _, number, say

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(_=_, N_=N_, say=say)
_ENVIRONMENT.filters.update(number=number)


def render(template: str, /, **values: object) -> Markup:
    """Fill a template, which is named by its path without `.html.j2`."""
    return Markup(_ENVIRONMENT.get_template(f"{template}.html.j2").render(values))
