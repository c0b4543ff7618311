"""
kernel: Pow
fault: int64 is computed in double precision.
input: 483 to the power of 7
right: 6132392096696902827
seen: 6132392096696902656
"""

import numpy as np
import onnx.parser
import onnxruntime

model = onnx.parser.parse_model("""
<ir_version: 10, opset_import: ["": 22]>
fault (int64 a, int64 b) => (int64 y) { y = Pow(a, b) }
""")
session = onnxruntime.InferenceSession(model.SerializeToString())
print(session.run(None, {"a": np.array(483), "b": np.array(7)})[0])
