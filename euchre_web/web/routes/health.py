"""Whether this server can do its work."""

from fastapi import APIRouter

from euchre_web.web.site import ThisSite

router = APIRouter()


@router.get("/healthz")
async def health(site: ThisSite) -> dict[str, object]:
    """Tables play on without the coach or a background task, so only the database takes the server away."""
    await site.database.check()
    troubles: dict[str, object] = {"tasks": failing} if (failing := site.supervisor.failing) else {}
    if site.search.failed_at or site.reviewers.failed_at:
        troubles["coach"] = "failing"
    if site.tunnel and not site.tunnel.url:
        troubles["tunnel"] = "down"
    return {"status": "degraded" if troubles else "ok", **troubles}
