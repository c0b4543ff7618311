"""Choosing a launch's variant, where the settings do not force one."""

from dataclasses import dataclass
from math import prod

from opcert.backend import Graph
from opcert_opencl import images
from opcert_opencl.draft import Draft
from opcert_opencl.schemes import product, scheme_of, team
from opcert_opencl.schemes.steps import pieces
from opcert_opencl.settings import Settings
from opcert_opencl.variants import PLAIN, VARIANTS, Variant

_LARGE = 2**18
"""With less work a GPU is done in microseconds either way, and building a kernel for one shape never pays."""
_PRODUCT_RATES = {"product_128x64": 42, "product_64x64": 40, "product_16x32": 19}
"""TFLOP/s on an H100, for a product that fills it."""
_GROUPS_TO_HIDE_WAITS = 2
_REDUCED_AT_ONCE = 4096
_MOST_UNROLLED_TAPS = 7
"""As in kernels/library/windows.cl."""


@dataclass(frozen=True, slots=True)
class Traits:
    """What a choice depends on in a device."""

    gpu: bool = False
    compute_units: int = 1
    largest_group: int = 1024
    local_bytes: int = 48 * 1024
    texels: int = 2**16
    """The most in an image over a buffer, or 0 if there are no images."""

    def allow(self, variant: Variant) -> bool:
        return variant is PLAIN or (variant.group <= self.largest_group and variant.local_bytes <= self.local_bytes)


@dataclass(frozen=True, slots=True)
class Choice:
    variant: Variant
    image: bool
    specialized: bool


@dataclass(frozen=True, slots=True)
class Heuristic:
    settings: Settings
    traits: Traits

    def choose(self, draft: Draft, graph: Graph) -> Choice:
        settings, scheme = self.settings, scheme_of(draft)
        large = self.traits.gpu and _work(draft) >= _LARGE
        weights = images.candidate(draft, graph, self.traits.texels) if settings.weights != "buffer" else None
        forced_image = weights is not None and settings.weights == "image"
        fitting = [each for each in VARIANTS.values() if scheme and each.scheme == scheme and self.traits.allow(each)]
        variant = PLAIN
        if settings.variant != "auto":
            variant = next((each for each in fitting if each.name == settings.variant), PLAIN)
        elif fitting and (large or forced_image):
            variant = min(fitting, key=lambda each: self._cost(each, draft))
        # On an H100 an image is as fast as a buffer in a product, and slower in a window.
        # Constants alone go there unasked, since the rows of an input would need padding.
        chosen_image = large and scheme == "product" and weights is not None and weights.role == "constant"
        specialized = settings.specialize == "always" or (settings.specialize == "auto" and large)
        return Choice(variant, variant is not PLAIN and (forced_image or chosen_image), specialized)

    def _cost(self, variant: Variant, draft: Draft) -> tuple[float, ...]:
        """Only an order among the variants of one scheme."""
        match variant.scheme:
            case "window":
                return abs(variant.rows - _window_rows(draft)), abs(variant.lanes - _lanes(draft))
            case "rows":
                lanes = 1 if team.inner_size(draft) % _lanes(draft) else _lanes(draft)
                held, count = variant.group * variant.runs * variant.lanes, draft.leader.parameters["count"]
                # The smallest that holds a row, or else the largest. A reduction reads its rows once, and holds none.
                wanted = count if draft.operator.reach == "row" else _REDUCED_AT_ONCE
                return variant.lanes != lanes, max(wanted - held, 0), held
            case "product":
                groups = prod(product.as_product(draft, variant.lanes).tiles(variant))
                turns = max(pieces(groups, self.traits.compute_units), _GROUPS_TO_HIDE_WAITS)
                return (turns * prod(variant.tile) / _PRODUCT_RATES[variant.name],)
            case _:
                return (abs(variant.lanes - _lanes(draft)),)


def _lanes(draft: Draft) -> int:
    """So many fill a vector of 16 bytes, as far as variants go."""
    tensors = (draft.leader.operands[0].tensor, draft.works[-1].out.tensor)
    return 4 if max(each.dtype.storage.itemsize for each in tensors) >= 4 else 8


def _window_rows(draft: Draft) -> int:
    """A taller tile shares more loads, but one that overhangs the output or takes too many registers is slow."""
    given = draft.leader.parameters
    taps, stride, height = given["taps"][-2], given["stride"][-2], draft.extent[given["layout"].index("H")]
    dilation = given.get("dilation", (1, 1))[-2]
    if taps < 2 * stride or height < 3 or max(given["taps"]) > _MOST_UNROLLED_TAPS or dilation > 1:
        return 1
    return 7 if "weights" in draft.operator.inputs and stride == 1 and (height % 7 == 0 or taps > 3) else 4


def _work(draft: Draft) -> int:
    """About how many elements it reads."""
    given = draft.leader.parameters
    repeats = (*given.get("taps", ()), *(given.get(name, 1) for name in ("channels", "terms", "count")))
    return draft.items * int(prod(repeats))
