"""What a teacher needs for a whole class: hand-ins, reports, and a hub's configuration."""
