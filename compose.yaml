# One server, on SQLite. See docs/hosting.md.
services:
  euchre: &server
    build: .
    # The names that the recipes in the docs use.
    image: euchre-web
    container_name: euchre
    # IPv4 only, as the server is: Docker would pass IPv6 visitors on under one address, with one rate limit.
    ports: ["0.0.0.0:8000:8000"]
    volumes: ["data:/data"]
    environment:
      # Passed on if they are set. They are needed only behind a proxy.
      EUCHRE_PUBLIC_URL:
      EUCHRE_TRUSTED_PROXIES:
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    # Docker's default keeps logs without limit.
    logging: {driver: local}

  # `docker compose up share` runs this in the other's place, and prints a public address.
  share:
    <<: *server
    profiles: [share]
    build: {context: ., target: share}
    image: euchre-web:share

volumes:
  data:
