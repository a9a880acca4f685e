"""Why the engine refuses something."""


class EuchreError(ValueError):
    """Base of every refusal. Its text names the cause."""


class InvalidRules(EuchreError):
    """A rule is unknown, or has an impossible value."""


class InvalidDeal(EuchreError):
    """The cards, the dealer or the starting score cannot be."""


class MalformedAction(EuchreError):
    """The text is not an action in any position."""


class IllegalAction(EuchreError):
    """The action exists, but cannot be made now."""
