"""The notes of common detours. A backend that uses these words shares a footnote with the others."""

COMPOSED = "composed from several operators"
DEQUANTIZED = "dequantized and computed in F32"
SEPARATE_ACTIVATION = "activation as a separate node"
TRANSPOSED = "layout reached through transposes"
WIDENED = "F16 computed in F32"
WIDENED_BF16 = "BF16 computed in F32"
