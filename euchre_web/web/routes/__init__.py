"""A module for each family of pages or API."""
