"""Who sits where in an event's next round, by its movement."""

from euchre_web.contests.events import mixer, pairs, progressive
from euchre_web.contests.events.byes import Byes
from euchre_web.contests.events.event import Event, Seating
from euchre_web.contests.events.fixed_tables import Fixed, are_all_kept, at_their_tables
from euchre_web.contests.events.standings import standings
from euchre_web.store.log import Change, change


def next_seating(event: Event) -> tuple[list[Change], list[Seating]]:
    """The changes that make new pairs, and the tables. With real cards, whoever is at none has a bye."""
    people, earlier, plan = event.attending, [each.tables for each in event.rounds], event.plan
    byes = Byes(people, event.rounds) if plan.has_real_cards else None
    fixed = _fixed_tables(event) if byes else {}
    if plan.movement == "pairs":
        return _of_pairs(event, byes, fixed)
    if plan.movement == "mixer" or not earlier:
        return [], mixer.mix(people, earlier, byes, fixed, plan.rounds)
    out = byes.choose() if byes else []
    return [], progressive.move_on([each for each in people if each not in out], event.rounds, fixed)


def _fixed_tables(event: Event) -> Fixed:
    """If so many have gone that someone's table is no longer needed, theirs becomes the last."""
    people = [event.entrants[number] for number in event.attending]
    return {each.number: min(each.stays_at, len(people) // 4) - 1 for each in people if each.stays_at}


def _of_pairs(event: Event, byes: Byes | None, fixed: Fixed) -> tuple[list[Change], list[Seating]]:
    people, earlier, changes = event.attending, [each.tables for each in event.rounds], []
    partners = {number: event.partner_of(number) for number in people}
    sides = pairs.pair_up(people, partners)
    # Those who were put together stay together, unless one of them is waiting for a partner to return.
    for first, second in sides:
        if first and second and not (partners[first] or partners[second]):
            partners |= {first: second, second: first}
            changes += [change("ask", number=each, partner=partners[each]) for each in (first, second)]
    if byes is None:
        ranks = {row["number"]: row["rank"] for row in standings(event)}
        return changes, pairs.match(
            sorted(sides, key=lambda pair: ranks[pair[0]]), earlier, event.plan.rounds
        )
    # With real cards the draw never rests on scores, so that it can be printed beforehand.
    tables = [table for table in pairs.match(sides, earlier, len(sides)) if all(table)]
    if len(people) % 2 or not byes.are_fair(byes.left_out_of(tables)):
        out = byes.choose(partners)
        tables = pairs.match(
            pairs.pair_up([each for each in people if each not in out], partners), earlier, 0
        )
    if not are_all_kept(kept := at_their_tables(tables, fixed, "table"), fixed):
        kept = mixer.improved(at_their_tables(kept, fixed, "side"), earlier, fixed, "side")
    return changes, kept
