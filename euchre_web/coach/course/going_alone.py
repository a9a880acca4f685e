"""When to go alone, and how to play it."""

from euchre_web.coach.course.lesson import Lesson, Question, dealt, plays
from euchre_web.words import N_

_DEAL = dealt(3, "Qh", "Jh Jd Ah Kh Ac | Ks Qs 9d Td Qc | 9s As Kc Js Qd | 9h Th Kd Ad 9c")

LESSON = Lesson(
    "going-alone",
    N_("Going alone"),
    N_(
        "Go alone, and your partner sits the hand out. All five tricks then score 4 instead of 2. Three or "
        "four still score 1, and a euchre still costs 2."
    ),
    (
        Question(
            _DEAL,
            "",
            N_("Q♥ is turned up, and you bid first. What do you bid?"),
            ("order alone",),
            N_("You hold the four highest trumps and an ace, and you lead. You need no help."),
            {
                ("order",): N_(
                    "You can take all five tricks by yourself. With a partner that scores only 2."
                ),
                ("pass",): N_("If the dealer turns Q♥ down, hearts are gone, and so are four sure points."),
            },
        ),
        Question(
            _DEAL,
            "order alone, discard 9c",
            N_("You are alone in hearts. What do you lead?"),
            plays("Jh Jd Ah Kh"),
            N_("Lead trump from the top. Every round takes a trump from each defender who has one."),
            {plays("Ac"): N_("A defender with no clubs would trump your ace. Draw their trumps first.")},
        ),
        Question(
            _DEAL,
            "order alone, discard 9c, play Jh, play 9d, play 9h, play Jd, play Td, play Th",
            N_("Two rounds of trump are gone, and you have not seen Q♥. What now?"),
            plays("Ah Kh"),
            N_("The dealer picked up Q♥, so draw it. After that, nothing can beat A♣."),
            {
                plays("Ac"): N_(
                    "The dealer picked up Q♥, and may trump your ace with it. Lead trump once more."
                )
            },
        ),
        Question(
            dealt(2, "Qh", "Jh Kh 9h As 9c | Ks Qs 9d Td Qc | 9s Ac Kc Js Jd | Ts Th Kd Ad Tc"),
            "pass",
            N_("You lead 8–7, and your partner turns up Q♥. What do you bid?"),
            ("order",),
            N_("At 8, all five tricks together already win the game. Going alone only adds risk."),
            {
                ("order alone",): N_(
                    "You need 2 points, not 4, and all five tricks are easier with a partner."
                ),
                ("pass",): N_("Three trumps with the right bower, and a side ace, are too good to pass."),
            },
            score=(8, 7),
        ),
    ),
)
