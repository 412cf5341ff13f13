"""These are the servers that cardlab starts: JupyterLab, plain pages, and a school's hub."""
