# Two servers on PostgreSQL, behind Caddy. See docs/hosting.md.
name: euchre-cluster

x-service: &service
  restart: unless-stopped
  logging: {driver: local}
  networks: [inner]

x-server: &server
  <<: *service
  build: ..
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    EUCHRE_DATABASE: postgresql://euchre@postgres/euchre
    PGPASSWORD: ${DATABASE_PASSWORD:?set it to a long random text}
    EUCHRE_PUBLIC_URL: https://${DOMAIN:?set it to the name of the site, such as cards.example.org}
    # The servers publish no port, so only Caddy reaches them from these networks.
    EUCHRE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    EUCHRE_WORKERS: ${WORKERS:-1}
  depends_on:
    postgres: {condition: service_healthy}

services:
  euchre-1: *server
  euchre-2: *server

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: euchre
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, euchre]
      interval: 3s
      retries: 20

  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443"]
    networks: [outer, inner]
    environment:
      SITE_ADDRESS: ${DOMAIN}
      SERVERS: euchre-1:8000 euchre-2:8000
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

networks:
  # Without IPv6 here, Docker passes those visitors on under one address, and they share its rate limits.
  outer: {enable_ipv6: true}
  inner: {internal: true}

volumes:
  postgres:
  caddy:
