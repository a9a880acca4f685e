"""`euchre-web serve`."""

import logging
import os
from contextlib import suppress
from typing import Annotated

import typer

from euchre_web.cli.failure import fail


def serve(
    host: Annotated[
        str | None, typer.Option(help="Address to listen on; 0.0.0.0 lets friends in. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on; 0 picks one. [default: 8000]")] = None,
    database: Annotated[
        str | None, typer.Option(help="sqlite:///PATH or postgresql://… [default: in your data folder]")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="The address for invite links.")] = None,
) -> None:
    """Run the site. Each option is also a variable, such as EUCHRE_DATABASE."""
    from pydantic import ValidationError

    from euchre_web.store.errors import StorageError
    from euchre_web.web.app import create_app
    from euchre_web.web.network import lan_url, local_url
    from euchre_web.web.server import listen, make_server
    from euchre_web.web.settings import Settings

    given = {"host": host, "port": port, "database": database, "public_url": public_url}
    try:
        settings = Settings(**{name: value for name, value in given.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"setting {first['loc'][0]}: {first['msg'].removeprefix('Value error, ')}")
    try:
        listener = listen(settings)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"cannot listen on {settings.host} port {settings.port}: {cause}; try another --port or --host")
    settings = settings.model_copy(update={"port": listener.getsockname()[1]})
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        app = create_app(settings)
    except StorageError as error:
        fail(str(error))
    typer.echo(f"Euchre is at {settings.public_url or local_url(settings)}")
    if nearby := lan_url(settings):
        typer.echo(f"On your network: {nearby}")
    with suppress(KeyboardInterrupt):
        make_server(app, settings).run([listener])
