"""The mathematics of opcert, in pure NumPy: each operator's values, and the error that it may have.

`operators` holds the definitions, on real numbers. `accuracy` holds the rules that turn a definition
into intervals. `operator.Operator` joins the two, and knows for all about types, layouts and activations.
"""
