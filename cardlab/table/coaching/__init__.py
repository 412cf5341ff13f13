"""The coach at the table: hints, “Why not this one?” and the tracker."""
