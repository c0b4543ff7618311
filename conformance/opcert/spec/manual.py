"""Writes the operator reference from the specs: `python -m opcert.spec.manual`."""

from collections.abc import Iterator

from opcert.spec.catalogue import Catalogue, load
from opcert.spec.operator import Spec

_HEAD = """# Operators

Generated from `specs/` by `make docs`. [numerics.md](numerics.md) explains the bounds, and what holds for all of
them: subnormals, special values and quantized results."""


def manual(specs: Catalogue) -> str:
    blocks = [_HEAD]
    for family in sorted(set(specs.families.values()), key=lambda name: (name == "chains", name)):
        blocks.append(f"## {family.capitalize()}")
        blocks += [block for name in specs.names if specs.families[name] == family for block in _entry(specs[name])]
    return "\n\n".join(blocks) + "\n"


def _entry(spec: Spec) -> Iterator[str]:
    file = spec.file
    yield f"### {spec.name}"
    yield f"{file.summary} {file.semantics}".strip().replace("*", "\\*")
    inputs = [
        f"`{name}`" + " (optional)" * each.optional + " (any number)" * each.variadic
        for name, each in file.inputs.items()
    ]
    facts = {"Inputs": ", ".join(inputs) or "none", "Types": ", ".join(spec.signatures)}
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


def _default(value: object) -> str:
    return "required" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


if __name__ == "__main__":
    print(manual(load()), end="")
