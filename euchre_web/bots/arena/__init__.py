"""Duplicate matches between bots: every deal is played once with A on each side."""
