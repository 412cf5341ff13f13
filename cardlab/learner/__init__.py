"""This part knows who is learning, and keeps all that is theirs."""
