"""Help for people who play with real cards: a referee and a scorekeeper."""
