"""What Casino adds to lessons: its goals, its questions of fact and its cues."""
