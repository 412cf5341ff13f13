"""What each click does in an exercise, a comparison or a puzzle."""
