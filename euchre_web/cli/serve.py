"""`euchre-web serve`."""

import io
import sys
from contextlib import suppress
from typing import Annotated

import typer

from euchre_web.cli.failure import fail
from euchre_web.cli.options import DatabaseUrl, read_settings


def serve(
    host: Annotated[
        str | None, typer.Option(help="Address to listen on; 0.0.0.0 lets friends in. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on; 0 picks one. [default: 8000]")] = None,
    database: DatabaseUrl = None,
    public_url: Annotated[str | None, typer.Option(help="The address for invite links.")] = None,
    trusted_proxies: Annotated[
        str | None, typer.Option(help="Whose X-Forwarded headers to believe. [default: 127.0.0.1,::1]")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Server processes; more than one needs PostgreSQL. [default: 1]")
    ] = None,
    share: Annotated[
        bool | None,
        typer.Option("--share", help="Open a public address for friends anywhere, with cloudflared."),
    ] = None,
) -> None:
    """Run the site. Each option is also a variable, such as EUCHRE_DATABASE."""
    settings = read_settings(
        host=host,
        port=port,
        database=database,
        public_url=public_url,
        trusted_proxies=trusted_proxies,
        workers=workers,
        share=share,
    )

    from euchre_web.store.errors import StorageError
    from euchre_web.web.serving.network import CannotListen, lan_url, local_url
    from euchre_web.web.serving.processes import run_site
    from euchre_web.web.serving.server import listen

    def greet() -> None:
        typer.echo(f"Euchre is at {settings.public_url or local_url(settings)}")
        if nearby := lan_url(settings):
            typer.echo(f"On your network: {nearby}")
        if settings.share:
            typer.echo("Opening a public address…")

    try:
        listener = listen(settings)
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        with suppress(KeyboardInterrupt):
            run_site(settings, listener, greet, _tell_of_tunnel)
    except (CannotListen, StorageError) as error:
        fail(str(error))


def _tell_of_tunnel(url: str | None) -> None:
    import segno

    if url is None:
        typer.echo(
            "The public address is lost. A new one is on its way, and your friends will need its link."
        )
        return
    typer.echo(f"Friends anywhere can come to {url}")
    segno.make_qr(url).terminal(code := io.StringIO(), compact=True)
    # A console that cannot draw the code still has the address.
    typer.echo(code.getvalue().encode(sys.stdout.encoding, "replace"))
