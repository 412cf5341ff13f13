"""A package, so that its browser and server stop before the other tests begin."""
