"""The bodies of a backend's replies, written and read. Reading trusts nothing."""

import struct
from collections import defaultdict
from collections.abc import Sequence

from opcert.backend.description import Description
from opcert.backend.stages import Inferred, Unusable
from opcert.run.messages import Claim, Damage, Job, Outcome, Run, Status, Where
from opcert.run.wire import VERSION, ProtocolError, Reader, listed, numbers, text, u32
from opcert.vocabulary.mistakes import Mistake, unknown

_TEXTS = ("name", "version", "build", "device", "driver", "expectations")
_FLAGS = ("in_place", "strides", "validates")
_FACTS = struct.Struct("<Iqq")
"""Whether memory was observed, then kernels and auxiliary bytes, or -1."""
_I64 = struct.Struct("<q")
_STATUSES, _WHERES = list(Status), list(Where)


def write_hello(answer: Description | Unusable) -> bytes:
    pairs = [("option", each) for each in answer.options]
    if isinstance(answer, Unusable):
        pairs += [("unusable", str(answer)), ("remedy", answer.remedy)]
    else:
        pairs += [(key, getattr(answer, key)) for key in _TEXTS]
        pairs += [(key, "1") for key in _FLAGS if getattr(answer, key)]
        pairs += [(f"setting.{key}", value) for key, value in answer.settings.items()]
        pairs += [(f"allowance.{key}", glob) for key, globs in answer.allowances.items() for glob in globs]
        pairs += [(f"operator.{key}", " ".join(names)) for key, names in answer.operators.items()]
    return u32(VERSION) + listed([text(key) + text(str(value)) for key, value in pairs])


def read_hello(reader: Reader) -> Description:
    """Raises `Unusable` if that is the answer."""
    if (version := reader.u32()) != VERSION:
        raise ProtocolError(f"it speaks version {version} of the protocol, and this opcert speaks {VERSION}")
    said = defaultdict(list)
    for key, value in reader.listed(lambda: (reader.text(), reader.text())):
        said[key].append(value)
    options = tuple(said.pop("option", ()))
    if "unusable" in said:
        raise Unusable(said["unusable"][0], "".join(said["remedy"]), options)
    for key in said:
        if key not in (*_TEXTS, *_FLAGS) and not key.startswith(("setting.", "allowance.", "operator.")):
            raise ProtocolError(unknown("key in its description", key, (*_TEXTS, *_FLAGS)))

    def under(prefix: str) -> dict[str, tuple[str, ...]]:
        return {key.removeprefix(prefix): tuple(values) for key, values in said.items() if key.startswith(prefix)}

    settings = {key: values[0] for key, values in under("setting.").items()}
    try:
        return Description(
            **{key: "".join(said[key]) for key in _TEXTS},  # type: ignore[arg-type]
            **{key: said[key] == ["1"] for key in _FLAGS},  # type: ignore[arg-type]
            settings=settings,
            allowances=under("allowance."),
            options=options,
            operators={key: tuple(values[0].split()) for key, values in under("operator.").items()},
        )
    except Mistake as error:
        raise ProtocolError(str(error)) from None


def write_claims(claims: Sequence[Claim]) -> bytes:
    return listed([u32(claim.status) + text(claim.reason) for claim in claims])


def read_claims(reader: Reader, count: int) -> list[Claim]:
    claims = reader.listed(lambda: Claim(reader.one_of(_STATUSES), reader.text()))
    if len(claims) != count:
        raise ProtocolError(f"it answered {len(claims)} of {count} questions")
    return claims


def write_outcome(outcome: Outcome, job: Job) -> bytes:
    if outcome.error is not None:
        return u32(Status.RAISED) + text(outcome.error)
    index = {tensor.name: position for position, tensor in enumerate(job.graph.tensors)}
    runs = [
        listed([u32(index[each.tensor]) + u32(each.where) + _I64.pack(each.byte) for each in run.damage])
        + b"".join(run.outputs[tensor.name] for tensor in job.graph.outputs)
        for run in outcome.runs
    ]
    counts = (-1 if each is None else each for each in (outcome.kernels, outcome.auxiliary_bytes))
    inferred = [
        u32(index[name]) + numbers("q", each.shape) + text(each.storage) for name, each in outcome.inferred.items()
    ]
    notes = [text(note) for note in outcome.notes]
    return u32(Status.OK) + listed(runs) + _FACTS.pack(outcome.observed, *counts) + listed(inferred) + listed(notes)


def read_outcome(reader: Reader, job: Job) -> Outcome:
    if reader.one_of(_STATUSES) != Status.OK:
        return Outcome(error=reader.text())
    names, outputs = [tensor.name for tensor in job.graph.tensors], job.graph.outputs

    def run() -> Run:
        damage = reader.listed(lambda: Damage(reader.one_of(names), reader.one_of(_WHERES), *reader.fields(_I64)))
        return Run({tensor.name: reader.take(tensor.nbytes) for tensor in outputs}, damage)

    if (count := reader.u32()) != len(job.steps):
        raise ProtocolError(f"it reported {count} runs of {len(job.steps)}")
    runs = [run() for _ in job.steps]
    observed, *counts = reader.fields(_FACTS)
    inferred = dict(reader.listed(lambda: (reader.one_of(names), Inferred(reader.numbers("q"), reader.text()))))
    kernels, auxiliary_bytes = (None if each < 0 else each for each in counts)
    return Outcome(None, runs, inferred, reader.listed(reader.text), bool(observed), kernels, auxiliary_bytes)
