FROM python:3.13-slim-trixie AS build
WORKDIR /source
COPY . .
# pip compiles the bytecode now, since the running image cannot write any.
RUN python -m venv /opt/euchre \
 && /opt/euchre/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
 && /opt/euchre/bin/pip uninstall --yes pip \
 && rm -rf /opt/euchre/lib/python*/site-packages/numba/tests

FROM python:3.13-slim-trixie AS server
RUN useradd --uid 10001 --home-dir /data --no-create-home euchre \
 && install --directory --owner euchre --group euchre --mode 700 /data
COPY --from=build /opt/euchre /opt/euchre
ENV PATH=/opt/euchre/bin:/usr/local/bin:/usr/bin:/bin \
    NUMBA_CACHE_DIR=/opt/euchre/cache \
    XDG_CACHE_HOME=/dev/shm \
    EUCHRE_HOST=0.0.0.0 \
    EUCHRE_PORT=8000 \
    EUCHRE_DATABASE=sqlite:////data/euchre.db \
    EUCHRE_LOG_FORMAT=json \
    EUCHRE_LOG_LEVEL=info
# The search is compiled now, in forms that suit any processor, so that no start has to.
# Numba reads only a cache that it can write to, so each start copies this one to XDG_CACHE_HOME.
RUN python -m euchre_web.bots.compiled
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(p) if (p := os.environ['EUCHRE_PORT']).isdigit() else 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["euchre-web"]
CMD ["serve"]

FROM server AS share
COPY --from=cloudflare/cloudflared /usr/local/bin/cloudflared /usr/local/bin/
CMD ["serve", "--share"]

# The default image cannot open a tunnel.
FROM server
