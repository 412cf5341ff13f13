"""What is made from the course and from games: notebooks, and pages that stand alone."""
