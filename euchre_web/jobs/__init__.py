"""Slow work: worker processes, and the stored queue."""
