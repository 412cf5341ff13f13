"""The servers that cardlab starts: JupyterLab, plain pages, and those of a school's hub."""
