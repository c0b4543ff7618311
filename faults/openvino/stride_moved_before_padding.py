"""
kernel: Strides optimization
fault: A 1 x 1 convolution's stride is moved in front of the operation before it, and so in front of its padding.
input: Relu of [[1]], weight 1, stride 2, pad 1 at the bottom and the right
right: [1.0]
seen: [1.0, 0.0, 0.0, 0.0]
"""

import numpy as np
from _cpu import ops, run

weights = np.float32([[[[1]]]])
print(run(lambda x: ops.convolution(ops.relu(x), weights, [2, 2], [0, 0], [1, 1], [1, 1]), [[[[1]]]]))
