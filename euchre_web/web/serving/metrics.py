"""Prometheus metrics, on a port of their own so that the site's proxy never exposes them."""

from prometheus_client import Gauge, disable_created_metrics, start_http_server

from euchre_web.web.serving.network import CannotListen
from euchre_web.web.site import Site

_SOCKETS = Gauge("euchre_sockets", "Open table sockets.")
_ROOMS = Gauge("euchre_tables_loaded", "Tables in memory.")
_SEARCHES = Gauge("euchre_search_jobs", "Searches and hints that are running or waiting.")


def serve_metrics(site: Site) -> None:
    """For the life of the process. Of several workers, each takes the first free port from `metrics_port`."""
    host, first = site.settings.metrics_host, site.settings.metrics_port
    if first is None:
        return
    disable_created_metrics()  # type: ignore[no-untyped-call]
    _SOCKETS.set_function(site.limits.sockets.total)
    _ROOMS.set_function(lambda: len(site.hub.rooms))
    _SEARCHES.set_function(lambda: site.search.jobs)
    ports = range(first, first + site.settings.workers)
    for port in ports:
        try:
            start_http_server(port, host)
            return
        except OSError as error:
            if port == ports[-1]:
                raise CannotListen.on(host, port, error, "EUCHRE_METRICS_PORT") from error
