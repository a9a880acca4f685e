"""Positions with one clearly best move: what one is, the shipped ones, and how they are found."""
