"""Defending, and bidding when the other side is near the target."""

from euchre_web.coach.course.lesson import Lesson, Question, dealt, plays
from euchre_web.words import N_

LESSON = Lesson(
    "defending",
    N_("Defending, and the score"),
    N_(
        "Three tricks euchre the makers for 2 points, and even one stops a march. Late in the game, ask "
        "what each result would do to the score before you bid."
    ),
    (
        Question(
            dealt(3, "Ah", "As Qh 9c Tc 9d | Ts Ks Qc Td Js | Kc Jd 9s Kd Jc | Jh Kh Ac Qs Qd"),
            "pass, pass, pass, order, discard Qd",
            N_("The dealer picked up A♥. What do you lead?"),
            plays("As"),
            N_("Cash a side ace early, while the others are most likely to have to follow suit."),
            {
                plays("Qh"): N_(
                    "Leading trump does the makers' work, and spends a card that could trump in."
                ),
                plays("Tc 9c 9d"): N_(
                    "Not terrible, but the longer A♠ waits, the likelier it is never to take a trick."
                ),
            },
        ),
        Question(
            dealt(0, "9s", "Ah 9h Jc Tc 9c | Jh Jd Kh Ks Kd | Th As Qc Td Qd | Qh Ts Qs Kc 9d"),
            "pass, pass, pass, pass, call h, play Jh, play Th, play Qh, play 9h, play Ks, play As, play Ts",
            N_("The other team called hearts. Your partner's A♠ is winning, and you play last."),
            plays("Jc Tc 9c"),
            N_("Your partner has this trick. Throw a side card, and keep A♥ to win another."),
            {plays("Ah"): N_("That spends two winners on one trick. Your partner's ace had already won it.")},
        ),
        Question(
            dealt(3, "Kh", "Jh Qh As Ks Tc | 9h Qs 9d Td Qc | 9s Ac Kc Js Qd | Jd Ah Kd Ad 9c"),
            "",
            N_("You lead 9–8. An opponent turns up K♥, and you bid first."),
            ("pass",),
            N_(
                "At 8, they win the game if they euchre you, so pass a doubtful hand. If they make hearts "
                "trump, these cards should stop a march, and may euchre them."
            ),
            {
                ("order", "order alone"): N_(
                    "You have only two trumps, and would hand the dealer a good one. "
                    "A euchre now loses the game."
                )
            },
            score=(9, 8),
        ),
        Question(
            dealt(0, "Th", "Kh 9h Qs Tc 9d | Js Jc As Kc Td | Jh Ac Ts Qd 9c | Qh Ks Kd Ad Qc"),
            "pass, pass, pass",
            N_("You lead 9–8 again, but now you deal, and three players have passed 10♥."),
            ("order",),
            N_(
                "Passing is a risk too: they would call their best suit, and a march wins them the game. "
                "Three small trumps are your better chance."
            ),
            {
                ("pass",): N_(
                    "A euchre would lose, but so would their march, and you cannot defend any other suit."
                ),
                ("order alone",): N_("You need just one point, and all the help that you can get."),
            },
            score=(9, 8),
        ),
        Question(
            dealt(3, "Jh", "9s Ts 9c Qd Tc | Qs Ks Kc 9d Td | Js Qc Jc Kd 9h | Jd Ah Kh Ac As"),
            "",
            N_("You lead 9–7. An opponent turns up J♥, and you hold nothing. You bid first."),
            ("order",),
            N_(
                "A lone march would take them from 7 to 11. Ordering stops it: you will probably be "
                "euchred, but then it is 9–9, and your team deals."
            ),
            {
                ("pass",): N_(
                    "The dealer could go alone with the right bower, and you hold nothing to stop it."
                ),
                ("order alone",): N_(
                    "That stops their loner too, but only your partner's cards could make it."
                ),
            },
            score=(9, 7),
        ),
    ),
)
