"""These modules run in the browser's Python, called by the site's scripts."""
