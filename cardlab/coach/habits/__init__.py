"""A habit is a kind of mistake that a player makes in round after round."""
