"""What the routes share: who is asking, what they sent, and how they are refused."""
