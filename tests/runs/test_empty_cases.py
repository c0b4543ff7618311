"""A pass with nothing to compute is marked, so that its kernels do not read as fusion."""

SPEC = """
version: 1
operator: chain_twice
inputs: {a: {}}
nodes:
  - {op: relu, inputs: [a], output: t}
  - {op: relu, inputs: [t], output: out}
types: [F32]
groups:
  hollow: {shape: [[2, 0]]}
  filled: {shape: [[2, 3]]}
"""


def test_an_empty_case_is_marked(desk):
    desk.write("mine/chain_twice.yaml", SPEC)
    run = desk.run("opcert run --backend onnxruntime --specs mine --select chain_twice")
    marks = {line["id"].split("/")[2]: (line["verdict"], line.get("empty", False)) for line in run.lines}
    assert marks == {"hollow": ("pass", True), "filled": ("pass", False)}
