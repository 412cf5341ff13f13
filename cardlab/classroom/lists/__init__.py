"""Class lists as teachers keep them: in a text file, in a workbook, or pasted from either."""
