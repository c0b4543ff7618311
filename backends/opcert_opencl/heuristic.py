"""Choosing a launch's variant, where the settings do not force one."""

from dataclasses import dataclass
from math import prod

from opcert.backend import Graph
from opcert_opencl import images, ranking
from opcert_opencl.draft import Draft
from opcert_opencl.schemes import can_run
from opcert_opencl.settings import Settings
from opcert_opencl.variants import PLAIN, VARIANTS, Variant

_LARGE = 2**18
"""A kernel that reads fewer elements takes microseconds, and building it for one shape never pays."""
_LONG = 64
"""One work item of a GPU takes as long over so many elements as a launch does, so even a few are shared out."""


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
        return variant.group <= self.largest_group and variant.local_bytes <= self.local_bytes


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
        settings, scheme = self.settings, draft.operator.scheme
        reads = _reads_of_an_item(draft)
        large = self.traits.gpu and draft.items * reads >= _LARGE
        tiled = large or (self.traits.gpu and scheme in ("team", "product") and reads >= _LONG)
        specialized = settings.specialize == "always" or (settings.specialize == "auto" and large)
        if not (tiled or settings.forces):
            return Choice(PLAIN, False, specialized)
        weights = images.candidate(draft, graph, self.traits.texels) if settings.weights != "buffer" else None
        forced_image = weights is not None and settings.weights == "image"
        fitting = [each for each in VARIANTS.values() if can_run(each, draft) and self.traits.allow(each)]
        if forced_image:
            fitting = list(filter(images.readable_by, fitting))
        variant = PLAIN
        if settings.variant != "auto":
            variant = next((each for each in fitting if each.name == settings.variant), PLAIN)
        elif fitting and (tiled or forced_image):
            candidates = [*fitting, PLAIN] if scheme == "product" and not forced_image else fitting
            variant = min(candidates, key=lambda each: ranking.cost(each, draft, self.traits.compute_units))
        # On an H100 an image is as fast as a buffer in a product, and slower in a window.
        # Constants alone go there unasked, since the rows of an input would need padding.
        chosen_image = large and scheme == "product" and weights is not None and weights.role == "constant"
        return Choice(variant, variant is not PLAIN and (forced_image or chosen_image), specialized)


def _reads_of_an_item(draft: Draft) -> int:
    given = draft.leader.parameters
    return int(prod((*given.get("taps", ()), *(given.get(name, 1) for name in ("channels", "terms", "count")))))
