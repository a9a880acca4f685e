"""Every setting. Each is read from a variable: `public_url` is `EUCHRE_PUBLIC_URL`."""

import logging
from ipaddress import ip_network
from typing import Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

logger = logging.getLogger(__name__)


def _default_database() -> str:
    return f"sqlite:///{user_data_path('euchre-web', appauthor=False) / 'euchre.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EUCHRE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=_default_database, repr=False)
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    workers: int = Field(1, ge=1, le=256)
    share: bool = False
    search_workers: PositiveInt | None = None
    review_workers: NonNegativeInt = 0
    warm_up: bool = True
    rough_answers: bool = True
    lease_seconds: PositiveFloat = 10
    retention_days: PositiveInt | None = None
    background_reviews: bool = True
    time_zone: ZoneInfo = ZoneInfo("UTC")
    open_tables: bool = False

    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    log_format: Literal["text", "json"] = "text"
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(None, ge=1, le=65000)

    cover_away_seconds: NonNegativeFloat = 30
    cover_idle_seconds: NonNegativeFloat = 60
    host_away_seconds: NonNegativeFloat = 120
    unload_seconds: PositiveFloat = 300
    move_link_seconds: PositiveFloat = 600

    max_body_bytes: PositiveInt = 16_384
    max_upload_bytes: PositiveInt = 16 * 1024 * 1024
    max_upload_hands: PositiveInt = 100
    max_reviews_at_once: PositiveInt = 500
    max_message_bytes: PositiveInt = 8_192
    max_name_length: PositiveInt = 40
    max_chat_length: PositiveInt = 300
    max_unread_messages: PositiveInt = 256
    send_seconds: PositiveFloat = 10
    header_seconds: PositiveFloat = 10
    body_seconds: PositiveFloat = 60
    job_seconds: PositiveFloat = 60
    job_megabytes: PositiveInt = 1000

    rate_limits: bool = True
    messages_a_second: PositiveInt = 20
    chats_a_minute: PositiveInt = 30
    hints_a_minute: PositiveInt = 60
    analyses_a_minute: PositiveInt = 240
    puzzles_a_minute: PositiveInt = 240
    skills_a_minute: PositiveInt = 600
    sockets_an_address: PositiveInt = 1000
    looks_a_minute: PositiveInt = 12_000
    tables_an_hour: PositiveInt = 1000
    events_an_hour: PositiveInt = 60
    event_changes_a_minute: PositiveInt = 120
    joins_an_hour: PositiveInt = 1000
    wrong_codes_an_hour: PositiveInt = 100
    wrong_keys_an_hour: PositiveInt = 20
    groups_an_hour: PositiveInt = 60
    settings_a_minute: PositiveInt = 120
    reviews_an_hour: PositiveInt = 2000
    uploads_an_hour: PositiveInt = 240
    exports_an_hour: PositiveInt = 400

    @field_validator("port", "metrics_port", mode="before")
    @classmethod
    def _not_a_service_link(cls, value: object, info: ValidationInfo) -> object:
        """Kubernetes sets EUCHRE_PORT to the address of any service named `euchre`."""
        if not (isinstance(value, str) and value.startswith("tcp://") and info.field_name):
            return value
        logger.warning("EUCHRE_%s is ignored, since it is a service's address", info.field_name.upper())
        return cls.model_fields[info.field_name].default

    @field_validator("public_url")
    @classmethod
    def _is_a_site_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must look like https://example.org or https://example.org/euchre")
        return parts.geturl().rstrip("/")

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, listed: str) -> str:
        """Spelled as uvicorn reads them: it would take a mistake for a name, and silently trust nobody."""
        if listed.strip().lower() in ("none", ""):
            return ""
        try:
            networks = [ip_network(item, strict=False) for item in listed.replace(",", " ").split()]
        except ValueError:
            raise ValueError(
                "must be 'none', or addresses and networks like 10.0.0.5,172.16.0.0/12"
            ) from None
        return ",".join(map(str, networks))

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _in_any_case(cls, word: str) -> str:
        return word.strip().lower()

    @field_validator("share")
    @classmethod
    def _has_no_other_address(cls, share: bool, info: ValidationInfo) -> bool:
        if share and (info.data.get("public_url") or info.data.get("workers", 1) > 1):
            raise ValueError(
                "gives one process a passing address, so it cannot go with public_url or workers"
            )
        return share

    @property
    def base_path(self) -> str:
        """Where the site is mounted: empty, or like `/euchre`."""
        return urlsplit(self.public_url or "").path
