"""Every operator has a source. Each source's own tests check its column."""

import evidence_page

from opcert.spec import catalogue


def test_every_operator_has_a_source():
    specs = catalogue.load()
    with_source = {name for name, cells in evidence_page.table().items() if cells}
    assert with_source == {name for name in specs.names if not specs[name].is_chain}


def test_the_table_names_only_sources_that_have_tests():
    assert {source for cells in evidence_page.table().values() for source in cells} == {"ONNX", "PyTorch", "mpmath"}
