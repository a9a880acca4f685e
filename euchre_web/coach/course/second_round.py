"""The second round after a turned-down jack."""

from euchre_web.coach.course.lesson import Lesson, Question, calls, dealt, plays
from euchre_web.words import N_

_TURNED_DOWN = "pass, pass, pass, pass"

LESSON = Lesson(
    "second-round",
    N_("After a turned-down jack"),
    N_(
        "When everyone passes, any other suit may be called. The other suit of the same colour is known as "
        "next. If a jack is turned down, next has lost its left bower, and has only six trumps."
    ),
    (
        Question(
            dealt(3, "Jh", "Ad Kd Qd 9s 9c | Js Ks Qc Th 9d | Jd As Tc 9h Qs | Jc Ac Kc Ts Td"),
            _TURNED_DOWN,
            N_("J♥ is turned down, and you bid first. What do you call?"),
            ("call d",),
            N_("With J♥ out of play you hold three of the six trumps, and only J♦ beats any of them."),
            {
                ("pass",): N_(
                    "You have no bower, but there is only one left to fear. Passing lets the other team "
                    "call a black suit, where you hold next to nothing."
                ),
                ("call d alone",): N_("J♦ may be against you, and you have two 9s. You need your partner."),
                calls("sc"): N_("You would hold one trump, the lowest. Your strength is in diamonds."),
            },
        ),
        Question(
            dealt(3, "Jh", "Js Jc 9s Td 9h | Jd Ks Qc Th 9d | Kd As Tc Ah Qs | Qd Ac Kc Ts 9c"),
            _TURNED_DOWN,
            N_("J♥ is turned down again, and you have other cards. What do you call?"),
            ("call s",),
            N_("Next is a good guess, not a rule. In spades you hold both bowers and a third trump."),
            {
                ("pass",): N_("Both black bowers and a third trump will usually make it. Call spades."),
                ("call s alone",): N_("10♦ and 9♥ are likely losers. Keep your partner to help with them."),
                calls("c"): N_("You would have both bowers in clubs too, but spades give you a third trump."),
                calls("d"): N_("Diamonds are next, but you hold only 10♦. Look at your black jacks."),
            },
        ),
        Question(
            dealt(3, "Jh", "Jd Ad Kd As Ks | Js Qs Qc Th 9d | 9s Ac Tc 9h Kh | Jc Qd Kc Ts Td"),
            f"{_TURNED_DOWN}, call d alone, play Jd, play 9d, play Td",
            N_("J♥ was turned down. You called diamonds alone, and J♦ took the first trick. What now?"),
            plays("Ad Kd"),
            N_("With both bowers gone, A♦ and K♦ are the top trumps. Lead one to draw Q♦, the last one out."),
            {
                plays("As Ks"): N_(
                    "Q♦ has not been played, and could trump a spade. J♥ is buried, so your trumps are top."
                )
            },
        ),
    ),
)
