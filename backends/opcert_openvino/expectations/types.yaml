version: 1
backend: openvino
expectations: []
