"""The review of a round at its table: the page with the graph, and another try at a mistake."""
