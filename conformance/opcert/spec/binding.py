"""Ties a spec to the Python functions and the accuracy rule that it names."""

import dataclasses
import functools
import inspect
import traceback
from collections.abc import Callable
from typing import Any, get_args, get_origin

import numpy as np
import pydantic

from opcert.spec.document import Map, Place
from opcert.spec.grammar import SpecFile
from opcert.vocabulary.imports import import_object
from opcert.vocabulary.mistakes import Mistake, unknown
from opcert_reference.accuracy import RULES
from opcert_reference.accuracy.rule import Rule
from opcert_reference.operator import SHARED_ATTRIBUTES, Operator, takes_format


def operator(file: SpecFile, written: Map, several: bool) -> Operator:
    for key in ("reference", "accuracy"):
        if written.get(key) is None:
            raise written.place.mistake(f"the key {key!r} is missing")
    definition = _definition(file, written.places["reference"])
    rule = _rule(written["accuracy"], written.places["accuracy"])
    if rule.operands not in (None, len(file.inputs)):
        raise written.places["accuracy"].mistake(f"this rule is for {rule.operands} inputs, not {len(file.inputs)}")
    return Operator(definition, rule, file.always_stored, several)


def _definition(file: SpecFile, place: Place) -> Callable[..., Any]:
    function = function_at(file.reference, place)
    try:
        keywords = [*(file.attributes.keys() - SHARED_ATTRIBUTES), *["out"] * takes_format(function)]
        if not isinstance(function, np.ufunc):
            inspect.signature(function).bind(*file.inputs, **dict.fromkeys(keywords))
    except (TypeError, ValueError) as error:
        raise place.mistake(f"the function does not fit the inputs and attributes: {error}") from None
    return function


def _rule(accuracy: str | Map, place: Place) -> Rule:
    written = accuracy if isinstance(accuracy, Map) else Map(place, [("rule", accuracy, place)])
    name = written.get("rule")
    if not isinstance(name, str) or name not in RULES:
        raise place.mistake(unknown("rule", name, RULES))
    fields = {each.name: each.type for each in dataclasses.fields(RULES[name])}  # type: ignore[arg-type]
    settings = {}
    for key, value, at in written.without("rule").entries():
        if key not in fields:
            raise at.mistake(unknown("key", key, fields))
        settings[key] = _setting(fields[key], value, at)
    try:
        return RULES[name](**settings)
    except TypeError:
        raise place.mistake(f"the rule {name!r} needs the key {next(iter(fields))!r}") from None


def _setting(kind: Any, value: Any, place: Place) -> Any:
    if any(get_origin(each) is Callable for each in (kind, *get_args(kind))):
        return function_at(value, place)
    try:
        return pydantic.TypeAdapter(kind).validate_python(value)
    except pydantic.ValidationError:
        raise place.mistake(f"expected {kind.__name__}, not {value!r}") from None


def function_at(target: Any, place: Place) -> Callable[..., Any]:
    """Imports a function that a spec names; a file is looked for beside the spec."""
    try:
        function: Callable[..., Any] = import_object(str(target), place.file.parent)
    except Mistake as error:
        raise place.mistake(str(error)) from None
    except Exception as error:
        raise place.mistake(f"importing {target} raised {type(error).__name__}: {error}") from None
    if not callable(function):
        raise place.mistake(f"{target} is not a function")
    ours = getattr(function, "__module__", "").startswith("opcert_reference.")
    return function if ours or isinstance(function, np.ufunc) else _blamed(function, str(target), place)


def _blamed(function: Callable[..., Any], target: str, place: Place) -> Callable[..., Any]:
    """A slip in a user's function is a mistake at the line that names it. ValueError or IndexError
    is how it refuses a graph."""

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            result = function(*arguments, **keywords)
        except (ValueError, IndexError):
            raise
        except Exception as error:
            inside = traceback.extract_tb(error.__traceback__)[1:2]
            line = "".join(f" at {each.filename}:{each.lineno}" for each in inside)
            raise place.mistake(f"{target} raised {type(error).__name__}{line}: {error}") from None
        if result is None:
            raise place.mistake(f"{target} returned nothing")
        return result

    return call
