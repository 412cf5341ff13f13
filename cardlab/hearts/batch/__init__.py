"""A search plays thousands of rounds at once, as arrays. A test holds them to `State`."""
