"""The watched backend, whose relu starts with the statement that its option gives."""

import re

from watched import Watched


def create(statement):
    return Watched(lambda source: re.sub(r"(?s)(run_relu\(.*? return;\n)", rf"\1{statement}\n", source))
