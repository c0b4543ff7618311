"""The process that holds a Python backend: `python -m opcert.run.child SELECTOR`."""

import faulthandler
import os
import sys
import traceback
from typing import BinaryIO

from opcert.backend.stages import Unusable
from opcert.run import loading, replies, requests, wire
from opcert.run.driver import Driver
from opcert.run.wire import Kind


class _Server:
    def __init__(self, selector: str) -> None:
        self._selector = selector

    def answer(self, kind: Kind, reader: wire.Reader) -> bytes:
        if kind == Kind.CHECK:
            return replies.write_claims(self._driver.check(requests.read_check(reader)))
        if kind == Kind.RUN:
            job = requests.read_job(reader)
            return replies.write_outcome(self._driver.run(job), job)
        try:
            self._driver: Driver = Driver(loading.create(self._selector))
        except Unusable as unusable:
            return replies.write_hello(unusable)
        return replies.write_hello(self._driver.description)


def serve(selector: str, incoming: BinaryIO, outgoing: BinaryIO) -> None:
    server = _Server(selector)
    while header := incoming.read(wire.HEADER.size):
        _, kind, sequence, length = wire.HEADER.unpack(header)
        try:
            body = server.answer(kind, wire.Reader(incoming.read(length)))
        except Exception:  # the driver catches all that the backend raises, so this is ours
            kind, body = Kind.FAULT, wire.text(traceback.format_exc())
        outgoing.write(wire.frame(kind, sequence, body))
        outgoing.flush()


def main() -> None:
    # The protocol leaves descriptors 0 and 1 before any backend loads, so that the backend may use them freely.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    faulthandler.enable()
    serve(sys.argv[1], incoming, outgoing)


if __name__ == "__main__":
    main()
