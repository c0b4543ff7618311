version: 1
backend: onnxruntime
expectations: []
