"""
kernel: gelu
fault: Where oneDNN has the type, an out tensor with gaps is left unwritten.
input: [10, 20] into every second element of four zeros
right: [10.0, 20.0]
seen: [0.0, 0.0]
"""

import torch
from torch.nn import functional

out = torch.zeros(4)[::2]
functional.gelu(torch.tensor([10.0, 20.0]), out=out)
print(out.tolist())
