"""The coach's pages: replays, reviews, history and lessons. docs/reviewing.md lists the routes."""
