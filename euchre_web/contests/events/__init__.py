"""An evening of rounds for up to 200 people. An event is a log above its tables."""
