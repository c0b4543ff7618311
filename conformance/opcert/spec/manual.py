"""Writes the operator reference from the specs: `python -m opcert.spec.manual`."""

from collections.abc import Iterator, Mapping, Sequence

from opcert.spec.catalogue import Catalogue, load
from opcert.spec.grammar import Input, Output
from opcert.spec.groups import Row
from opcert.spec.operator import Spec

_HEAD = """# Operators

Generated from `specs/` by `make docs`. [numerics.md](numerics.md) explains the bounds, and what holds for all of
them: subnormals, special values and quantized results.

A signature such as `U8+S16-to-S16` gives the types of the inputs and then of the outputs, leaving out those that
have its first type or a fixed one. A quantized bias is S32, or S64 beside QSYMM16, with zero point 0 and the scale of
x times that of the weights."""


def manual(specs: Catalogue) -> str:
    order = sorted(set(specs.families.values()), key=lambda name: (name == "chains", name))
    families = {each.capitalize(): [name for name in specs.names if specs.families[name] == each] for each in order}
    index = [f"| {title} | {', '.join(f'[{each}](#{each})' for each in names)} |" for title, names in families.items()]
    blocks = [_HEAD, "\n".join(["| Family | Operators |", "|---|---|", *index])]
    for title, names in families.items():
        blocks += [f"## {title}", *(block for name in names for block in _entry(specs[name], specs.rows(name)))]
    return "\n\n".join(blocks) + "\n"


def _entry(spec: Spec, groups: Mapping[str, Sequence[Row]]) -> Iterator[str]:
    file = spec.file
    yield f"### {spec.name}"
    yield f"{file.summary} {file.semantics}".strip().replace("*", "\\*")
    facts = {"Inputs": _tensors(file.inputs) or "none"}
    if spec.several or file.output.type:
        facts["Outputs"] = _tensors(spec.outputs)
    facts["Types"] = ", ".join(spec.signatures)
    if quantization := _quantization(spec, groups):
        facts["Quantization"] = quantization
    if spec.is_chain:
        facts["Nodes"] = "; ".join(
            f"`{', '.join(step.outputs)} = {step.op}({', '.join(step.inputs)})`" for step in file.nodes
        )
    else:
        facts["Bound"] = spec.operator.rule.describe()
    yield "\n".join(f"- **{key}:** {text}" for key, text in facts.items())
    rows = [
        f"| `{name}` | {each.type or ', '.join(each.values or ())} | {_default(each.default)} | {each.summary} |"
        for name, each in file.attributes.items()
    ]
    if rows:
        yield "\n".join(["| Attribute | Values | Default | Meaning |", "|---|---|---|---|", *rows])


def _quantization(spec: Spec, groups: Mapping[str, Sequence[Row]]) -> str:
    """What the cases ask of an operator from codes to codes."""
    labels = {
        label
        for label, each in spec.signatures.items()
        if not spec.is_chain and spec.file.inputs and each.base.kind == spec.output_type(each).kind == "quantized"
    }
    styles = {
        spec.completed(row.values)["quantization"] for rows in groups.values() for row in rows if row.labels & labels
    }
    if not styles:
        return ""
    return "One scale and zero point for all tensors." if styles == {"shared"} else "The result is requantized."


def _tensors(declared: Mapping[str, Input | Output]) -> str:
    described = []
    for name, each in declared.items():
        traits = [each.type] if each.type and each.type != "real" else []
        traits += ["optional"] * (isinstance(each, Input) and each.optional) + ["any number"] * each.variadic
        described.append(f"`{name}`" + f" ({', '.join(traits)})" * bool(traits))
    return ", ".join(described)


def _default(value: object) -> str:
    return "required" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


if __name__ == "__main__":
    print(manual(load()), end="")
