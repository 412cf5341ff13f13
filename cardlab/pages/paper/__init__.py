"""Pages to print: worksheets and their keys, reference cards and blank score sheets."""
