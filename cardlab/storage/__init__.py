"""Files: text in and out, whole writes, locks, versioned JSON, and names that never collide."""
