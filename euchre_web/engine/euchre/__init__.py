"""The family of Euchre itself: five cards, an up-card, and two rounds in which to make trump."""
