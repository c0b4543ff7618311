"""The words that every stage shares: types, tensors, graphs, ids and mistakes."""
