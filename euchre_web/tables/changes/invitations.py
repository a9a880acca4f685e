"""Changes to the ways to a seat: the invitation, seats' links and claims."""

from euchre_web.store.log import Change
from euchre_web.tables.changes.common import Kinds
from euchre_web.tables.table import Claim, Offer, Table

CLAIMS_KEPT = 8


def unsought(table: Table, owner: str) -> Table:
    return table._replace(
        offers={other: offer for other, offer in table.offers.items() if other != owner},
        claims=tuple(c._replace(refused=True) if c.owner == owner else c for c in table.claims),
    )


def lasting_offers(table: Table) -> dict[str, Offer]:
    return {owner: offer for owner, offer in table.offers.items() if offer.lasting}


def _invite(table: Table, change: Change) -> Table:
    offers = lasting_offers(table)
    return table._replace(invite_code=change["code"], offers=offers, claims=(), barred=frozenset())


def _offer_seat(table: Table, change: Change) -> Table:
    offer = Offer(change["code"], change.get("lasting", False))
    return table._replace(offers={**lasting_offers(table), table.person_at(change["seat"]).id: offer})


def _claim(table: Table, change: Change) -> Table:
    claim = Claim(change["id"], change["by"], table.person_at(change["seat"]).id)
    others = [other for other in table.claims if other.refused or other.player != claim.player]
    return table._replace(claims=(*others, claim)[-CLAIMS_KEPT:])


def _refuse_claim(table: Table, change: Change) -> Table:
    claims = (claim._replace(refused=True) if claim.id == change["id"] else claim for claim in table.claims)
    return table._replace(claims=tuple(claims))


def _returned(table: Table, change: Change) -> Table:
    return unsought(table, change["by"])


KINDS: Kinds = {
    "invite": _invite,
    "offer_seat": _offer_seat,
    "claim": _claim,
    "refuse_claim": _refuse_claim,
    "returned": _returned,
}
