"""A stored log whose state is one immutable value, as an event's and a group's are."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import orjson

from euchre_web.store.log import Change
from euchre_web.store.stored_log import Logs, StoredLog

State = TypeVar("State")


class StateDraft(Generic[State]):
    def __init__(self, state: State, step: Callable[[State, Change], State]) -> None:
        self.state, self._step = state, step
        self.changes: list[Change] = []

    @property
    def row(self) -> str:
        return orjson.dumps(self.changes).decode()

    def apply(self, change: Change) -> None:
        self.state = self._step(self.state, change)
        self.changes.append(change)


class StateLog(StoredLog[StateDraft[State]]):
    def __init__(self, log_id: str, logs: Logs, first: State, step: Callable[[State, Change], State]) -> None:
        super().__init__(log_id, logs)
        self.state, self._step = first, step

    async def change(self, decide: Callable[[State], Iterable[Change]]) -> State:
        def draft_changes(draft: StateDraft[State]) -> None:
            # As they will be read back, so that the state is the same after a restart.
            for change in orjson.loads(orjson.dumps(list(decide(draft.state)))):
                draft.apply(change)

        await self.commit(draft_changes)
        return self.state

    def _new_draft(self) -> StateDraft[State]:
        return StateDraft(self.state, self._step)

    def _advance(self, draft: StateDraft[State]) -> None:
        self.state = draft.state
