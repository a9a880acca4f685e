"""Whatever ranks many tables: the daily deals, challenges and events."""
