"""This reads class lists as teachers keep them: as text, in a workbook, or pasted from either."""
