"""One small game in both formats, and ways to change it."""

import copy
import json
from pathlib import Path

import pytest

from euchre_web.records import RecordError, read_record

SHARED_EGN = Path(__file__).parents[3] / "shared" / "egn"
needs_shared = pytest.mark.skipif(not SHARED_EGN.is_dir(), reason="the EGN samples are not here")

CARDS = [held.split() for held in ("Jh Jd Th Ac 9s", "Ah Ks Qs 9d Td", "9h As Kc Qc Qd", "Kh Ad Kd Tc 9c")]
TRICKS = [t.split() for t in ("Jh Ah 9h Qh", "Jd 9d Qd Kh", "Ac Td Qc Tc", "9s Qs As Kd", "Kc Ad Th Ks")]
ACTIONS = ["order", "discard 9c", *(f"play {card}" for trick in TRICKS for card in trick)]
PLAYERS = ["Ann", "Hao", "Bo", "小雨"]


def ours(**hand):
    written = {"dealer": 3, "up_card": "Qh", "cards": CARDS, "actions": ACTIONS}
    return copy.deepcopy({"format": 1, "players": PLAYERS, "hands": [written | hand]})


def egn(state=None, bidding=None, play=None, **metadata):
    deal = {
        "dealNumber": 0,
        "initialState": {"dealer": 3, "upCard": "Qh"} | (state or {}),
        "phases": [
            {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": ["Order"]} | (bidding or {}),
            {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": TRICKS} | (play or {}),
        ],
    }
    metadata = {"players": PLAYERS, "initialScore": [0, 0]} | metadata
    header = {"fileType": "Euchre Game Notation", "version": "1.4", "metadata": metadata}
    return copy.deepcopy(header | {"deals": [deal]})


def match(game=None, seatings=("0123", "0213")):
    players = [{"id": f"p{number}", "name": name} for number, name in enumerate(PLAYERS)]
    games = [
        {"gameIndex": index, "players": [f"p{number}" for number in seating], "gameData": game or egn()}
        for index, seating in enumerate(seatings)
    ]
    metadata = {"title": "Final", "date": "2026-03-14", "players": players}
    return {"fileType": "Euchre Match Notation", "version": "1.0", "metadata": metadata, "games": games}


def places_in(value):
    for key, item in enumerate(value) if isinstance(value, list) else value.items():
        yield value, key
        if isinstance(item, list | dict):
            yield from places_in(item)


def read(document):
    return read_record(json.dumps(document).encode())


def refusal(document):
    with pytest.raises(RecordError) as caught:
        read_record(document) if isinstance(document, bytes) else read(document)
    return str(caught.value)
