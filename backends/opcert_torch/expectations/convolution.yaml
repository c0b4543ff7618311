version: 1
backend: torch
expectations: []
