"""A school's JupyterHub gives each person a server of their own, with the course in it."""
