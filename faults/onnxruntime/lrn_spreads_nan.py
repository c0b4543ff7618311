"""
kernel: LRN
fault: A NaN or an infinity spoils every later channel.
input: [NaN, 1, 1], size 1, alpha, beta and bias 1
right: [nan, 0.5, 0.5]
seen: [nan, nan, nan]
"""

import numpy as np
from _graph import run

graph = """
(float[1, 3, 1, 1] x) => (float[1, 3, 1, 1] y) { y = LRN<size = 1, alpha = 1.0, beta = 1.0, bias = 1.0>(x) }
"""
print(run(graph, x=np.float32([np.nan, 1, 1]).reshape(1, 3, 1, 1)))
