"""Choosing a launch's variant, where the settings do not force one."""

from dataclasses import dataclass
from math import prod

from opcert.backend import Graph
from opcert_opencl import images
from opcert_opencl.draft import Draft
from opcert_opencl.schemes import product, scheme_of, team
from opcert_opencl.settings import Settings
from opcert_opencl.variants import PLAIN, VARIANTS, Scheme, Variant

_LARGE = 2**18
"""With less work a GPU is done in microseconds either way, and building a kernel for one shape never pays."""
_VECTOR_BYTES = 16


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
        image = settings.weights == "image" and images.can_hold_weights(draft, graph, self.traits.texels)
        variant = PLAIN
        if settings.variant != "auto":
            variant = VARIANTS[settings.variant]
        elif scheme and (large or image):
            variant = self._best(draft, scheme)
        if variant.scheme != scheme or not self.traits.allow(variant):
            variant = PLAIN
        specialized = settings.specialize == "always" or (settings.specialize == "auto" and large)
        return Choice(variant, image and variant is not PLAIN, specialized)

    def _best(self, draft: Draft, scheme: Scheme) -> Variant:
        narrowest = min(each.tensor.dtype.storage.itemsize for each in (draft.leader.inputs[0], draft.works[-1].out))
        lanes = 4 if narrowest * 4 >= _VECTOR_BYTES else 8
        match scheme:
            case "runs":
                name = f"runs_{lanes}"
            case "window":
                name = f"window_4x1x{lanes}"
            case "rows":
                name = "rows_256x16x1" if team.inner_size(draft) % lanes else f"rows_256x4x{lanes}"
            case "columns":
                name = f"columns_256x8x{lanes}"
            case "product":
                name = "product_128x128" if product.as_product(draft, 4).rows > 1000 else "product_64x64"
        return VARIANTS[name]


def _work(draft: Draft) -> int:
    """About how many elements it reads."""
    given = draft.leader.parameters
    return (
        draft.items * prod(given.get("taps", ())) * prod(given.get(name, 1) for name in ("channels", "terms", "count"))
    )
