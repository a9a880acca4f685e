"""Euchre Game Notation, and the match files that hold several such games."""
