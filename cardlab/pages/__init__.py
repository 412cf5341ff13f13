"""What is made from the course and from games: notebooks, exported pages and paper."""
