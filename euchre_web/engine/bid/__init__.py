"""The family of Bid Euchre: most of the pack is dealt, and an auction settles the contract."""
