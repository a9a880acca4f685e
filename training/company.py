"""Players who are not copies of the learner: the policy, bent by habits that last for one hand."""

from euchre_web.bots.compiled.jit import Reals, inner
from euchre_web.bots.core.rng import uniform
from euchre_web.bots.euchre import sim
from euchre_web.bots.model import TEMPERATURE
from training.questions import Array

# In points: a seat's liking for a pass, from the boldest to the most timid, and its widest liking for a card.
BOLDEST, MOST_TIMID, WHIM = -0.8, 0.15, 0.1
# With no partner to lean on, nobody bids as boldly.
BOLDEST_OF_FEW = -0.3
# Of the hands against habits, the share in which the learner's partner has them too.
PARTNER_SHARE = 0.15
# A liking for each card, which only one seat holds, and then each seat's liking for a pass.
HABITS = sim.PASS + 4


@inner
def draw_company(rng: Array, players: int, share: float, habits: Reals) -> int:
    """Returns the seats that have habits in this hand, as a mask, and fills their likings in log-odds."""
    if uniform(rng) >= share:
        return 0
    for card in range(sim.PASS):
        habits[card] = WHIM * uniform(rng) / TEMPERATURE
    boldest = BOLDEST if players == 4 else BOLDEST_OF_FEW
    for seat in range(4):
        habits[sim.PASS + seat] = (boldest + (MOST_TIMID - boldest) * uniform(rng)) / TEMPERATURE
    learner = int(players * uniform(rng))
    if players < 4:
        return 0b1111 ^ 1 << learner
    opponents = 1 << (learner ^ 1) | 1 << (learner ^ 3)
    return opponents | 1 << (learner ^ 2) if uniform(rng) < PARTNER_SHARE else opponents


@inner
def liking(habits: Reals, seat: int, action: int) -> float:
    if action > sim.PASS:
        return 0.0
    return float(habits[action + seat if action == sim.PASS else action])
