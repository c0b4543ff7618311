"""Writes the tables of docs/faults.md from the scripts under faults/ and the expectations that name them."""

import re
from math import inf

from known_faults import ROOT, faults, listed

from opcert.vocabulary.releases import release

PAGE = ROOT / "docs" / "faults.md"
RUNTIMES = {
    "onnxruntime": ("ONNX Runtime", "onnxruntime"),
    "litert": ("LiteRT", "ai-edge-litert"),
    "torch": ("PyTorch", "torch"),
    "openvino": ("OpenVINO", "openvino"),
}
"""By folder, the name and the package."""
_FINITE, _SPECIAL, _ELSEWHERE = _SECTIONS = ("On finite inputs", "Only with NaN or infinity", "Only in other releases")


def text():
    """The page, of which all from the first table on is generated."""
    lines = [_row("Runtime", "Tested release", *_SECTIONS), _row(*["---"] * (2 + len(_SECTIONS)))]
    for runtime, (name, _) in RUNTIMES.items():
        lines.append(_row(name, _tested(runtime), *(len(_chosen(runtime, each)) for each in _SECTIONS)))
    for section in _SECTIONS:
        lines += ["", f"## {section}"]
        for runtime, (name, _) in RUNTIMES.items():
            if chosen := _chosen(runtime, section):
                lines += ["", f"### {name}", "", _row("Kernel", "Fault", "Input", "Right", "Seen", "Where")]
                lines += [_row(*["---"] * 6), *map(_fault_row, chosen)]
    return PAGE.read_text(encoding="utf-8").partition("\n|")[0] + "\n" + "\n".join(lines) + "\n"


def _chosen(runtime, section):
    found = (each for each in faults() if each.runtime == runtime and _section(each) == section)
    return sorted(found, key=lambda each: each.kernel.lower())


def _section(fault):
    tested, whens = release(_tested(fault.runtime)), [entry["when"] for entry in fault.entries]
    if not any(release(each["since"]) <= tested < _end(each) for each in whens):
        return _ELSEWHERE
    return _SPECIAL if fault.needs_special_values else _FINITE


def _tested(runtime):
    return re.search(rf"(?m)^{RUNTIMES[runtime][1]}==(\S+)", (ROOT / "constraints.txt").read_text())[1]


def _fault_row(fault):
    cells = (re.sub(r"([*_<|\\])", r"\\\1", each) for each in (fault.kernel, fault.fault, fault.input))
    kernel, what, given = cells
    return _row(f"[{kernel}](../{fault.script})", what, given, f"`{fault.right}`", f"`{fault.seen}`", _where(fault))


def _where(fault):
    """Kernel sets, releases, and the hardware if every entry names some."""
    whens = [entry["when"] for entry in fault.entries]
    kernel_sets = sorted({name.partition("-")[2] for entry in fault.entries for name in entry["backend"]} - {"", "*"})
    hardware = sorted(set(map(_hardware, whens)))
    return "; ".join(filter(None, [", ".join(kernel_sets), _releases(whens), ", or ".join(hardware) * all(hardware)]))


def _releases(whens):
    """Spans that touch are joined."""
    spans = []
    for when in sorted(whens, key=lambda each: release(each["since"])):
        if spans and release(when["since"]) <= _end(spans[-1]):
            spans[-1] = max(spans[-1], when, key=_end) | {"since": spans[-1]["since"]}
        else:
            spans.append(when)
    return " and ".join(
        f"{each['since']} to before {each['before']}" if "before" in each else f"from {each['since']}" for each in spans
    )


def _end(when):
    return release(when["before"]) if "before" in when else (inf,)


def _hardware(when):
    devices = [each.strip("* ") for each in listed(when.get("device"))]
    lacks = " or ".join(listed(when.get("cpu_lacks")))
    return " ".join(filter(None, [*devices, " and ".join(listed(when.get("cpu_has"))), lacks and f"without {lacks}"]))


def _row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    PAGE.write_text(text(), encoding="utf-8")
