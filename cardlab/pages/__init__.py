"""This part makes notebooks, exported pages and paper from the course and from games."""
