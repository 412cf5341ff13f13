"""`cardlab --app` serves the course as plain pages, through Voila."""
