"""Opponents who are not copies of the learner: the policy, bent by habits that last for one hand."""

from euchre_web.bots import features, sim
from euchre_web.bots.bits import lowest
from euchre_web.bots.compiled.chance import uniform
from euchre_web.bots.compiled.jit import Ints, Reals, inner
from euchre_web.bots.compiled.policy import Policy, score_choices
from euchre_web.bots.model import TEMPERATURE
from euchre_web.bots.sim import State

# In points: a seat's liking for a pass, from the boldest to the most timid, and its widest liking for a card.
BOLDEST, MOST_TIMID, WHIM = -0.8, 0.15, 0.1


@inner
def draw_habits(generator: Ints, team: int, habits: Reals) -> None:
    """Fills the log-odds that each seat adds to each action. Only the seats of `team` get any."""
    for seat in range(4):
        scale = (seat & 1 == team) / TEMPERATURE
        for card in range(sim.PASS):
            habits[seat, card] = scale * WHIM * uniform(generator)
        habits[seat, sim.PASS] = scale * (BOLDEST + (MOST_TIMID - BOLDEST) * uniform(generator))


@inner
def habitual_action(policy: Policy, state: State, habits: Reals) -> int:
    choices = features.choices(state)
    best, scores = lowest(choices), policy.scores
    if choices & choices - 1:
        score_choices(policy, state, choices)
        while choices:
            action = lowest(choices)
            choices &= choices - 1
            scores[action] += habits[state[sim.TURN], action]
            if scores[action] > scores[best]:
                best = action
    return best


@inner
def try_in_company(policy: Policy, state: State, action: int, habits: Reals, spare: State) -> int:
    """Plays the hand out after the action. Returns team 0's points less team 1's."""
    sim.copy_state(state, spare)
    sim.act(spare, action)
    while not sim.is_settled(spare):
        sim.act(spare, habitual_action(policy, spare, habits))
    return sim.points(spare)
