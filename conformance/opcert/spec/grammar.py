"""The typed model of a spec file. What depends on the operator, such as a group's keys, is checked later."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from opcert.spec.document import Model

VERSION = 1
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]


class Input(Model):
    shape: list[int | str] = Field(
        default=["shape"], description="Sizes, parameters' names, or products such as c*groups."
    )
    like: Name | None = Field(default=None, description="In a chain, the earlier tensor whose shape this one has.")
    transposed_by: str | None = Field(default=None, description="A flag that swaps the last two axes of the shape.")
    type: str | None = Field(
        default=None, description="A fixed type, another input's name, or `real`: the signature's if a float, else F32."
    )
    part: Literal["data", "weights", "bias"] = "data"
    values: Literal["any", "positive", "not_negative", "nonzero"] = Field(
        default="any", description="What finite stimuli keep to."
    )
    constant: bool = Field(default=False, description="Known at compile time, unless a case says otherwise.")
    optional: bool = False
    variadic: bool = Field(default=False, description="Any number of tensors; a case gives a list of shapes.")
    channel_axis: int = Field(default=0, description="The axis of per-channel scales, in NHWC.")


class Output(Model):
    type: str | None = Field(default=None, description="A fixed type.")
    range: tuple[float, float] | None = Field(default=None, description="The real range under `quantization: fixed`.")
    variadic: bool = Field(default=False, description="As many tensors as the reference gives.")
    distinct: Name | None = Field(default=None, description="An attribute that names an axis with no value twice.")


class Attribute(Model):
    summary: str = ""
    type: Literal["int", "number", "bool", "ints"] | None = None
    values: list[Name] | None = Field(default=None, description="The choices of an attribute that is a name.")
    default: Any = None


class Step(Model):
    op: Name
    inputs: list[Name]
    output: Name | Annotated[list[Name], Field(min_length=1)]

    @property
    def outputs(self) -> list[str]:
        return [self.output] if isinstance(self.output, str) else self.output


def _named_inputs(value: Any) -> Any:
    return {str(name): {} for name in value} if isinstance(value, list) else value


class Extension(Model):
    """More cases for an operator that another file defines."""

    extends: Name
    groups: dict[Name, Any]


class SpecFile(Model):
    """An operator, or a chain of them."""

    operator: Name
    summary: str = ""
    semantics: str = ""
    inputs: Annotated[
        dict[Name, Input], BeforeValidator(_named_inputs, json_schema_input_type=list[Name] | dict[Name, Input])
    ]
    output: Output = Output()
    outputs: dict[Name, Output] = Field(default={}, description="In place of `output`, for an operator with several.")
    attributes: dict[Name, Attribute] = {}
    types: list[Any] = Field(min_length=1, description="Type names, or mappings from tensors to type names.")
    nodes: list[Step] = Field(default=[], description="A chain's operators; the last one's output is the chain's.")
    reference: str | None = Field(default=None, description="module:function or file.py:function.")
    domain: str | None = Field(default=None, description="A function that replaces inputs whose result is undefined.")
    accuracy: str | dict[str, Any] | None = Field(default=None, description="A rule's name, or {rule: name, ...}.")
    linear: list[Name] = Field(
        default=[], description="Inputs in which the result is linear if the others are constant."
    )
    always_stored: bool = Field(default=False, description="Fusion may not skip the rounding to a quantized output.")
    defaults: dict[str, Any] = Field(default={}, description="The parameters of a case that does not set them.")
    groups: dict[Name, Any] = Field(min_length=1)
    invalid: list[dict[str, Any]] = []
    examples: list[dict[str, Any]] = []


def json_schema() -> dict[str, Any]:
    """For editors: any value may also be, or hold, a `use`."""
    use = {"type": "object", "required": ["use"]}

    def admit_use(schema: Any) -> Any:
        if isinstance(schema, list):
            return [admit_use(each) for each in schema]
        if not isinstance(schema, dict):
            return schema
        schema = {key: admit_use(value) for key, value in schema.items()}
        return {"anyOf": [schema, use]} if schema.get("type") in ("object", "array") else schema

    files = [model.model_json_schema() for model in (SpecFile, Extension)]
    for each in files:
        each["properties"]["version"] = {"const": VERSION}
    definitions = {name: admit_use(each) for name, each in files[0].pop("$defs").items()}
    return {"$defs": definitions, "anyOf": admit_use(files)}
