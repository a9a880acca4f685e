"""The family of games with an up-card and five tricks, on the fast core."""
