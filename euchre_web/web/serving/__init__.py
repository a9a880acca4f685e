"""How the site runs: processes, logs, metrics, limits and guards."""
