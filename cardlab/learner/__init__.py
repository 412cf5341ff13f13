"""Who is learning, and all that is theirs: answers, mastery, settings, games and hand-ins."""
