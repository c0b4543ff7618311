"""Loads a model with one of LiteRT's kernel sets, and finds out whether that set runs it."""

import faulthandler
import os
import re
import signal
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from opcert.backend import Unsupported
from opcert_litert.model import Model
from opcert_litert.serialization import numbered, serialize

RESOLVERS = {
    "reference": OpResolverType.BUILTIN_REF,
    "optimized": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    "xnnpack": OpResolverType.AUTO,
}
_FAILED_NODE = re.compile(r"Node number \d+ \(([A-Z\d_]+)\) failed to \w+\.")
"""Names one of the model's operators, and not the delegate."""
_NO_KERNEL = re.compile(r"support|requires float", re.IGNORECASE)
"""How kernels word it when they lack a type. Any other error of a running kernel is a fault."""
_TRIAL_SECONDS = 10


class Refused(Unsupported):
    """The runtime itself refused the model."""


class Fallback(Unsupported):
    """The model would run, but not wholly in XNNPACK."""


class KernelSet:
    def __init__(self, name: str) -> None:
        self.resolver = RESOLVERS[name]
        self.delegates = name == "xnnpack"
        self._lacking: dict[object, str] = {}

    def load(self, model: Model) -> Any:
        """An interpreter with its tensors allocated."""
        interpreter = Interpreter(
            model_content=serialize(model), experimental_op_resolver_type=self.resolver, num_threads=1
        )
        interpreter.allocate_tensors()
        return interpreter

    def try_out(self, model: Model) -> None:
        """Raises `Refused` or `Fallback` unless this set takes the model."""
        try:
            interpreter = self.load(model)
        except ValueError as error:  # an operator that this set lacks
            raise Refused(_reason(error)) from None
        except RuntimeError as error:
            if _FAILED_NODE.search(str(error)):
                raise Refused(_reason(error)) from None
            return  # no kernel objects, so this is a fault, which `compile` will meet again
        left = self.left_out(interpreter, model)
        # Whether LiteRT has a kernel for what XNNPACK leaves matters only if dequantizing is the other way.
        ask = not self.delegates or (left and any(each.scale for _, each in numbered(model).values()))
        if ask and (reason := self._lacks_type(interpreter, model)):
            raise Refused(reason)
        if left:
            raise Fallback(f"XNNPACK does not take this {left[0]}, and leaves it to LiteRT's own kernels")

    def left_out(self, interpreter: Any, model: Model) -> list[str]:
        """The operators that XNNPACK should have taken and did not.

        The interpreter lists a DELEGATE node after the model's own for each part that was taken. A part holds what
        lies between that node's inputs and its outputs.
        """
        if not self.delegates:
            return []
        known = numbered(model)
        makers = {known[each.name][0]: operator for operator in model.operators for each in operator.outputs}
        taken = set()
        for part in interpreter._get_ops_details()[len(model.operators) :]:
            pending, seen = list(part["outputs"]), set(part["inputs"])
            while pending:
                if (index := pending.pop()) in makers and index not in seen:
                    seen.add(index)
                    taken.add(id(makers[index]))
                    pending += [known[each.name][0] for each in makers[index].inputs if each]
        return [each.name for each in model.operators if id(each) not in taken]

    def _lacks_type(self, interpreter: Any, model: Model) -> str:
        """Many kernels look at their types only when they run, so each combination of types is run once."""
        tensors = [each for _, each in numbered(model).values()]
        key: tuple[object, ...] = (*(each.name for each in model.operators), *(each.dtype for each in tensors))
        if not all(each.size for each in tensors):  # a kernel may return before it looks
            key += tuple(each.shape for each in tensors)
        if key not in self._lacking:
            message = _error_on_zeros(interpreter, model)
            self._lacking[key] = _reason(message) if _NO_KERNEL.search(message) else ""
        return self._lacking[key]


def _error_on_zeros(interpreter: Any, model: Model) -> str:
    """Runs in a fork, so that a crash or a hang on these values is not charged to a case that has others."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            faulthandler.disable()
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_TRIAL_SECONDS)
            for index, each in enumerate(model.inputs):
                if each.size:
                    interpreter.set_tensor(index, np.zeros(each.shape, each.dtype.storage))
            interpreter.invoke()
        except RuntimeError as error:
            os.write(writing, str(error).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        message = pipe.read()
    os.waitpid(child, 0)
    return message


def _reason(error: Exception | str) -> str:
    """The runtime's first message, without the place in its source."""
    message, *rest = _FAILED_NODE.split(str(error))
    message = re.sub(r"\S+\.(cc|h):\d+:? ", "", message.strip().partition("\n")[0])
    refuser = f"LiteRT's {rest[0]}" if rest else "LiteRT"
    return f"{refuser} refuses it: {message or 'no reason given'}"
