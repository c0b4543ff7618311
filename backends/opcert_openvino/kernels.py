"""What a compiled model runs, by the plug-in's own account."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Kernel:
    """A node of the runtime model."""

    kind: str
    """Such as Convolution, or Subgraph for elementwise operations that were compiled together."""
    takes: str
    gives: str
    """The element types of the first input and the first output, such as `f32`."""
    origin: str
    """The name of the first of the model's operations that went into it."""
    relays: bool
    """Its first input and its first output have different layouts."""


def kernels(compiled: Any) -> list[Kernel]:
    """Those that depend on an input. The others run once, at compile time."""
    found: list[Kernel] = []
    layouts: dict[str, str] = {}
    model = compiled.get_runtime_model()
    for node in model.get_ordered_ops():
        facts, sources = node.get_rt_info(), [each.get_node().get_name() for each in node.input_values()]
        kind = facts["layerType"].astype(str)
        if kind == "Output" or (kind != "Input" and not layouts.keys() & sources):
            continue
        layout = layouts[node.get_name()] = facts["outputLayouts"].astype(str)
        # A Reorder without an implementation of its own only relabels the axes of its input.
        if kind != "Input" and not facts["primitiveType"].astype(str).startswith("reorder"):
            takes, gives = (each.get_element_type().get_type_name() for each in (node.input(0), node.output(0)))
            origin = facts["originalLayersNames"].astype(str).partition(",")[0]
            found.append(Kernel(kind, takes, gives, origin, layouts.get(sources[0]) != layout))
    return found
