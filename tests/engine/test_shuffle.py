"""The shuffle is a promise: old proofs verify only while it stays exactly as documented."""

from collections import Counter
from itertools import pairwise, permutations, product

from euchre_web.engine import Rules
from euchre_web.engine.cards import DECK
from euchre_web.engine.shuffle import _below, commitment, deal_from_secret, shuffled_deck

SECRET = bytes(range(32))


def test_the_documented_vector():
    assert commitment(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert [" ".join(shuffled_deck(SECRET, number)) for number in (1, 2)] == [
        "Qh 9c Kh Jd Ks Jc Kd Js Qc Td As Qs 9h Kc Th Ts Ac Jh Tc Ah Ad 9d 9s Qd",
        "Td Qd 9d Kh Kd Kc Jd Qh Jc Qs Ac 9s Ts Js 9c Tc Ad Ah Jh Th As Ks Qc 9h",
    ]
    first, second = deal_from_secret(SECRET, 1), deal_from_secret(SECRET, 2)
    assert (first.dealer, first.up_card, first.cards[2]) == (1, "Ad", ("Qh", "9c", "Kh", "9h", "Kc"))
    assert second.dealer == 2
    double = deal_from_secret(SECRET, 1, Rules(game="bid", packs=2, kitty=True))
    assert (double.dealer, " ".join(double.cards[2])) == (1, "Th 9d Js 9s Jh Jc Kc Jh As Kc Tc")
    assert double.kitty == ("9h", "9d", "Ad", "Qd")


def test_every_draw_is_exactly_uniform_over_the_bytes_that_it_accepts():
    for bound in range(2, len(DECK) + 1):
        stream = reversed(range(256))
        drawn = Counter(_below(bound, stream) for _ in range(256 - 256 % bound))
        assert drawn == dict.fromkeys(range(bound), 256 // bound)


def chi_square_per_cell(outcomes, cells):
    counts, cells = Counter(outcomes), list(cells)
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells) / len(cells)


def test_places_neighbours_and_first_dealers_are_uniform():
    secrets = [number.to_bytes(32) for number in range(3000)]
    decks = [shuffled_deck(secret, number) for secret in secrets for number in (1, 2)]
    places = (place for deck in decks for place in enumerate(deck))
    neighbours = (pair for deck in decks for pair in pairwise(deck))
    # A fair shuffle gives about 0.96, give or take 0.06.
    assert 0.75 < chi_square_per_cell(places, product(range(len(DECK)), DECK)) < 1.2
    assert 0.75 < chi_square_per_cell(neighbours, permutations(DECK, 2)) < 1.2
    assert chi_square_per_cell((deal_from_secret(s, 1).dealer for s in secrets), range(4)) < 4
