"""The widget that shows a screen: the felt, the buttons over it, and the panel beside it."""
