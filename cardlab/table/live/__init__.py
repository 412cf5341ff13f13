"""Games and questions for people who each have a screen of their own."""
