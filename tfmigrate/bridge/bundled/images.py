"""contrib.image's projective transforms, and image functions whose results changed after TF 1.15."""

from typing import Any

from tfmigrate.bridge.bundled.modules import _tf


def _transform(
    images: Any, transforms: Any, interpolation: str = "NEAREST", output_shape: Any = None, name: str | None = None
) -> Any:
    images = _tf.convert_to_tensor(images)
    if images.shape.rank == 2:
        return _transform(images[:, :, None], transforms, interpolation, output_shape)[:, :, 0]
    if images.shape.rank == 3:
        return _transform(images[None], transforms, interpolation, output_shape)[0]
    result = _tf.raw_ops.ImageProjectiveTransformV2(
        images=images,
        transforms=_tf.reshape(_tf.cast(transforms, _tf.float32), [-1, 8]),
        output_shape=_tf.shape(images)[1:3] if output_shape is None else output_shape,
        interpolation=interpolation.upper(),
    )
    return _tf.ensure_shape(result, images.shape) if output_shape is None else result


def _rotate(images: Any, angles: Any, interpolation: str = "NEAREST", name: str | None = None) -> Any:
    images, angles = _tf.convert_to_tensor(images), _tf.reshape(_tf.cast(angles, _tf.float32), [-1])
    first = int(images.shape.rank == 4)
    bottom, right = _tf.unstack(_tf.cast(_tf.shape(images)[first : first + 2] - 1, _tf.float32), 2)
    cos, sin, zero = _tf.cos(angles), _tf.sin(angles), _tf.zeros_like(angles)
    x, y = (right - cos * right + sin * bottom) / 2, (bottom - sin * right - cos * bottom) / 2
    return _transform(images, _tf.stack([cos, -sin, x, sin, cos, y, zero, zero], 1), interpolation)


def _translate(images: Any, translations: Any, interpolation: str = "NEAREST", name: str | None = None) -> Any:
    x, y = _tf.unstack(_tf.reshape(_tf.cast(translations, _tf.float32), [-1, 2]), axis=1)
    one, zero = _tf.ones_like(x), _tf.zeros_like(x)
    return _transform(images, _tf.stack([one, zero, -x, zero, one, -y, zero, zero], 1), interpolation)


def _per_image_standardization(image: Any) -> Any:
    """The result has the dtype of `image`."""
    image = _tf.convert_to_tensor(image)
    standardized = _tf.image.per_image_standardization(_tf.image.convert_image_dtype(image, _tf.float32))
    return _tf.image.convert_image_dtype(standardized, image.dtype, saturate=True)
