"""Runs a program for as long as standard input stays open, so that it ends even if our server is killed.

python tether.py PROGRAM ARGUMENT...
"""

import os
import signal
import subprocess
import sys
import threading

if __name__ == "__main__":
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: program.kill())
    threading.Thread(target=end_with_input, daemon=True).start()
    sys.exit(program.wait())
