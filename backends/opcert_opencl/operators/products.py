"""The tiled form of matrix products and convolutions."""

from opcert_opencl.templates import Template, template

_MATRICES = {
    "parameters": "int8 row_step",
    "left_run": "matrix_run(at, row_step, row, rows, k, terms, left_along_terms)",
    "left_present": "true",
    "right_run": "matrix_run(batch + column * column_step, column_step, column, columns, k, terms, right_along_terms)",
}


def product(left: str, right: str, result: str, **runs: str) -> Template:
    """kernels/product.cl for the inputs of these names. `runs` replace the blanks that find runs in matrices."""
    return template(
        "product",
        **_MATRICES | runs,
        left=f"${left}",
        right=f"${right}",
        result=result,
        sum="totals[down][across + lane]",
        column="set * columns + column + lane",
    )
