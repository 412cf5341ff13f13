"""The course as plain pages, through Voila: `cardlab --app`."""
