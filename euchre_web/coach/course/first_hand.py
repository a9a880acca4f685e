"""A guided hand for someone who has never played: one idea at each turn."""

from euchre_web.coach.course.lesson import Lesson, Question, dealt, plays
from euchre_web.words import N_

_DEAL = dealt(0, "Th", "As 9c Kc Jd 9d | Qs Qc Td Js Ah | 9s Ac Tc Ad Jh | Ks Jc 9h Ts Kh")
_BIDDING = ("pass", "order", "discard 9d")
_CARDS = "Qs 9s Ks As  9c Qc Ac Jc  Tc 9h Kc Td  Ts Th Js Ad  Jd Ah Jh Kh".split()  # noqa: SIM905


def _script(cards_played: int) -> str:
    return ", ".join((*_BIDDING, *plays(" ".join(_CARDS[:cards_played]))))


def _turn(card: str, idea: str, prompt: str, why: str, wrong: dict[tuple[str, ...], str]) -> Question:
    """The rest of its trick follows."""
    at = _CARDS.index(card)
    rest = plays(" ".join(_CARDS[at + 1 : at + 4 - at % 4]))
    return Question(_DEAL, _script(at), prompt, plays(card), why, wrong, idea=idea, then=rest)


LESSON = Lesson(
    "first-hand",
    N_("Your first hand"),
    N_("Euchre is for two teams of two. Your partner sits across from you, and you win or lose together."),
    (
        _turn(
            "As",
            N_("Tricks"),
            N_(
                "Everyone plays one card, and the highest takes all four: a trick. "
                "Tap a card that wins this one."
            ),
            N_("The ace is the highest spade, so the trick is yours. Your team wants three of the five."),
            {
                plays("9c Kc Jd Th"): N_(
                    "This trick began with a spade. Look for a spade that beats the king."
                )
            },
        ),
        _turn(
            "9c",
            N_("Partners"),
            N_(
                "You won, so you lead: you play first. Lead your lowest club, and give your partner a chance."
            ),
            N_("Your partner's ace takes it. A trick counts for your team, whichever of you wins it."),
            {
                plays("Kc"): N_("You may, but the ace would beat your king. Lead the lower club."),
                plays("Jd Th"): N_("You may lead any card, but that one is not a club. Clubs are ♣."),
            },
        ),
        _turn(
            "Kc",
            N_("Following suit"),
            N_("Your partner led a club. If you have a card of the suit that was led, you must play one."),
            N_("You followed suit. But that little heart took the trick, because hearts are trump."),
            {plays("Jd Th"): N_("You still have a club, so you must play it.")},
        ),
        _turn(
            "Th",
            N_("Trump"),
            N_("A trump beats every card of another suit. You have no spade, so you may play one now."),
            N_("Your 10♥ beats every spade, and the trick is yours."),
            {plays("Jd"): N_("That would win too, but keep it: it has a secret. Play the heart.")},
        ),
        _turn(
            "Jd",
            N_("The bowers"),
            N_(
                "Two jacks, the bowers, are the top trumps. With hearts trump, your J♦ is one of them. "
                "Lead it."
            ),
            N_("Your J♦, the left bower, beats even A♥. Only your partner's J♥, the right bower, is higher."),
            {},
        ),
        Question(
            _DEAL,
            _script(len(_CARDS)),
            N_(
                "Your team chose trump and took at least three tricks, so it scores 1. "
                "Ten points win the game."
            ),
            (),
            N_(
                "All five tricks score 2. With fewer than three you are euchred, and the other team scores 2."
            ),
            {},
            idea=N_("The score"),
        ),
        Question(
            dealt(1, "9s", "Js Jc As Ad Td | Qs Ah Kh Qd 9c | Ts Ac Kc 9h Th | Ks Qc Tc Kd Qh"),
            "pass, pass",
            N_(
                "A new hand. To make this card's suit trump, you “order it up”. You hold both black jacks. "
                "Will you?"
            ),
            ("order",),
            N_("Spades are trump, and you hold the top three. You are ready for a real game."),
            {
                ("pass",): N_(
                    "Pass with weak cards. But with spades trump, J♠, J♣ and A♠ are three sure tricks."
                )
            },
            (1, 0),
            idea=N_("The bid"),
        ),
    ),
)
