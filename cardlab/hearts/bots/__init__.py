"""How the bots play Hearts."""
