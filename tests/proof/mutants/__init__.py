"""Mechanical mutants of the OpenCL backend's kernels: faults that are not of our choosing."""
