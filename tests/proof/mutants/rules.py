"""The ways in which one token of OpenCL C is changed. They rely on a space at each side of a binary operator."""

import re


def _infix(old, *new):
    return [(f"(?<= ){re.escape(old)}(?= )", each) for each in new]


def _either_way(one, other):
    return [(rf"\b{one}(?=\()", other), (rf"\b{other}(?=\()", one)]


_NUMBER = r"\b(?:0x[0-9a-f]+|\d+)\b"


def _moved(step):
    return lambda number: (hex if "x" in number[0] else str)(int(number[0], 0) + step)


RULES = {
    "operator": [
        *_infix("+", "-"),
        *_infix("-", "+"),
        *_infix("*", "+", "/"),
        *_infix("/", "*"),
        *_infix("%", "/"),
        *_infix("+=", "-=", "="),
        *_infix("-=", "+="),
        *_infix("/=", "%="),
        *_infix("&&", "||"),
        *_infix("||", "&&"),
        *_infix("<<", ">>"),
        *_infix(">>", "<<"),
        *_infix("&", "|"),
        (r"(?<=[ ()])[-!](?=[\w$])", ""),
        (r"\bcontinue\b", "break"),
    ],
    "comparison": [
        *_infix("<", "<=", ">"),
        *_infix(">", ">=", "<"),
        *_infix("<=", "<", ">="),
        *_infix(">=", ">", "<="),
        *_infix("==", "!="),
        *_infix("!=", "=="),
        *_either_way("all", "any"),
        *_either_way("min", "max"),
        *_either_way("fmin", "fmax"),
        *_either_way("MINIMUM", "MAXIMUM"),
    ],
    "index": [
        (r"(?<=\.)x\b", "y"),
        (r"(?<=\.)y\b", "x"),
        (r"(?<=\.s)\d\b", lambda lane: str(int(lane[0]) ^ 1)),
        (r"(\.s\d*)(\d)(\d)\b", r"\1\3\2"),
        (r"\b[ijkc](?=[,)])", "0"),
    ],
    "constant": [(_NUMBER, _moved(1)), (_NUMBER, _moved(-1)), (r"\bINFINITY\b", "0")],
    "function": [
        (r"\b(rint|floor)\b", "trunc"),
        (r"\brsqrt\b", "sqrt"),
        (r"\bexp\b", "exp2"),
        (r"_rte\b", "_rtz"),
        (r"_sat\b", ""),
        (r"\(long\)", "(int)"),
    ],
}


def variants(line):
    """Each rule's kind, and the line as that rule changes it at one place."""
    if line.lstrip().startswith("//"):
        return
    body = re.match(r"(#define \w+\(.*?\))?", line).end()
    for kind, rules in RULES.items():
        for pattern, new in rules:
            for site in re.compile(pattern).finditer(line, body):
                yield (
                    kind,
                    line[: site.start()] + (new(site) if callable(new) else site.expand(new)) + line[site.end() :],
                )
