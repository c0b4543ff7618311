"""The watched backend, with a fault planted in its kernels."""

import re

from watched import Watched


def starting_relu(statement):
    return Watched(rewrite=lambda source: re.sub(r"(?s)(run_relu\(.*? return;\n)", rf"\1{statement}\n", source))


def without_last_barrier(settings):
    return Watched(settings, lambda source: "(void)(".join(source.rsplit("barrier(", 1)))
