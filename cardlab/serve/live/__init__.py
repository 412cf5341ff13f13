"""The server of a live class. It runs no kernel, and serves no file."""
