"""Every setting. Each is read from a variable: `public_url` is `EUCHRE_PUBLIC_URL`."""

from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('euchre-web', appauthor=False) / 'euchre.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EUCHRE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=_default_database)
    public_url: str | None = None
    search_workers: PositiveInt = 1

    cover_away_seconds: NonNegativeFloat = 30
    cover_idle_seconds: NonNegativeFloat = 60
    host_away_seconds: NonNegativeFloat = 120
    unload_seconds: PositiveFloat = 300

    max_body_bytes: PositiveInt = 16_384
    max_upload_bytes: PositiveInt = 2 * 1024 * 1024
    max_message_bytes: PositiveInt = 8_192
    max_name_length: PositiveInt = 40
    max_chat_length: PositiveInt = 300
    max_unread_messages: PositiveInt = 256
    send_seconds: PositiveFloat = 10

    rate_limits: bool = True
    messages_a_second: PositiveInt = 20
    chats_a_minute: PositiveInt = 30
    hints_a_minute: PositiveInt = 60
    sockets_an_address: PositiveInt = 200
    tables_an_hour: PositiveInt = 200
    joins_an_hour: PositiveInt = 200
    wrong_codes_an_hour: PositiveInt = 40

    @field_validator("public_url")
    @classmethod
    def _is_a_site_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must look like https://example.org or https://example.org/euchre")
        return parts.geturl().rstrip("/")

    @property
    def base_path(self) -> str:
        """Where the site is mounted: empty, or like `/euchre`."""
        return urlsplit(self.public_url or "").path
