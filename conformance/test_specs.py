from opcert.plugin.suite import test_conformance

__all__ = ["test_conformance"]
