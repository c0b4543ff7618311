"""Each operator's definition: float64 or int64 arrays in NHWC and keyword attributes in, an array out."""
