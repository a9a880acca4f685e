"""One hand from three seats: who gets the up-card changes the bid."""

from euchre_web.coach.course.lesson import Lesson, Question, dealt
from euchre_web.words import N_

_HANDS = "Jh Jd Th Ac 9s | Ah Ks Qs 9d Td | 9h As Kc Qc Qd | Kh Ad Kd Tc 9c"
_TOO_GOOD = N_("Both bowers are two sure tricks, and you have a third trump and an ace. Do not let that go.")

LESSON = Lesson(
    "ordering-up",
    N_("Ordering it up"),
    N_(
        "The makers need three tricks. Whoever orders, the up-card goes to the dealer, so the same five "
        "cards are worth more in some seats than in others."
    ),
    (
        Question(
            dealt(2, "Qh", _HANDS),
            "pass",
            N_("Your partner deals, and turns up Q♥. What do you bid?"),
            ("order",),
            N_("Both bowers, a third trump and a side ace, and Q♥ goes to your partner: order it up."),
            {
                ("pass",): _TOO_GOOD,
                ("order alone",): N_(
                    "Close, but 9♠ and 10♥ can both lose, and your partner would sit out and leave Q♥ "
                    "behind. Together you take all five more often, and are euchred less."
                ),
            },
        ),
        Question(
            dealt(1, "Qh", _HANDS),
            "pass, pass",
            N_("The same cards, but now the opponent on your left deals. What do you bid?"),
            ("order",),
            N_("Q♥ goes to an opponent, which costs something, but this hand is still strong enough."),
            {
                ("pass",): _TOO_GOOD,
                ("order alone",): N_(
                    "Close, but the dealer gets a trump that beats 10♥, and 9♠ is a loser. Keep your partner."
                ),
            },
        ),
        Question(
            dealt(0, "Qh", _HANDS),
            "pass, pass, pass",
            N_("The same cards again, and this time you deal. What do you bid?"),
            ("order alone",),
            N_("You take Q♥ and drop 9♠. That is four trumps with both bowers, and an ace: go alone for 4."),
            {
                ("pass",): _TOO_GOOD,
                ("order",): N_(
                    "Count the hand that you will have: Q♥ replaces 9♠. It will usually take all five "
                    "tricks by itself, and alone that scores 4 instead of 2."
                ),
            },
        ),
        Question(
            dealt(0, "Qh", _HANDS),
            "pass, pass, pass, order alone",
            N_("You have picked up Q♥. Which card do you discard?"),
            ("discard 9s",),
            N_("9♠ was your weakest card, and without it you can trump a spade lead."),
            {
                ("discard Ac",): N_("A♣ is the highest club, and will usually take a trick. 9♠ will not."),
                ("discard Jh", "discard Jd", "discard Qh", "discard Th"): N_(
                    "That is a trump, and even the lowest trump beats every side card. Drop 9♠."
                ),
            },
        ),
    ),
)
