"""The OpenCL backend beside PyTorch on one NVIDIA GPU. docs/opencl-speed.md has the method."""
