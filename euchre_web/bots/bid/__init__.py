"""Bid Euchre on the fast core. Euchre for six is played here too, as an auction that the first bid wins."""
