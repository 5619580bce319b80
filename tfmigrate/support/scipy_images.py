"""The image functions that SciPy removed. Like them, these stretch any array but a uint8 one to fill 0 to 255."""

from typing import Any

import numpy as np
from PIL import Image

_RESAMPLING = {"nearest": 0, "lanczos": 1, "bilinear": 2, "bicubic": 3, "cubic": 3}


def scipy_bytescale(data: Any, cmin: Any = None, cmax: Any = None, high: int = 255, low: int = 0) -> Any:
    if data.dtype == np.uint8:
        return data
    cmin, cmax = data.min() if cmin is None else cmin, data.max() if cmax is None else cmax
    scaled = (data - cmin) * ((high - low) / float(cmax - cmin or 1)) + low
    return (scaled.clip(low, high) + 0.5).astype(np.uint8)


def scipy_toimage(
    arr: Any,
    high: int = 255,
    low: int = 0,
    cmin: Any = None,
    cmax: Any = None,
    *,
    mode: str | None = None,
    channel_axis: int | None = None,
) -> Image.Image:
    data = np.asarray(arr)
    if data.ndim == 2 and mode == "F":
        return Image.fromarray(data.astype(np.float32))
    if data.ndim == 2 and mode not in (None, "L", "P"):
        raise NotImplementedError(f"Mode {mode} is not supported for an image with one channel")
    data = scipy_bytescale(data, cmin, cmax, high, low)
    if data.ndim == 2:
        return Image.fromarray(data)
    if channel_axis is None:
        channel_axis = data.shape.index(3 if 3 in data.shape else 4)
    data = np.moveaxis(data, channel_axis, 2)
    return Image.frombytes(mode or {3: "RGB", 4: "RGBA"}[data.shape[2]], data.shape[1::-1], data.tobytes())


def scipy_fromimage(im: Image.Image, flatten: bool = False, mode: str | None = None) -> Any:
    if mode or im.mode == "P":
        im = im.convert(mode or ("RGBA" if "transparency" in im.info else "RGB"))
    if flatten or im.mode == "1":
        im = im.convert("F" if flatten else "L")
    return np.array(im)


def scipy_imread(name: Any, flatten: bool = False, mode: str | None = None) -> Any:
    with Image.open(name) as image:
        return scipy_fromimage(image, flatten, mode)


def scipy_imsave(name: Any, arr: Any, format: str | None = None) -> None:
    scipy_toimage(arr, channel_axis=2).save(name, format)


def scipy_imresize(arr: Any, size: Any, interp: str = "bilinear", mode: str | None = None) -> Any:
    """`size` is a percentage if it is an int, a factor if it is a float, and else the height and width."""
    image = scipy_toimage(arr, mode=mode)
    if np.ndim(size) == 0:
        factor = size / 100 if isinstance(size, int | np.integer) else size
        size = (image.height * factor, image.width * factor)
    return scipy_fromimage(image.resize((int(size[1]), int(size[0])), _RESAMPLING[interp]))


def scipy_imrotate(arr: Any, angle: float, interp: str = "bilinear") -> Any:
    return scipy_fromimage(scipy_toimage(arr).rotate(angle, Image.Resampling(_RESAMPLING[interp])))
