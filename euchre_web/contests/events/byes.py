"""Who sits a round out, when there are no bots to fill a table. It is someone who has had fewest byes."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from euchre_web.contests.events.event import Round, Seating


class Byes:
    def __init__(self, people: Sequence[int], rounds: Sequence[Round]) -> None:
        self.people, self._seed = people, len(rounds)
        self.had = Counter(number for round_ in rounds for number in round_.byes)
        played = {number for table in rounds[-1].tables for number in table} if rounds else set(people)
        # Those who have just sat out, or just come, are the last of their equals to be asked.
        self.waiting = set(people) - played

    def choose(self, partners: Mapping[int, int | None] = {}) -> list[int]:
        """Fixed partners sit out together where that is fair."""
        left, chosen = random.Random(self._seed).sample(self.people, len(self.people)), list[int]()
        left.sort(key=lambda person: (self.had[person], person in self.waiting))
        while wanted := len(left) % 4:
            due = [person for person in left if self.had[person] == self.had[left[0]]]
            pairs = [[person, other] for person in due if (other := partners.get(person)) and other in due]
            singles = [[person] for person in due if partners.get(person) not in due]
            chosen += (pairs if wanted > 1 and pairs else singles or [due[:1]])[0]
            left = [person for person in left if person not in chosen]
        return chosen

    def left_out_of(self, tables: Sequence[Seating]) -> list[int]:
        seated = {number for table in tables for number in table}
        return [person for person in self.people if person not in seated]

    def are_fair(self, chosen: Collection[int]) -> bool:
        fewest = min(self.had[person] for person in self.people if person not in chosen)
        return all(self.had[person] <= fewest for person in chosen)
