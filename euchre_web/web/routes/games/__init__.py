"""Replays and reviews: of one's own game, a shared one, or an uploaded file."""
