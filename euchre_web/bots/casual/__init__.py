"""The `casual` level: the rules of thumb of a decent kitchen-table player."""

from euchre_web.bots.casual.bidding import choose_bid, choose_defence, choose_discard, choose_gift
from euchre_web.bots.casual.playing import choose_card
from euchre_web.engine import SeatView


def choose(view: SeatView) -> str:
    if view.rules.game == "bid":
        from euchre_web.bots.bid import casual, translate

        return translate.action_text(view, casual.choose(translate.current_state(view)))
    if view.phase == "play":
        return f"play {choose_card(view)}"
    if view.phase == "discard":
        return f"discard {choose_discard(view)}"
    if view.phase == "give":
        return f"give {choose_gift(view)}"
    if view.phase == "blind":
        return view.legal[view.dealer]  # one suit is as good as another
    return choose_defence(view) if view.phase == "defend" else choose_bid(view)
