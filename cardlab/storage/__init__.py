"""This part reads and writes files: text, versioned JSON, locks, and names that never collide."""
