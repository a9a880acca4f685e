"""The bidding chart."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from euchre_web.bots.protocol import write_request
from euchre_web.coach import chart
from euchre_web.refusal import Refusal
from euchre_web.web.rendering.languages import language_of, translator
from euchre_web.web.site import ThisSite
from euchre_web.words import N_

router = APIRouter()
_HOLDING = N_("{trumps}, {aces}")


@router.api_route("/chart", methods=["GET", "HEAD"])
async def chart_page(request: Request, site: ThisSite) -> Response:
    return site.pages.render(request, "chart.html", chart=chart)


@router.get("/api/chart")
async def bids(
    request: Request,
    seat: Annotated[int, Query(ge=1, le=4)],
    up: str,
    number: Annotated[int, Query(alias="round", ge=1, le=2)] = 1,
) -> dict[str, Any]:
    if (rank := up.upper().replace("10", "T")) not in set(chart.RANKS):
        raise Refusal("bad_message", "The up-card's rank must be 9, 10, J, Q, K or A.")
    ranks = next(ranks for ranks in chart.UP_CARDS[number] if rank in ranks)
    places = (chart.Place(number, seat, ranks, kind) for kind in range(len(chart.KINDS)))
    translate = translator(language_of(request))
    return {"rows": [_row(place, translate) for place in places if place in chart.shipped()]}


def _row(place: chart.Place, translate: Callable[[str], str]) -> dict[str, Any]:
    cell = chart.shipped()[place]
    trumps, aces = (words and translate(words) for words in chart.KINDS[place.kind])
    return {
        "holding": translate(_HOLDING).format(trumps=trumps, aces=aces) if aces else trumps,
        "trumps": trumps,
        "aces": aces,
        "example": write_request(chart.view_at(place, cell["example"])),
        "best": cell["action"],
        "bid": cell["bid"],
        "gain": cell["gain"],
        "error": cell["error"],
        "hands": cell["hands"],
        "exceptions": cell["exceptions"],
        "mixed": chart.is_mixed(cell),
    }
