"""Reads an uploaded file. It runs in a worker process, so it imports little."""

from euchre_web.records import Record, RecordError, read_record


def read_upload(data: bytes, most_hands: int) -> Record:
    record = read_record(data)
    hands = len(record.game.hands)
    if not hands:
        raise RecordError("the file has no hands")
    if hands > most_hands:
        raise RecordError(f"the file has {hands} hands, and this site opens at most {most_hands}")
    return record
