"""What a lab says is shown as HTML in a notebook, and printed anywhere else."""

from dataclasses import dataclass

from IPython.core.getipython import get_ipython
from IPython.display import display
from markupsafe import Markup

from cardlab.pages.rendering import render

# The colours are in the HTML itself, which is saved with the notebook and outlives any widget.
_COLOURS = {"right": "#2da468", "wrong": "#e0772a", "plain": "#8a8a8a"}


@dataclass(frozen=True, repr=False)
class Shown:
    text: str
    html: Markup

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html

    def show(self) -> None:
        if is_in_a_notebook():
            display(self)
        else:
            print(self.text)


def is_in_a_notebook() -> bool:
    return hasattr(get_ipython(), "kernel")


def remark(heading: str, text: str, tone: str = "plain", footnote: str = "") -> Shown:
    """Return a few words. Backticks mark code in them, and nothing else has a meaning."""
    values = {"heading": heading, "text": text, "footnote": footnote}
    html = render("labs/remark", colour=_COLOURS[tone], **values)
    return Shown(" ".join(filter(None, values.values())), html)
