"""A puzzle is a position of a real round in which someone who misreads a rule goes wrong."""
