"""The people of an event, as programs."""

from contextlib import ExitStack

from tests.clients import Person, play
from tests.servers import eventually


class Club:
    """`people[0]` organises. They are named P1, P2 and so on, as they are numbered."""

    def __init__(self, urls, count, **plan):
        self.urls, self.people = urls, [Person(urls[0], "P1")]
        plan = {"title": "Friday", "rounds": 2, "hands": 2, "break_seconds": 0, "name": "P1", **plan}
        made = self.people[0].http.post("/api/events", json=plan)
        assert made.status_code == 201, made.text
        self.api, self.code = f"/api/events/{made.json()['id']}", made.json()["invite_code"]
        for _ in range(count - 1):
            self.arrive()

    def arrive(self, name=None):
        person = Person(self.urls[len(self.people) % len(self.urls)], name or f"P{len(self.people) + 1}")
        assert f"/api/events/{person.try_to_join(self.code).json()['event']}" == self.api
        self.people.append(person)
        return person

    def told(self, person=None):
        return (person or self.people[0]).http.get(self.api).json()

    def start(self):
        return self.people[0].http.post(f"{self.api}/start").raise_for_status().json()

    def change(self, type, by=None, **fields):
        return (by or self.people[0]).http.post(f"{self.api}/changes", json={"type": type, **fields})

    def tables(self, number, people=None):
        """Waits for that round, and gives the people of each table."""
        tables = {}
        for person in people or self.people:
            told = eventually(lambda person=person: (told := self.told(person))["round"] == number and told)
            person.table_id = told["table"]
            if person.table_id:
                tables.setdefault(told["table"], []).append(person)
        return list(tables.values())

    def play_round(self, number, people=None):
        return [play_table(table) for table in self.tables(number, people)]

    def end_round(self, number):
        """Has bots play every table out."""
        for table in self.told()["tables"]:
            told = self.change("end_table", round=number, table=table["number"]).raise_for_status().json()
        return told

    def finished(self):
        return eventually(lambda: (told := self.told())["status"] == "finished" and told)


def play_table(people):
    with ExitStack() as stack:
        seats = [stack.enter_context(person.sit()) for person in people]
        final = play(*seats)
    for person, seat in zip(people, seats, strict=True):
        person.points = getattr(person, "points", 0) + final["score"][seat.state["seat"] % 2]
    return final
