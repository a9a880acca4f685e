"""What is kept: each table's log of changes, and the indexes that find them."""
