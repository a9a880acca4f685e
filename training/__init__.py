"""Trains the bots by self-play: `python -m training`."""
