"""This part writes the course as a JupyterLite site, in which Python runs in the browser."""
