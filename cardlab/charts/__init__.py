"""Three kinds of chart for a notebook. Each draws itself as the last line of a cell."""

from cardlab.charts.kinds import estimates, histogram, lines

__all__ = ["estimates", "histogram", "lines"]
