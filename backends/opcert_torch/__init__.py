"""PyTorch as an opcert backend."""
