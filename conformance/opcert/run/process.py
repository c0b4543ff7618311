"""A program that speaks the protocol: started, asked with a deadline, and never left behind."""

import contextlib
import os
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from typing import Literal

from opcert.run import wire
from opcert.run.wire import Kind, ProtocolError

TAIL_BYTES = 4000
_EXIT_SECONDS = 2.0
_WARDEN = ["/bin/sh", "-c", "trap '' HUP INT TERM TTIN TTOU; read _; kill -s KILL 0"]


class Lost(Exception):
    """The program died, hung or broke the protocol, and has been stopped."""

    def __init__(self, verdict: Literal["crash", "timeout"], reason: str, output: str) -> None:
        super().__init__(reason)
        self.verdict, self.output = verdict, output


class Fault(Exception):
    """The program says that it failed by itself, which is no verdict on the backend."""


class Process:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        # The warden leads the program's process group, and kills it when its input closes. That happens
        # even if this process is killed, and it takes no help from a program that hangs.
        self._warden = subprocess.Popen(_WARDEN, stdin=pipe, stdout=null, stderr=null, process_group=0)
        self._child = subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env={**os.environ, **environment},
            process_group=self._warden.pid,
        )
        self._streams = [each for each in (self._child.stdin, self._child.stdout, self._child.stderr) if each]
        self._requests, self._replies, self._output = (each.fileno() for each in self._streams)
        self._poll = select.poll()
        for descriptor in (self._requests, self._replies, self._output):
            os.set_blocking(descriptor, False)
        for descriptor in (self._replies, self._output):
            self._poll.register(descriptor, select.POLLIN)
        self._sequence, self._tail = 0, b""

    @property
    def output(self) -> str:
        """The end of what the program printed during the last request."""
        return self._tail.decode(errors="replace").strip()

    def ask(self, kind: Kind, body: bytes, seconds: float, most: int) -> bytes:
        """The reply's body, which may be `most` bytes long. Raises `Lost`, `Fault` or `ProtocolError`."""
        self._sequence, self._tail = self._sequence + 1, b""
        unsent = self._send(memoryview(wire.frame(kind, self._sequence, body)))
        deadline, received, expected = time.monotonic() + seconds, bytearray(), wire.HEADER.size
        while len(received) < expected:
            remaining = deadline - time.monotonic()
            if remaining <= 0:
                raise self.lost("timeout", f"no answer within {seconds:.3g} s")
            if unsent:
                self._poll.register(self._requests, select.POLLOUT)
            ready = self._poll.poll(min(remaining, 1.0) * 1000)
            if unsent:
                self._poll.unregister(self._requests)
                unsent = self._send(unsent)
            if not ready and self._child.poll() is not None:  # a process of its own may hold the pipes open
                raise self._died()
            for descriptor, _ in ready:
                if descriptor == self._output:
                    self._drain()
                elif descriptor == self._replies:
                    chunk = os.read(descriptor, 1 << 16)
                    if not chunk:
                        raise self._died()
                    received += chunk
                    expected = self._reply_size(received, kind, most)
        if unsent or len(received) > expected:
            raise ProtocolError("it answered before it had read the request, or sent more than its reply")
        reply = bytes(memoryview(received)[wire.HEADER.size :])
        if wire.HEADER.unpack_from(received)[1] == Kind.FAULT:
            raise Fault(wire.Reader(reply).text())
        return reply

    def lost(self, verdict: Literal["crash", "timeout"], reason: str) -> Lost:
        self._drain()
        self._kill()
        return Lost(verdict, reason, self.output)

    def close(self) -> None:
        """Ends its input, and gives it a moment to exit by itself."""
        self._streams[0].close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(_EXIT_SECONDS)
        self._kill()

    def _kill(self) -> None:
        self._child.kill()  # it may have left the group
        with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS, if all in the group are dead
            os.killpg(self._warden.pid, signal.SIGKILL)
        self._warden.communicate()
        self._child.wait()
        for stream in self._streams:
            stream.close()

    def _send(self, data: memoryview) -> memoryview:
        try:
            return data[os.write(self._requests, data) :]
        except BlockingIOError:
            return data
        except BrokenPipeError:
            raise self._died() from None

    def _drain(self) -> None:
        with contextlib.suppress(BlockingIOError, KeyError):
            chunk = os.read(self._output, 1 << 16)
            self._tail = (self._tail + chunk)[-TAIL_BYTES:]
            if not chunk:
                self._poll.unregister(self._output)

    def _reply_size(self, received: bytearray, kind: Kind, most: int) -> int:
        if not wire.MAGIC.startswith(received[:4]):
            start = bytes(received[:60])
            raise ProtocolError(f"its standard output, which is for replies alone, holds {start!r}")
        if len(received) < wire.HEADER.size:
            return wire.HEADER.size
        _, answered, sequence, length = wire.HEADER.unpack_from(received)
        if answered not in (kind, Kind.FAULT) or sequence != self._sequence:
            raise ProtocolError(f"it answered request {self._sequence} of kind {kind} as {sequence} of kind {answered}")
        if length > most:
            raise ProtocolError(f"it announced a reply of {length} bytes, where at most {most} can be right")
        return wire.HEADER.size + int(length)

    def _died(self) -> Lost:
        try:
            code = self._child.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return self.lost("crash", "it closed its end of the protocol")
        if code >= 0:
            return self.lost("crash", f"it exited with status {code}")
        name = next((each.name for each in signal.Signals if each == -code), f"signal {-code}")
        return self.lost("crash", f"it was killed by {name}")
