"""Whether this server can do its work."""

from fastapi import APIRouter

from euchre_web.web.site import ThisSite

router = APIRouter()


@router.get("/healthz")
async def health(site: ThisSite) -> dict[str, str]:
    """Tables play on without the coach, so its failure is no reason to take the server away."""
    await site.database.check()
    if site.search.failing or site.reviewers.failing:
        return {"status": "degraded", "coach": "failing"}
    return {"status": "ok"}
