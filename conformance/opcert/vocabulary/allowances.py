"""The named relaxations of the accuracy contract that a backend may ask for."""

ALLOWANCES = {
    "finite_only": "No promise for NaN or infinity.",
    "narrow_accumulator": "Sums held in F16 or BF16, or quantized ones in F32.",
    "tf32": "F32 operands of a dot product cut to 10 fraction bits, and truncating sums.",
    "winograd": "Convolution error that spreads across a tile and grows with the transform.",
    "one_pass_variance": "Variance as the mean of squares minus the square of the mean.",
    "fast_math": "Transcendentals good to about 11 bits, or to 2^-11 of full scale in QSYMM16.",
    "one_step": "Quantized results within 1.5 steps of the real value.",
}
