"""The course in JupyterLab, which is what `cardlab` opens."""
