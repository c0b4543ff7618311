"""Prints the table of docs/opencl-speed.md."""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase

import torch

import opcert_opencl
from gpu import measuring, table
from gpu.works import WORKS, Work
from opcert.backend import Unsupported, Unusable


def main() -> None:
    parser = argparse.ArgumentParser(prog="gpu", description=__doc__)
    parser.add_argument("--only", default="*", metavar="GLOB", help="over names, as 'softmax*'; or a kind, as 'small'")
    parser.add_argument("--tuning", action="store_true", help="leave out the shapes that are held out")
    parser.add_argument("--option", default="nvidia", help="what would follow --backend opencl:")
    options = parser.parse_args()
    works = [each for each in WORKS if fnmatchcase(each.name, options.only) or each.kind == options.only]
    works = [each for each in works if not (options.tuning and each.held_out)]
    if not works:
        parser.error(f"no work matches {options.only!r}")
    wanted = [(work, dtype) for work in works for dtype in work.types]
    if not torch.cuda.device_count():
        parser.error("it needs an NVIDIA GPU, and a PyTorch that is built for CUDA")

    with ProcessPoolExecutor() as pool:  # the builder runs the reference to find shapes
        graphs = list(pool.map(Work.graph, *zip(*wanted, strict=True)))
    try:
        backend = opcert_opencl.create(options.option)
    except Unusable as unusable:
        parser.error(f"{unusable}\n{unusable.remedy}")
    if backend.description.device != torch.cuda.get_device_name():
        parser.error(f"OpenCL has {backend.description.device}, but PyTorch has {torch.cuda.get_device_name()}")
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = False
    torch.backends.cudnn.benchmark = True

    bandwidth = measuring.copy_bandwidth(backend)
    results: dict[Work, dict[str, measuring.Times]] = defaultdict(dict)
    for (work, dtype), graph in zip(wanted, graphs, strict=True):
        try:
            results[work][dtype] = measuring.measure(backend, graph, compiled=work.kind == "depthwise chain")
        except Unsupported as refusal:
            parser.error(f"{work.name}: {refusal}; leave it out with --only")
        print(work.name, dtype, results[work][dtype], file=sys.stderr)
    described = backend.description
    print(f"{described.device}, {described.driver}, PyTorch {torch.__version__}. Copy: {bandwidth / 1e9:,.0f} GB/s.")
    print("\n".join(table.lines(results, bandwidth)))


if __name__ == "__main__":
    main()
