# Each distinct layer of three networks, at batch 1:
#   mobilenet_v2  224 x 224, in NHWC, with TensorFlow's padding and batch norm folded away
#   resnet18      224 x 224, in NCHW, as PyTorch runs it
#   transformer   the size of MiniLM-L6: 128 tokens, width 384, 12 heads
# Twenty layers are in the standard tier, and the rest in the full one.
version: 1

conv2d_layers:
  mobilenet_v2:
    - rows:
        - {size: [224, 224], c: 3, filters: 32, kernel: [3, 3], stride: [2, 2], pads: [0, 1, 0, 1], activation: relu6}
        - {size: [14, 14], c: 64, filters: 384, kernel: [1, 1], activation: relu6}
        - {size: [7, 7], c: 960, filters: 320, kernel: [1, 1]}
    - tier: full
      rows:
        - {size: [112, 112], c: 32, filters: 16, kernel: [1, 1]}
        - {size: [112, 112], c: 16, filters: 96, kernel: [1, 1], activation: relu6}
        - {size: [56, 56], c: 96, filters: 24, kernel: [1, 1]}
        - {size: [56, 56], c: 24, filters: 144, kernel: [1, 1], activation: relu6}
        - {size: [56, 56], c: 144, filters: 24, kernel: [1, 1]}
        - {size: [28, 28], c: 144, filters: 32, kernel: [1, 1]}
        - {size: [28, 28], c: 32, filters: 192, kernel: [1, 1], activation: relu6}
        - {size: [28, 28], c: 192, filters: 32, kernel: [1, 1]}
        - {size: [14, 14], c: 192, filters: 64, kernel: [1, 1]}
        - {size: [14, 14], c: 384, filters: 64, kernel: [1, 1]}
        - {size: [14, 14], c: 384, filters: 96, kernel: [1, 1]}
        - {size: [14, 14], c: 96, filters: 576, kernel: [1, 1], activation: relu6}
        - {size: [14, 14], c: 576, filters: 96, kernel: [1, 1]}
        - {size: [7, 7], c: 576, filters: 160, kernel: [1, 1]}
        - {size: [7, 7], c: 160, filters: 960, kernel: [1, 1], activation: relu6}
        - {size: [7, 7], c: 960, filters: 160, kernel: [1, 1]}
        - {size: [7, 7], c: 320, filters: 1280, kernel: [1, 1], activation: relu6}
  resnet18:
    - rows:
        - {size: [28, 28], c: 128, filters: 256, kernel: [1, 1], stride: [2, 2], layout: NCHW}
        - {size: [14, 14], c: 256, filters: 512, kernel: [3, 3], stride: [2, 2], pads: [1, 1, 1, 1], layout: NCHW}
    - tier: full
      rows:
        - {size: [224, 224], c: 3, filters: 64, kernel: [7, 7], stride: [2, 2], pads: [3, 3, 3, 3], layout: NCHW}
        - {size: [56, 56], c: 64, filters: 64, kernel: [3, 3], pads: [1, 1, 1, 1], layout: NCHW}
        - {size: [56, 56], c: 64, filters: 128, kernel: [3, 3], stride: [2, 2], pads: [1, 1, 1, 1], layout: NCHW}
        - {size: [56, 56], c: 64, filters: 128, kernel: [1, 1], stride: [2, 2], layout: NCHW}
        - {size: [28, 28], c: 128, filters: 128, kernel: [3, 3], pads: [1, 1, 1, 1], layout: NCHW}
        - {size: [28, 28], c: 128, filters: 256, kernel: [3, 3], stride: [2, 2], pads: [1, 1, 1, 1], layout: NCHW}
        - {size: [14, 14], c: 256, filters: 256, kernel: [3, 3], pads: [1, 1, 1, 1], layout: NCHW}
        - {size: [14, 14], c: 256, filters: 512, kernel: [1, 1], stride: [2, 2], layout: NCHW}
        - {size: [7, 7], c: 512, filters: 512, kernel: [3, 3], pads: [1, 1, 1, 1], layout: NCHW}

