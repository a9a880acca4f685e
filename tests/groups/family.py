"""The members of a group, as programs."""

from contextlib import ExitStack

from tests.clients import Person, play


class Family:
    """`people[0]` is the keeper. They are named M1, M2 and so on, as they are numbered."""

    def __init__(self, url, count, **group):
        self.url, self.people = url, [Person(url, "M1")]
        group = {"title": "Sunday", "name": "M1", "rules": {"hands": 1}, **group}
        made = self.people[0].http.post("/api/groups", json=group)
        assert made.status_code == 201, made.text
        self.id, self.code = made.json()["id"], made.json()["invite_code"]
        self.api = f"/api/groups/{self.id}"
        for _ in range(count - 1):
            self.arrive()

    def arrive(self, name=None):
        person = Person(self.url, name or f"M{len(self.people) + 1}")
        assert person.try_to_join(self.code).json() == {"group": self.id}
        self.people.append(person)
        return person

    def told(self, person=None, **query):
        return (person or self.people[0]).get(self.api, **query)

    def change(self, type, by=None, **fields):
        return (by or self.people[0]).http.post(f"{self.api}/changes", json={"type": type, **fields})

    def to_table(self, person):
        response = person.http.post(f"{self.api}/table").raise_for_status()
        person.table_id = response.json()["id"]
        return response

    def play(self, *people):
        """A game at the group's table, which they then leave. Gives its last state, and their seats."""
        seats = [self.to_table(person).json()["seat"] for person in people]
        with ExitStack() as stack:
            sockets = [stack.enter_context(person.sit()) for person in people]
            sockets[0].send("start")
            for socket in sockets:
                socket.until(lambda state: state["status"] != "lobby")
            final = play(*sockets)
        for person in people:
            person.http.delete(f"/api/tables/{person.table_id}/seat").raise_for_status()
        return final, seats
