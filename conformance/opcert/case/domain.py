"""Replaces the drawn values for which an operator is undefined."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from opcert.case.evaluation import decoded
from opcert.spec.operator import Spec
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Tensor
from opcert_reference.operator import Use


def confine(
    spec: Spec, use: Use, inputs: Sequence[Tensor | None], drawn: Mapping[str, list[Array]], fresh: Collection[str]
) -> None:
    """`drawn` has each tensor's values in each stimulus. Only `fresh` tensors, which no node has read, change."""
    if not fresh or not (domain := spec.domain):
        return

    def confined(index: int) -> Iterator[tuple[list[Array], Array, bool]]:
        """For each input that changes: its stimuli, its new values, and whether it repeats the stimulus before."""
        operands = decoded(use, [drawn[each.name][index] if each else None for each in inputs])
        for tensor, fmt, after in zip(inputs, use.inputs, spec.operator.confined(use, domain, operands), strict=True):
            if tensor and fmt and tensor.name in fresh and after is not None:
                arrays = drawn[tensor.name]
                kept = tensor.role == "constant" and index == len(arrays) - 1
                yield arrays, fmt.encode(after).astype(tensor.dtype.storage, "C"), kept

    for index in range(len(drawn[next(iter(fresh))])):
        changes = list(confined(index))
        if any(kept and values.tobytes() != arrays[index - 1].tobytes() for arrays, values, kept in changes):
            # A constant that two stimuli share goes through the domain with the other operands of each in turn.
            for arrays, _, kept in changes:
                arrays[index] = arrays[index - kept]
            changes = list(confined(index))
        for arrays, values, kept in changes:
            arrays[index] = arrays[index - kept] = values
