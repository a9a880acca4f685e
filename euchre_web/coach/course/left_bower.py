"""Following suit with the left bower."""

from euchre_web.coach.course.lesson import Lesson, Question, dealt, plays
from euchre_web.words import N_

LESSON = Lesson(
    "left-bower",
    N_("The left bower"),
    N_(
        "The jack of trump, the right bower, is the highest card. The other jack of its colour, the left "
        "bower, is second, and is a trump in every way. In this lesson hearts are trump, so J♦ is a heart."
    ),
    (
        Question(
            dealt(2, "Qh", "Jd Ad Ks Tc 9c | Th Qs Js Qd 9d | Kc Qc Ts 9s Kd | Jh Ah Kh As Td"),
            "order, discard Kd, play Jh",
            N_("Hearts are trump, and J♥ is led. Follow suit if you can."),
            plays("Jd"),
            N_("J♦ is your only trump, so it must follow a heart lead, even though J♥ beats it."),
            {
                plays("Ad Ks Tc 9c"): N_(
                    "You are not out of hearts: J♦ is the left bower, and counts as one. You must play it."
                )
            },
        ),
        Question(
            dealt(2, "Qh", "Jd 9d Ks Tc 9c | Jh Ah Kh As Td | Kc Jc Ts 9s Kd | Ad Qs Js Qc 9h"),
            "pass, pass, order, discard 9s, play Ad",
            N_("Hearts are trump, and A♦ is led. Which card follows suit?"),
            plays("9d"),
            N_("9♦ is your only diamond. J♦ left that suit when hearts became trump."),
            {
                plays("Jd"): N_("J♦ is a trump, not a diamond, and you may not trump while you hold 9♦."),
                plays("Ks Tc 9c"): N_("You hold a diamond, 9♦, so you must follow suit with it."),
            },
        ),
        Question(
            dealt(0, "9s", "Jd Ks Qs Tc 9c | Ad Kd Ts Qc 9h | Jh Ah Qh 9d Kc | Td Qd Th Jc Ac"),
            "pass, pass, pass, pass, pass, call h, play Ad, play 9d, play Td",
            N_("Your partner called hearts. An opponent's A♦ is winning, and you play last."),
            plays("Jd"),
            N_("You have no diamonds, because J♦ is a trump. So it may trump the ace, and win."),
            {
                plays("Ks Qs Tc 9c"): N_(
                    "That is allowed, as you have no diamonds, but it gives up a trick that J♦ would win."
                )
            },
        ),
        Question(
            dealt(2, "Qh", "9h Ad Ks Tc 9c | Th Qs Js Qd 9d | Kc Qc Ts 9s Kd | Jh Jd Kh As Td"),
            "order, discard Kd, play Jd",
            N_("Hearts are trump, and J♦ is led. Which suit must you follow?"),
            plays("9h"),
            N_("Leading the left bower is leading trump, so 9♥ must follow."),
            {plays("Ad Ks Tc 9c"): N_("J♦ is a trump, so this is a heart lead. You must follow with 9♥.")},
        ),
    ),
)
