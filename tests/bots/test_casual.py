import pytest

from euchre_web.bots import choose
from tests.bots.views import view

ROUND_TWO = "pass, pass, pass, pass"

CASES = {
    "orders a good hand, with its partner": (view(1, "Jh Jd Th Ac 9s", "Qh", "pass"), "order"),
    "goes alone on a great one": (view(1, "Jh Jd Ah Kh Ac", "Qh", "pass"), "order alone"),
    "but not for a point it does not need": (view(1, "Jh Jd Ah Kh Ac", "Qh", "pass", score=(0, 8)), "order"),
    "leads a loner from the top": (
        view(1, "Jh Jd Ah Kh Ac", "Qh", "pass, order alone, 9c, Ac, Tc"),
        "play Jh",
    ),
    "orders a bower to its partner": (view(1, "Ah Kh As Ac 9d", "Jh", "pass"), "order"),
    "and not to an opponent": (view(0, "Ah Kh As Ac 9d", "Jh"), "pass"),
    "counts a turned-down jack as gone": (view(0, "Ad Kd Qd 9s 9c", "Jh", ROUND_TWO), "call d"),
    "and a jack that may be out as a danger": (view(0, "Ad Kd Qd 9s 9c", "Ts", ROUND_TWO), "pass"),
    "names its best suit when stuck": (
        view(3, "9s Ts 9c 9d Th", "Qh", f"{ROUND_TWO}, pass, pass, pass"),
        "call s",
    ),
    "discards to make a void": (view(3, "Jh Ah 9s Ts Qc", "Qh", "order"), "discard Qc"),
    "draws trump when it made it": (view(0, "Jh Ah Th Ac 9s", "Qh", "order, discard"), "play Jh"),
    "cashes an ace on defence": (view(0, "Ah Th Ac 9s Ks", "Qh", "pass, order, discard"), "play Ac"),
    "spares partner's ace": (view(2, "9h Th 9s Ks Qd", "Qh", "pass, order, discard, Ac, 9c"), "play 9s"),
    "trumps an opponent's, cheaply": (view(1, "9h Ah 9s Ks Qd", "Qh", "order, discard, Ac"), "play 9h"),
    "goes under with nothing": (view(0, "9s Ts 9c Qd Kc", "Qh", going_under=True), "swap 9s Ts 9c"),
    "defends alone with the top trumps": (
        view(1, "Jh Jd Ah Kh Ac", "Qh", "order alone", defend_alone=True),
        "defend alone",
    ),
}


@pytest.mark.parametrize(("seen", "action"), CASES.values(), ids=CASES)
def test_casual(seen, action):
    assert choose(seen, "casual") == action
