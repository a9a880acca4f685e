from tests.clients import Person
from tests.games import deal_with


class Evening:
    """Ann has opened a table, and is first to bid."""

    def __init__(self, server, **table):
        server.deals = [deal_with("Qh")]
        self.server, self.ann = server, Person(server.url, "Ann")
        self.code = self.ann.create(**table)["invite_code"]

    def guest(self, name):
        person = Person(self.server.url, name)
        person.join(self.code)
        return person


def names(state):
    return [seat.get("name") for seat in state["table"]["seats"]]


def news_of(seat):
    return [
        (news["kind"], news["name"], news["text"]) for state in seat.log for news in state.get("news", ())
    ]
