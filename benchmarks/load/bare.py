"""The baseline: a FastAPI socket that answers each message with four recorded views, and does no more."""

import itertools
import json
import socket
import sys
from collections import defaultdict
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def serve(rounds):
    app, tables = FastAPI(), defaultdict(lambda: ([], itertools.cycle(rounds[1:] + rounds[:1])))

    @app.websocket("/api/tables/{table_id}/ws")
    async def seat(websocket: WebSocket, table_id: str):
        await websocket.accept()
        sockets, coming = tables[table_id]
        sockets.append(websocket)
        await websocket.send_text(rounds[0][len(sockets) - 1])
        try:
            while True:
                await websocket.receive_text()
                for each, view in zip(sockets, next(coming), strict=True):
                    await each.send_text(view)
        except (WebSocketDisconnect, RuntimeError):
            pass

    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_per_message_deflate=False)).run([listener])


if __name__ == "__main__":
    serve(json.loads(Path(sys.argv[1]).read_text()))