depthwise_conv2d_layers:
  mobilenet_v2:
    - rows:
        - {size: [56, 56], c: 144, kernel: [3, 3], stride: [2, 2], pads: [0, 1, 0, 1], activation: relu6}
        - {size: [14, 14], c: 384, kernel: [3, 3], pads: [1, 1, 1, 1], activation: relu6}
        - {size: [7, 7], c: 960, kernel: [3, 3], pads: [1, 1, 1, 1], activation: relu6}
    - tier: full
      rows:
        - {size: [112, 112], c: 32, kernel: [3, 3], pads: [1, 1, 1, 1], activation: relu6}
        - {size: [112, 112], c: 96, kernel: [3, 3], stride: [2, 2], pads: [0, 1, 0, 1], activation: relu6}
        - {size: [56, 56], c: 144, kernel: [3, 3], pads: [1, 1, 1, 1], activation: relu6}
        - {size: [28, 28], c: 192, kernel: [3, 3], pads: [1, 1, 1, 1], activation: relu6}
        - {size: [28, 28], c: 192, kernel: [3, 3], stride: [2, 2], pads: [0, 1, 0, 1], activation: relu6}
        - {size: [14, 14], c: 576, kernel: [3, 3], pads: [1, 1, 1, 1], activation: relu6}
        - {size: [14, 14], c: 576, kernel: [3, 3], stride: [2, 2], pads: [0, 1, 0, 1], activation: relu6}

add_layers:
  mobilenet_v2:
    - {for: [float, quantized], rows: [{shape: [1, 56, 56, 24]}]}
    - for: [float, quantized]
      tier: full
      rows:
        - {shape: [1, 28, 28, 32]}
        - {shape: [1, 14, 14, 64]}
        - {shape: [1, 14, 14, 96]}
        - {shape: [1, 7, 7, 160]}
  resnet18:
    - {for: [float, quantized], rows: [{shape: [1, 256, 14, 14], activation: relu}]}
    - for: [float, quantized]
      tier: full
      rows:
        - {shape: [1, 64, 56, 56], activation: relu}
        - {shape: [1, 128, 28, 28], activation: relu}
        - {shape: [1, 512, 7, 7], activation: relu}
  transformer:
    - for: [float, quantized]
      tier: full
      rows:
        - {shape: [1, 128, 384]}
        - {a: [1, 12, 128, 128], b: [1, 1, 1, 128]}

avg_pool2d_layers:
  mobilenet_v2:
    - {rows: [{size: [7, 7], c: 1280, kernel: [7, 7]}]}
  resnet18:
    - {tier: full, rows: [{size: [7, 7], c: 512, kernel: [7, 7], layout: NCHW}]}

max_pool2d_layers:
  resnet18:
    - {for: [float, quantized], rows: [{size: [112, 112], c: 64, kernel: [3, 3], stride: [2, 2], pads: [1, 1, 1, 1], layout: NCHW}]}

batch_norm_layers:
  resnet18:
    - {rows: [{n: 1, size: [28, 28], c: 128, layout: NCHW, activation: relu}]}
    - tier: full
      rows:
        - {n: 1, size: [112, 112], c: 64, layout: NCHW, activation: relu}
        - {n: 1, size: [56, 56], c: 64, layout: NCHW, activation: relu}
        - {n: 1, size: [14, 14], c: 256, layout: NCHW, activation: relu}
        - {n: 1, size: [7, 7], c: 512, layout: NCHW, activation: relu}

fully_connected_layers:
  mobilenet_v2:
    - {rows: [{batch: [1], k: 1280, units: 1000}]}
  resnet18:
    - {tier: full, rows: [{batch: [1], k: 512, units: 1000}]}
  transformer:
    - {rows: [{batch: [1, 128], k: 384, units: 384}]}
    - tier: full
      rows:
        - {batch: [1, 128], k: 384, units: 1536}
        - {batch: [1, 128], k: 1536, units: 384}

matmul_layers:
  transformer:
    - {for: [float, quantized], rows: [{a_batch: [1, 12], b_batch: [1, 12], m: 128, k: 32, n: 128, transpose_b: true}]}
    - {for: [float, quantized], tier: full, rows: [{a_batch: [1, 12], b_batch: [1, 12], m: 128, k: 128, n: 32}]}

attention_layers:
  transformer:
    - {rows: [{kv_heads: 12, queries: 128, keys: 128, depth: 32, width: 32, mask: [1, 1, 1, 128]}]}

softmax_layers:
  mobilenet_v2:
    - {tier: full, rows: [{x: [1, 1000]}]}
  transformer:
    - {rows: [{x: [1, 12, 128, 128]}]}

layer_norm_layers:
  transformer:
    - {rows: [{x: [1, 128, 384], length: 384, epsilon: 1e-12}]}

gelu_layers:
  transformer:
    - {rows: [{shape: [1, 128, 1536]}]}

gather_layers:
  transformer:
    - {for: [float, quantized], tier: full, rows: [{shape: [30522, 384], picks: [1, 128], constant: x}]}

transpose_layers:
  transformer:
    - for: [float, quantized]
      tier: full
      rows:
        - {shape: [1, 128, 12, 32], permutation: [0, 2, 1, 3]}
        - {shape: [1, 128, 12, 32], permutation: [0, 2, 3, 1]}
