"""The site: pages, API and sockets."""
