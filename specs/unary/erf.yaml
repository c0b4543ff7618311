version: 1
operator: erf
summary: The error function, 2 / sqrt(pi) times the integral of exp(-t^2) from 0 to x.
use: real_function
reference: opcert_reference.operators.unary:erf
# Abramowitz and Stegun's formula 7.1.26, which vector libraries use, is off by up to 5 epsilon in F32.
accuracy: {rule: transcendental, cancels: true, f32_epsilons: 6}
defaults: {span: 2}
examples:
  - {types: F32, x: [0, 1, -0.5, -.inf], out: [0, 0.84270079, -0.52049988, -1]}
