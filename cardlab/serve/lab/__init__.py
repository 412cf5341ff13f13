"""The course is served in JupyterLab, unless plain pages are asked for."""
