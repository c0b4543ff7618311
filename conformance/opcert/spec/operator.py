"""A spec, checked and tied to its reference: one operator, or a chain of them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from opcert.spec import binding, document, parameters, signatures
from opcert.spec.document import Map, Place
from opcert.spec.grammar import Input, Output, SpecFile, Step
from opcert.spec.parameters import CASE_DEFAULTS, GROUP_KEYS, QUANTIZATIONS, STIMULI, Parameter, Values
from opcert.spec.signatures import Signature
from opcert.vocabulary.dtypes import DTYPES, DType
from opcert.vocabulary.graph import Shape
from opcert.vocabulary.mistakes import unknown
from opcert_reference.accuracy.elementwise import Moved

_DEFAULT_SHAPE = (19,)


class Spec:
    """`find` gives the spec of an operator that a chain uses."""

    def __init__(self, written: Map, find: Callable[[str, Place], "Spec"]) -> None:
        self.written = written
        self.file = file = document.validate(SpecFile, written)
        self.name = file.operator
        self.groups = Map(written["groups"].place, written["groups"].entries())
        self.is_chain = bool(file.nodes)
        if self.is_chain != self.name.startswith("chain_"):
            raise written.places["operator"].mistake("a name starts with chain_ if, and only if, the spec has `nodes`")
        self.outputs = file.outputs or {"out": file.output}
        self.several = len(self.outputs) > 1 or any(each.variadic for each in self.outputs.values())
        """Whether the reference, and `evaluate`, give a sequence of results."""
        alone = Step(op=self.name, inputs=list(file.inputs), output=list(self.outputs))
        self.steps: list[tuple[Step, Spec]] = self._chain(find) if self.is_chain else [(alone, self)]
        outputs = [name for step, _ in self.steps for name in step.outputs]
        self.signatures = signatures.parse(written["types"], written.places["types"], list(file.inputs), outputs)
        self.attributes, self.attribute_defaults = self._attributes()
        self.parameters = self._parameters(outputs)
        self.defaults = {"shape": _DEFAULT_SHAPE, **CASE_DEFAULTS, **self.attribute_defaults}
        self.defaults.update(parameters.row(self.parameters, self._part("defaults")))
        if not self.is_chain:
            self._check_tensors()
            self.operator = binding.operator(file, written, self.several)
            self.domain = binding.function_at(file.domain, written.places["domain"]) if file.domain else None

    @cached_property
    def elementwise(self) -> bool:
        """Whether each output element depends on the input elements at its own index alone."""
        if self.is_chain:
            return all(spec.elementwise for _, spec in self.steps)
        return not isinstance(self.operator.rule, Moved) and all(
            each.shape == ["shape"] for each in self.file.inputs.values()
        )

    def prefix(self, step: Step) -> str:
        """What stands before the names of a step's attributes. In a chain it is the first output, as in `t.kernel`."""
        return f"{step.outputs[0]}." if self.is_chain else ""

    def completed(self, values: Values) -> dict[str, Any]:
        return {**self.defaults, **values}

    def require_complete(self, values: Values, place: Place) -> None:
        for name in self._required:
            if name not in values:
                raise place.mistake(f"{name!r} has no default, so set it here or under `defaults`")

    def shapes(self, name: str, values: Values) -> list[Shape]:
        """An input's shape in NHWC, as a list: none if it is absent, and several if it is variadic."""
        declared, written = self.file.inputs[name], values.get(name, "auto")
        if written == "auto":
            shape = parameters.shape_from(declared.shape, values)
            return [shape[:-2] + shape[:-3:-1] if declared.transposed_by and values[declared.transposed_by] else shape]
        return [] if written == "none" else list(written) if declared.variadic else [written]

    def input_at(self, position: int) -> tuple[str, Input]:
        """The declared input that a node's input at this position is; the last may be variadic."""
        inputs = list(self.file.inputs.items())
        return inputs[min(position, len(inputs) - 1)]

    def output_at(self, position: int) -> tuple[str, Output]:
        outputs = list(self.outputs.items())
        return outputs[min(position, len(outputs) - 1)]

    def output_type(self, signature: Signature, position: int = 0) -> DType:
        name, declared = self.output_at(position)
        return signature.named.get(name) or (DTYPES[declared.type.upper()] if declared.type else signature.base)

    def signature_for(self, inputs: Sequence[DType | None], outputs: Sequence[DType | None]) -> Signature:
        """The first signature with these types. None stands for any."""
        declared = [self.input_at(position) for position in range(len(inputs))]
        for signature in self.signatures.values():
            fits = (each in (None, signature.input(*where)) for each, where in zip(inputs, declared, strict=True))
            if all(fits) and all(each in (None, self.output_type(signature, at)) for at, each in enumerate(outputs)):
                return signature
        given = f"inputs {list(inputs)}" + "".join(f" and output {each}" for each in outputs if each)
        raise ValueError(f"{self.name} has no signature for {given}; it has {', '.join(self.signatures)}")

    @cached_property
    def _required(self) -> list[str]:
        variadic = [name for name, each in self.file.inputs.items() if each.variadic]
        return [name for name in (*self.attributes, *variadic) if name not in self.defaults]

    def _part(self, key: str) -> Map:
        part = self.written.get(key)
        return part if isinstance(part, Map) else Map(self.written.places.get(key, self.written.place))

    def _input_place(self, name: str) -> Place:
        return self._part("inputs").places.get(name, self.written.places["inputs"])

    def _chain(self, find: Callable[[str, Place], "Spec"]) -> list[tuple[Step, "Spec"]]:
        for key in self.written.keys() & {"reference", "domain", "accuracy", "attributes", "examples"}:
            raise self.written.places[key].mistake("a chain takes this from its nodes' operators")
        steps, known = [], list(self.file.inputs)
        for step, written in zip(self.file.nodes, self.written["nodes"], strict=True):
            if step.op.startswith("chain_"):
                raise written.places["op"].mistake("a chain's nodes are single operators")
            spec = find(step.op, written.places["op"])
            for name in step.inputs:
                if name not in known:
                    raise written.places["inputs"].mistake(unknown("tensor", name, known))
                like = self.file.inputs[name].like if name in self.file.inputs else None
                if like and like not in known[len(self.file.inputs) :]:
                    raise self._input_place(name).mistake(f"`like` must name the output of a node before {step.op}")
            declared = list(spec.file.inputs.values())
            if len(step.inputs) != len(declared) and not any(each.variadic for each in declared):
                raise written.places["inputs"].mistake(f"{step.op} takes {', '.join(spec.file.inputs) or 'no inputs'}")
            if len(step.outputs) != len(spec.outputs) and not spec.output_at(len(step.outputs))[1].variadic:
                raise written.places["output"].mistake(f"{step.op} gives {', '.join(spec.outputs)}")
            for name in step.outputs:
                if name in known:
                    raise written.places["output"].mistake(f"there is already a tensor called {name!r}")
                known.append(name)
            steps.append((step, spec))
        return steps

    def _attributes(self) -> tuple[dict[str, Parameter], dict[str, Any]]:
        kinds: dict[str, Parameter] = {}
        defaults: dict[str, Any] = {}
        for step, spec in self.steps if self.is_chain else ():
            kinds.update({self.prefix(step) + name: each for name, each in spec.attributes.items()})
            defaults.update({self.prefix(step) + name: each for name, each in spec.attribute_defaults.items()})
        for name, attribute in self.file.attributes.items():
            place = self._part("attributes").places[name]
            kinds[name] = parameters.for_attribute(attribute, place)
            if attribute.default is not None:
                defaults[name] = kinds[name].checked(attribute.default, place)
        return kinds, defaults

    def _parameters(self, outputs: Sequence[str]) -> dict[str, Parameter]:
        inputs, defaults = self.file.inputs, self._part("defaults")
        variadic = [name for name, each in inputs.items() if each.variadic]
        numbered = [*variadic, *(name for name, each in self.outputs.items() if each.variadic)]
        result = {
            "stimuli": Parameter(parameters.choice("stimuli", STIMULI).convert),
            "quantization": parameters.choice("quantization", QUANTIZATIONS),
            "channel_axis": parameters.SIZE,
            "constant": parameters.tensors(inputs, variadic, ("none", "all", "auto"), several=True),
            "focus": parameters.tensors(inputs, variadic, ("all",), several=True),
            "alias": parameters.tensors(inputs, variadic, ("none", "both"), several=False),
            "rest": parameters.NUMBER,
            "span": parameters.POWER_OF_TWO,
            "same": parameters.FLAG,
            "gaps": parameters.tensors((*inputs, *outputs), numbered, ("none",), several=True),
            "unaligned": parameters.tensors((*inputs, *outputs), numbered, ("none",), several=True),
            "keep": parameters.tensors(outputs[: -len(self.steps[-1][0].outputs)], (), ("none",), several=True),
        }
        own = {name: parameters.input_shape(each.optional, each.variadic) for name, each in inputs.items()}
        for name, parameter in (*own.items(), *self.attributes.items()):
            if name in (*result, *GROUP_KEYS, *outputs, "use", "types", "roles", "reads", "node"):
                place = self._part("attributes").places.get(name) or self._input_place(name)
                raise place.mistake(f"the name {name!r} is taken; choose another")
            result[name] = parameter
        for name, each in inputs.items():
            if each.transposed_by and each.transposed_by not in self.attributes:
                raise self._input_place(name).mistake(unknown("attribute", each.transposed_by, self.attributes))
            for size in (part.strip() for term in each.shape if isinstance(term, str) for part in term.split("*")):
                if size != "shape" and size not in defaults and size not in self.attributes:
                    raise self._input_place(name).mistake(f"the size {size!r} needs a value under `defaults`")
                result.setdefault(size, parameters.SIZE if type(defaults.get(size)) is int else parameters.SHAPE)
        return result

    def _check_tensors(self) -> None:
        for name, each in self.file.inputs.items():
            if each.type not in (None, "real", *self.file.inputs):
                signatures.dtype(each.type, self._input_place(name))
            if each.variadic and name != list(self.file.inputs)[-1]:
                raise self._input_place(name).mistake("only the last input can be variadic")
        if self.file.outputs and "output" in self.written:
            raise self.written.places["output"].mistake("give either `output` or `outputs`")
        for name, output in self.outputs.items():
            place = self.written.places.get("outputs" if self.file.outputs else "output", self.written.place)
            if output.type:
                signatures.dtype(output.type, place)
            if output.variadic and len(self.outputs) > 1:
                raise place.mistake(f"a variadic output such as {name} must be the only one")
            if output.distinct and output.distinct not in self.attributes:
                raise place.mistake(unknown("attribute", output.distinct, self.attributes))
        for name in set(self.file.linear) - self.file.inputs.keys():
            raise self.written.places["linear"].mistake(unknown("input", name, self.file.inputs))
