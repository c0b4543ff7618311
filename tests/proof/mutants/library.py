"""The functions and macros of the kernels' library, as PoCL's preprocessor leaves them."""

import re
from functools import cache
from itertools import product

from opcert_opencl.templates import library

_DEFINITION = re.compile(r"^#define (\w+)(?:.*\\\n)*.*|^\w+ (\w+)\(.*\{\n(?:[ #].*\n)*\}", re.MULTILINE)
_USE = re.compile(r"\b[A-Z][A-Z_]+\b|\b\w+(?=\()")
_ON_POCL = {"POCL_DEVICE_ADDRESS_BITS": True, "__NV_CL_C_VERSION": False}


def compiled(text, **macros):
    """For each line, whether it is code in a branch that is taken. `macros` are the program's own conditions."""
    truths, taken = _ON_POCL | macros, []
    for line in text.split("\n"):
        match line.split():
            case ["#if" | "#ifdef", name]:
                taken.append(truths[name])
            case ["#else"]:
                taken[-1] = not taken[-1]
            case ["#endif"]:
                taken.pop()
            case _:
                yield all(taken)
                continue
        yield False


@cache
def _definitions(teams, specialized):
    text = library()
    live = list(compiled(text, TEAMS=teams, SPECIALIZED=specialized))
    found = (each for each in _DEFINITION.finditer(text) if live[text.count("\n", 0, each.start())])
    return {each[1] or each[2]: each[0] for each in found}


@cache
def definitions():
    """The name of each text. A macro may have one for each branch of an `#if`."""
    programs = product((False, True), repeat=2)
    return {text: name for each in programs for name, text in _definitions(*each).items()}


def only_specialized(text):
    return text in definitions() and all(text not in _definitions(teams, False).values() for teams in (False, True))


def used(body, variant, specialized):
    """The definitions that a kernel's body uses, and those that they use."""
    own = _definitions("#define TEAMS 1" in variant.macros(), specialized)
    found, fresh = set(), {body}
    while fresh := {own[name] for text in fresh for name in _USE.findall(text) if name in own} - found:
        found |= fresh
    return found


def rewritten(old, new, source):
    """The source with another definition of one of the functions or macros."""
    return source.replace(old, new) if old in definitions() else source
