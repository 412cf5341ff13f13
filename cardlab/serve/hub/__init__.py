"""The course on a school's JupyterHub, where each person has a server of their own."""
