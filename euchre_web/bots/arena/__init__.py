"""Duplicate matches between bots: every deal is played twice, with the sides changing seats."""
