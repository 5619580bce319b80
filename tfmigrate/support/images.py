"""Image operations with TF1's dtypes, static shapes and pixel grid. `tf.image.resize` samples half a pixel away."""

from typing import Any

import numpy as np
import tensorflow as tf

from tfmigrate.support.layer_ops import infer_static_shape, sizes_of


def conv2d_transpose_op(
    value: Any = None,
    filter: Any = None,
    output_shape: Any = None,
    strides: Any = None,
    padding: Any = "SAME",
    data_format: str = "NHWC",
    name: str | None = None,
    input: Any = None,
    filters: Any = None,
    dilations: Any = None,
) -> tf.Tensor:
    """`tf.nn.conv2d_transpose` whose static shape includes the batch size in `output_shape`."""
    value, filter = input if value is None else value, filters if filter is None else filter
    output_shape = tf.convert_to_tensor(output_shape, tf.int32)
    outputs = tf.nn.conv2d_transpose(value, filter, output_shape, strides, padding, data_format, dilations, name)
    outputs.set_shape(infer_static_shape(output_shape))
    return outputs


def per_image_standardization(image: Any) -> tf.Tensor:
    """Keeps the dtype of `image`. An integer image is scaled to [0, 1] first, and the result saturates."""
    image = tf.convert_to_tensor(image)
    standardized = tf.image.per_image_standardization(tf.image.convert_image_dtype(image, tf.float32))
    return tf.image.convert_image_dtype(standardized, image.dtype, saturate=True)


def resize_bilinear(
    images: Any, size: Any, align_corners: bool = False, name: str | None = None, half_pixel_centers: bool = False
) -> tf.Tensor:
    return tf.raw_ops.ResizeBilinear(
        images=images, size=size, align_corners=align_corners, half_pixel_centers=half_pixel_centers, name=name
    )


def resize_nearest_neighbor(
    images: Any, size: Any, align_corners: bool = False, name: str | None = None, half_pixel_centers: bool = False
) -> tf.Tensor:
    return tf.raw_ops.ResizeNearestNeighbor(
        images=images, size=size, align_corners=align_corners, half_pixel_centers=half_pixel_centers, name=name
    )


def resize_bicubic(
    images: Any, size: Any, align_corners: bool = False, name: str | None = None, half_pixel_centers: bool = False
) -> tf.Tensor:
    return tf.raw_ops.ResizeBicubic(
        images=images, size=size, align_corners=align_corners, half_pixel_centers=half_pixel_centers, name=name
    )


def resize_area(images: Any, size: Any, align_corners: bool = False, name: str | None = None) -> tf.Tensor:
    return tf.raw_ops.ResizeArea(images=images, size=size, align_corners=align_corners, name=name)


def resize_images(
    images: Any,
    size: Any,
    method: int | str = "bilinear",
    align_corners: bool = False,
    preserve_aspect_ratio: bool = False,
    name: str | None = None,
) -> tf.Tensor:
    """Resizes one image or a batch. `method` is a `tf.image.ResizeMethod`, or the number it had in TF1."""
    methods: dict[Any, Any] = {
        "bilinear": resize_bilinear,
        "nearest": resize_nearest_neighbor,
        "bicubic": resize_bicubic,
        "area": resize_area,
    }
    methods.update(enumerate(list(methods.values())))
    if method not in methods:
        raise ValueError(f"Unknown resize method {method!r}")
    images = tf.convert_to_tensor(images)
    if images.shape.rank is None:  # TF1's flips and rotations took such an input for one image, and set its rank
        images = tf.ensure_shape(images, [None] * 3)
    if images.shape.rank == 3:
        return resize_images(images[tf.newaxis], size, method, align_corners, preserve_aspect_ratio, name)[0]
    size = tf.convert_to_tensor(size, tf.int32)
    if preserve_aspect_ratio:
        size = _fit_aspect_ratio(sizes_of(images)[1:3], size)
    static_size = infer_static_shape(size).with_rank(2)
    if static_size.is_fully_defined() and images.shape[1:3].as_list() == static_size.as_list():
        return images  # keeps its dtype, which most methods would change to float32
    resized = methods[method](images, size, align_corners, name)
    resized.set_shape([None, *static_size, None])
    return resized


def _fit_aspect_ratio(current_size: list[Any], maximum_size: tf.Tensor) -> tf.Tensor:
    """Returns the largest size within `maximum_size` that has the aspect ratio of `current_size`."""
    static_maximum = infer_static_shape(maximum_size)
    if static_maximum.is_fully_defined() and not any(map(tf.is_tensor, current_size)):
        current = np.array(current_size, np.float32)
        return tf.constant(np.round(current * np.min(np.float32(static_maximum.as_list()) / current)), tf.int32)
    current = tf.cast(tf.stack(current_size), tf.float32)
    return tf.cast(tf.round(current * tf.reduce_min(tf.cast(maximum_size, tf.float32) / current)), tf.int32)
