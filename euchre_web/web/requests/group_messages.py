"""What may be asked of a group. docs/groups.md describes each."""

from typing import Annotated, Any, Literal, TypeAlias
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, RootModel

from euchre_web.engine import EuchreError
from euchre_web.user_text import one_line
from euchre_web.web.requests.messages import Message, Named, RuleValues
from euchre_web.words import N_

LONGEST_TITLE, LONGEST_URL = 80, 2000


def _check_title(typed: str) -> str:
    if not 0 < len(title := one_line(typed, LONGEST_TITLE)) <= LONGEST_TITLE:
        raise EuchreError(N_("a group needs a name of up to {limit} characters"), limit=LONGEST_TITLE)
    return title


def _check_call(typed: str) -> str | None:
    url = one_line(typed, LONGEST_URL)
    parts = urlsplit(url)
    if url and (parts.scheme != "https" or not parts.hostname or " " in url or len(url) > LONGEST_URL):
        raise EuchreError(N_("a link to a call must be an address that begins with https://"))
    return url or None


_Title: TypeAlias = Annotated[str, AfterValidator(_check_title)]
_Call: TypeAlias = Annotated[str, AfterValidator(_check_call)]


class NewGroup(Named):
    title: _Title
    rules: RuleValues | None = None
    call_url: _Call | None = None
    time_zone: ZoneInfo | None = None


class Describe(Message):
    type: Literal["describe"]
    title: _Title = ""
    rules: RuleValues = Field(default_factory=dict)
    call_url: _Call | None = None

    @property
    def values(self) -> dict[str, Any]:
        return self.model_dump(exclude={"type"}, exclude_unset=True)


class Plain(Message):
    type: Literal["renew_link", "leave"]


class Rename(Message):
    type: Literal["rename"]
    name: str


class AboutMember(Message):
    type: Literal["remove", "keeper"]
    number: int


class SamePerson(Message):
    type: Literal["same_person"]
    number: int
    kept: int


Wish: TypeAlias = Describe | Plain | Rename | AboutMember | SamePerson


class GroupChange(RootModel[Annotated[Wish, Field(discriminator="type")]]):
    pass
