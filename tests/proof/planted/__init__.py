"""Small implementations that go wrong as real kernels do, a module for each kind of fault."""
