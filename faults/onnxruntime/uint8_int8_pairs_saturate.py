"""
kernel: QLinearConv, QGemm, QLinearMatMul, MatMulInteger
fault: Pairs of uint8 x int8 products saturate at 16 bits, as the quantization guide warns.
input: 1x1 convolution of [255, 255] by [127, 127], scales 1, output scale 512
right: [127]
seen: [64]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1, 2, 1, 1] x) => (uint8[1, 1, 1, 1] y)
<int8[1, 2, 1, 1] w = {127, 127}, float one = {1}, float scale = {512}, uint8 u = {0}, int8 s = {0}> {
    y = QLinearConv(x, one, u, w, one, s, scale, u)
}
"""
print(run(graph, x=np.full((1, 2, 1, 1), 255, np.uint8)))
