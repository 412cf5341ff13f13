"""What is made from the course: its notebooks."""
