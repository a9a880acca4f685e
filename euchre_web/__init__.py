"""A self-hostable Euchre site. The public Python surface is listed in docs/python.md."""

__version__ = "1.2.0"
