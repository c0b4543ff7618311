pytest_plugins = ["opcert.plugin.hooks"]
