"""What the commands that run or keep a site have in common."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from euchre_web.cli.failure import fail

if TYPE_CHECKING:
    from euchre_web.web.settings import Settings

DatabaseUrl = Annotated[
    str | None, typer.Option(help="sqlite:///PATH or postgresql://… [default: in your data folder]")
]


def read_settings(**options: Any) -> "Settings":
    """Options that were given win over variables."""
    from pydantic import ValidationError

    from euchre_web.web.settings import Settings

    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"setting {first['loc'][0]}: {first['msg'].removeprefix('Value error, ')}")
