"""The pytest plugin. Load it with `-p opcert.plugin.hooks`, or from a conftest.py."""
