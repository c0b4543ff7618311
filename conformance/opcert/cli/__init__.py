"""The `opcert` command."""
