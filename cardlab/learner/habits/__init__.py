"""A learner's latest rounds are kept for the coach, with the mistakes that it found in them."""
