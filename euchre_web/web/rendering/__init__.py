"""Pages, static files and languages."""
