"""The review of a round: the page with the graph, and another try at a mistake."""
