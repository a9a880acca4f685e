"""Asking the coach on behalf of someone who is waiting."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from starlette.requests import HTTPConnection

from euchre_web import bots, coach
from euchre_web.engine import InvalidDeal, InvalidRules, Rules
from euchre_web.refusal import Refusal
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.requests.errors import coach_failure
from euchre_web.web.site import Site
from euchre_web.words import Phrase

logger = logging.getLogger(__name__)
T = TypeVar("T")
# A rough answer after this long still comes within two seconds.
SEARCH_SECONDS = 1.4


async def ask_coach(site: Site, rules: Rules, work: Callable[..., T], *args: object) -> T:
    """`work` takes `rough=True` to answer without the search. Raises `Refusal`."""
    try:
        if not site.settings.rough_answers:
            return await site.search.run(work, *args)
        if await _can_search_now(site, rules):
            try:
                return await asyncio.wait_for(site.search.run(work, *args), SEARCH_SECONDS)
            except TimeoutError:
                logger.warning("the search took over %s s, so the coach answers roughly", SEARCH_SECONDS)
        # One at a time, since they share the interpreter with every table.
        async with site.rough_turns:
            return await asyncio.to_thread(work, *args, rough=True)
    except (InvalidDeal, InvalidRules) as error:
        raise Refusal.because("bad_message", error) from None
    except Exception as error:
        raise coach_failure(error) from None


async def _can_search_now(site: Site, rules: Rules) -> bool:
    if not (bots.can_search() and await site.search.becomes_ready(0)):
        return False
    return not bots.is_bid_family(rules) or await site.search.has_prepared(bots.warm_up_bid, 0)


def in_words(reader: HTTPConnection, words: Phrase | None) -> str | None:
    return coach.render(words, translator(language_of(reader))) if words else None
