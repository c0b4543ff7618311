version: 1
operator: chain_forty
summary: Forty elementwise operators on thirteen inputs.
# No two neighbours commute, and few steps shrink or swell a difference, so each of them shows in the result.
inputs: [x, a, b, c, d, e, f, g, h, i, j, k, l]
nodes:
  - {op: add, inputs: [x, a], output: t1}
  - {op: abs, inputs: [t1], output: t2}
  - {op: sub, inputs: [b, t2], output: t3}
  - {op: abs, inputs: [t3], output: t4}
  - {op: sub, inputs: [t4, c], output: t5}
  - {op: mul, inputs: [t5, d], output: t6}
  - {op: add, inputs: [t6, e], output: t7}
  - {op: abs, inputs: [t7], output: t8}
  - {op: sub, inputs: [f, t8], output: t9}
  - {op: maximum, inputs: [t9, g], output: t10}
  - {op: sub, inputs: [t10, h], output: t11}
  - {op: abs, inputs: [t11], output: t12}
  - {op: sub, inputs: [i, t12], output: t13}
  - {op: abs, inputs: [t13], output: t14}
  - {op: sub, inputs: [t14, j], output: t15}
  - {op: neg, inputs: [t15], output: t16}
  - {op: add, inputs: [t16, k], output: t17}
  - {op: abs, inputs: [t17], output: t18}
  - {op: sub, inputs: [l, t18], output: t19}
  - {op: minimum, inputs: [t19, a], output: t20}
  - {op: add, inputs: [t20, b], output: t21}
  - {op: abs, inputs: [t21], output: t22}
  - {op: sub, inputs: [t22, c], output: t23}
  - {op: abs, inputs: [t23], output: t24}
  - {op: sub, inputs: [d, t24], output: t25}
  - {op: mul, inputs: [t25, e], output: t26}
  - {op: sub, inputs: [t26, f], output: t27}
  - {op: abs, inputs: [t27], output: t28}
  - {op: sub, inputs: [g, t28], output: t29}
  - {op: abs, inputs: [t29], output: t30}
  - {op: sub, inputs: [t30, h], output: t31}
  - {op: neg, inputs: [t31], output: t32}
  - {op: add, inputs: [t32, i], output: t33}
  - {op: abs, inputs: [t33], output: t34}
  - {op: sub, inputs: [j, t34], output: t35}
  - {op: abs, inputs: [t35], output: t36}
  - {op: sub, inputs: [t36, k], output: t37}
  - {op: mul, inputs: [t37, l], output: t38}
  - {op: add, inputs: [t38, x], output: t39}
  - {op: neg, inputs: [t39], output: out}
types: [F32, F16, S32, QSYMM16]
defaults: {shape: [3, 5, 8], span: 2}
groups:
  tails: {shape: [[67], [3, 5, 8], [3, 136]]}
  broadcast: {a: [[8]], d: [[5, 1]], h: [[]], k: [[3, 1, 1]]}
  constant: {for: F32, constant: [[b, d, f, h, j, l]]}
  in_place: {alias: [x, a]}
  intermediate_output: {for: F32, keep: [[t1, t20, t39]]}
