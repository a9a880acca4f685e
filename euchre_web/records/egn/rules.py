"""Our house rules in EGN's words, and the variants of EGN that we do not play."""

import json
from typing import Any

from euchre_web.engine import Rules
from euchre_web.records.errors import RecordError, in_entry, located
from euchre_web.records.notation import quoted, squeeze
from euchre_web.records.shape import typed_rules
from euchre_web.words import N_, Phrase

_ALWAYS_WRITTEN = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "go_under": "going_under",
    "winning_score": "target",
    "loner_lead": "lead_left_of_loner",
}
_OUR_NAMES = _ALWAYS_WRITTEN | {
    "num_deals": "hands",
    "loner_march_score": "lone_march",
    "loner_euchred_score": "lone_euchre",
    "min_rank": "deck",
    "joker": "joker",
    "allow_no_trump": "no_trump",
    "partners_best": "partners_best",
    "farmers": "farmers_hand",
    "num_players": "players",
}
# Where the values differ too: each of ours, and EGN's for it.
_VALUES: dict[str, dict[Any, Any]] = {
    "loner_lead": {False: "LEFT_OF_DEALER", True: "LEFT_OF_LONER"},
    "min_rank": {24: 9, 28: 8, 32: 7},
    "farmers": {"off": False, "no_ace_no_face": True, "ace_no_face": True},
    "num_players": {2: 2, 3: 3, 4: 4},
}


def read_ruleset(written: dict[str, Any]) -> Rules:
    ruleset, ours = typed_rules(written), {}
    for limit in ("num_deals", "winning_score") if ruleset.get("num_deals") else ("num_deals",):
        if ruleset.get(limit) == 0:  # no such limit
            del ruleset[limit]
    for key, value in ruleset.items():
        if name := _OUR_NAMES.get(key):
            ours[name] = _our_value(key, value)
            with located(Phrase(N_("the EGN rule '{name}'"), name=key)):
                Rules.from_dict({name: ours[name]})
        elif value not in (False,):
            raise _unsupported(key, value)
    with located(in_entry("ruleset")):
        return Rules(**ours)


def _our_value(key: str, value: Any) -> Any:
    if key == "loner_lead":
        value = squeeze(str(value)).upper()
        if value not in _VALUES[key].values():
            template = N_("the EGN rule 'loner_lead' must be LEFT_OF_DEALER or LEFT_OF_LONER, not {text}")
            raise RecordError(template, text=quoted(value))
    if key not in _VALUES:
        return value
    for ours, theirs in _VALUES[key].items():
        if theirs == value:
            return ours
    raise _unsupported(key, value)


def _unsupported(key: str, value: Any) -> RecordError:
    rule = f"{quoted(key)}: {json.dumps(value)[:40]}"
    return RecordError(N_("the EGN variant {rule} is not supported"), rule=rule)


def write_ruleset(rules: Rules) -> dict[str, Any]:
    changed = rules.to_dict()
    if rules.game == "bid":
        raise RecordError(N_("EGN cannot hold Bid Euchre; save this game as our record"))
    if rules.players == 6:
        raise RecordError(N_("EGN cannot hold a game of six players; save this game as our record"))
    for name in changed:
        if name not in _OUR_NAMES.values():
            raise RecordError(
                N_("EGN cannot hold the house rule '{name}'; save this game as our record"), name=name
            )
    ruleset = {
        key: _VALUES[key][getattr(rules, name)] if key in _VALUES else getattr(rules, name)
        for key, name in _OUR_NAMES.items()
        if key in _ALWAYS_WRITTEN or name in changed
    }
    if rules.hands:
        del ruleset["winning_score"]
    return ruleset
