version: 1
backend: litert-*
expectations: []
