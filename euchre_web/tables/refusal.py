"""How a table says no."""


class Refusal(Exception):
    """Nothing was changed. `code` is for programs; `message` is English, and the page translates it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


def storage_refusal() -> Refusal:
    return Refusal("storage", "The server cannot save right now. Nothing is lost; play resumes when it can.")
