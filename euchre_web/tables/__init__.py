"""The life of a table: seats, invitations, games and bots. Knows nothing of HTTP."""
