"""What follows `--backend opencl:`, such as `nvidia,variant=runs_4,math=relaxed`."""

from dataclasses import dataclass

from opcert.backend import Unusable
from opcert_opencl import images
from opcert_opencl.variants import VARIANTS

_CHOICES = {
    "variant": ("auto", *VARIANTS),
    "weights": ("auto", "image", "buffer"),
    "specialize": ("auto", "always", "never"),
    "math": ("strict", "relaxed"),
}


@dataclass(frozen=True, slots=True)
class Settings:
    device: str | None = None
    variant: str = "auto"
    weights: str = "auto"
    specialize: str = "auto"
    math: str = "strict"

    @property
    def forces(self) -> bool:
        """Whether a tiled variant is asked for, by name or to read an image."""
        return self.variant not in ("auto", "plain") or self.weights == "image"

    def named(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in _CHOICES}


def parse(option: str | None) -> Settings:
    """A part without `=` names the device."""
    given: dict[str, str] = {}
    for part in filter(None, map(str.strip, (option or "").split(","))):
        name, value = map(str.strip, part.split("=", 1)) if "=" in part else ("device", part)
        if "=" not in part and (owners := [each for each, choices in _CHOICES.items() if value in choices]):
            raise Unusable(f"{value!r} is a setting's value; write {owners[0]}={value}")
        if name in given:
            raise Unusable(f"the {name} is given twice, as {given[name]!r} and {value!r}")
        if name not in ("device", *_CHOICES):
            raise Unusable(f"there is no setting {name!r}; there are {', '.join(_CHOICES)}")
        if name != "device" and value not in _CHOICES[name]:
            raise Unusable(f"{name} cannot be {value!r}; it can be {', '.join(_CHOICES[name])}")
        given[name] = value
    settings = Settings(**given)
    if (
        settings.weights == "image"
        and settings.variant != "auto"
        and not images.readable_by(VARIANTS[settings.variant])
    ):
        raise Unusable(f"the variant {settings.variant} reads no weights through an image")
    return settings
