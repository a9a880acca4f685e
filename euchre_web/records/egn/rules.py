"""Our house rules in EGN's words, and the variants of EGN that we do not play."""

import json
from typing import Any

from euchre_web.engine import Rules
from euchre_web.records.errors import RecordError, located
from euchre_web.records.notation import quoted, squeeze
from euchre_web.records.shape import typed_rules
from euchre_web.words import N_, Phrase

_OUR_NAMES = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "go_under": "going_under",
    "winning_score": "target",
    "num_deals": "hands",
}
_LEADS = ("LEFT_OF_DEALER", "LEFT_OF_LONER")
_ONLY_VALUES = {
    "min_rank": 9,
    "num_players": 4,
    "loner_march_score": 4,
    "loner_euchred_score": 2,
    "farmers": False,
    "partners_best": False,
    "joker": False,
    "allow_no_trump": False,
    "fast_break": False,
    "four_trick_tokens": False,
}


def read_ruleset(written: dict[str, Any]) -> Rules:
    ruleset = typed_rules(written)
    for limit in ("num_deals", "winning_score") if ruleset.get("num_deals") else ("num_deals",):
        if ruleset.get(limit) == 0:  # no such limit
            del ruleset[limit]
    lead = squeeze(str(ruleset.pop("loner_lead", _LEADS[0]))).upper()
    if lead not in _LEADS:
        template = N_("the EGN rule 'loner_lead' must be LEFT_OF_DEALER or LEFT_OF_LONER, not {text}")
        raise RecordError(template, text=quoted(lead))
    for key, value in ruleset.items():
        if key not in _OUR_NAMES and value != _ONLY_VALUES.get(key, False):
            rule = f"{quoted(key)}: {json.dumps(value)[:40]}"
            error = RecordError(
                N_("the game was played with a rule that this site lacks ({rule})"), rule=rule
            )
            raise error.tersely(f"the EGN variant {rule} is not supported")
    ours = {name: ruleset[key] for key, name in _OUR_NAMES.items() if key in ruleset}
    for key, name in _OUR_NAMES.items():
        if name in ours:
            with located(Phrase(N_("the EGN rule '{name}'"), name=key)):
                Rules.from_dict({name: ours[name]})
    return Rules(**ours, lead_left_of_loner=lead == _LEADS[True])


def write_ruleset(rules: Rules) -> dict[str, Any]:
    if rules.natural_trump:
        raise RecordError(N_("EGN cannot hold the house rule 'natural_trump'; save this game as our record"))
    ruleset = {key: getattr(rules, name) for key, name in _OUR_NAMES.items()}
    del ruleset["winning_score" if rules.hands else "num_deals"]
    return ruleset | {"loner_lead": _LEADS[rules.lead_left_of_loner]}
