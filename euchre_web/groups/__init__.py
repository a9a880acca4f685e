"""A family or a club: its members, its table, and what they have made of their games together."""
