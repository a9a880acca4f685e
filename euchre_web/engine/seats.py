"""Who sits where. Seats run clockwise; a team is a seat's parity."""

SEATS = (0, 1, 2, 3)


def left_of(seat: int) -> int:
    return (seat + 1) % len(SEATS)


def partner_of(seat: int) -> int:
    return (seat + 2) % len(SEATS)


def team_of(seat: int) -> int:
    return seat % 2
