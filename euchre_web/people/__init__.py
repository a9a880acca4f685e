"""Who a player is: their name, and the export and deletion of all that is held about them."""
