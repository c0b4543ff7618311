"""The process that holds a Python backend: `python -m opcert.run.child SELECTOR`."""

import faulthandler
import os
import sys
from typing import BinaryIO

from opcert.backend.stages import Unusable
from opcert.run import loading, replies, requests, wire
from opcert.run.driver import Driver
from opcert.run.wire import Kind


def serve(selector: str, incoming: BinaryIO, outgoing: BinaryIO) -> None:
    while header := incoming.read(wire.HEADER.size):
        _, kind, sequence, length = wire.HEADER.unpack(header)
        reader = wire.Reader(incoming.read(length))
        if kind == Kind.HELLO:
            try:
                driver = Driver(loading.create(selector))
                body = replies.write_hello(driver.description)
            except Unusable as unusable:
                body = replies.write_hello(unusable)
        elif kind == Kind.CHECK:
            body = replies.write_claims(driver.check(requests.read_check(reader)))
        else:
            job = requests.read_job(reader)
            body = replies.write_outcome(driver.run(job), job)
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
