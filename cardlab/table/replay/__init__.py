"""Walking through a recorded game, guessing its moves, and annotating it."""
