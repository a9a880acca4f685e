"""Which command each request to an event is, and who may make it."""

from euchre_web.contests.events import commands, real_cards, scores
from euchre_web.contests.events.arrivals import add_people
from euchre_web.contests.events.event import Event, ScoreEntry
from euchre_web.contests.events.name_list import NameList, read_names
from euchre_web.people.names import clean_name
from euchre_web.refusal import Refusal
from euchre_web.store.log import Changes, change
from euchre_web.web.requests import event_messages as asked


def decide(event: Event, me: str, wish: asked.Wish | None, longest_name: int) -> Changes:
    """No wish is the start."""
    if isinstance(wish, asked.OnScreens) and event.plan.has_real_cards:
        raise Refusal("illegal", "That is only for an event on screens.")
    if isinstance(wish, asked.WithRealCards) and not event.plan.has_real_cards:
        raise Refusal("illegal", "That is only for an event with real cards.")
    match wish:
        case asked.Attend():
            return commands.set_presence(event, event.require_member(me).number, attending=wish.attending)
        case asked.Partner():
            return commands.choose_partner(event, me, wish.number)
        case asked.Rename():
            return commands.rename(event, me, clean_name(wish.name, longest_name), wish.number)
        case asked.Score():
            by = scores.scorer(event, me, wish.round, wish.table, wish.key, wish.by)
            entry = ScoreEntry(by, wish.score, wish.loners or (), wish.key is None and event.is_organiser(me))
            return scores.enter(event, wish.round, wish.table, entry, wish.seen, wish.seats)
    event.require_organiser(me)
    match wish:
        case None:
            return real_cards.start(event) if event.plan.has_real_cards else commands.start(event)
        case asked.Presence():
            return commands.set_presence(event, wish.number, attending=wish.attending)
        case asked.Pause():
            return iter([change("pause", paused=wish.paused)])
        case asked.SetRounds():
            return commands.set_rounds(event, wish.rounds)
        case asked.SetSettings():
            return commands.set_settings(event, wish.values)
        case asked.SkipBreak():
            return commands.skip_break(event, wish.round)
        case asked.EndTable():
            return commands.end_table(event, wish.round, wish.table)
        case asked.Correct():
            return scores.correct(event, wish.round, wish.table, wish.score, wish.hands)
        case asked.ClearScore():
            return scores.clear(event, wish.round, wish.table)
        case asked.AddPeople():
            return add_people(event, names_in(event, wish), longest_name)
        case asked.Swap():
            return real_cards.swap(event, wish.round, wish.numbers)
        case asked.Stay():
            return real_cards.keep_at_table(event, wish.number, wish.table)
        case asked.AboutRound():
            return _ABOUT_ROUND[wish.type](event, wish.round)
    return _ABOUT_PERSON[wish.type](event, wish.number)


def names_in(event: Event, wish: asked.Names) -> NameList:
    return read_names(wish.text, of_pairs=event.plan.movement == "pairs", join_cells=wish.join_cells)


_ABOUT_ROUND = {
    "next_round": real_cards.next_round,
    "undo_round": real_cards.undo_round,
    "restart_timer": real_cards.restart_timer,
}
_ABOUT_PERSON = {
    "remove": commands.remove,
    "readmit": commands.readmit,
    "hand_back": commands.offer_place,
    "organiser": commands.hand_role_on,
}
