"""The functions and classes that a generated program may call. A program includes only those that it names."""

DEFINITIONS = {
    "blend": """
def blend(first, second, weight=0.25):
    return first * weight + second * (1 - weight)
""",
    "split_sign": """
def split_sign(value, scale):
    positive = tf.nn.relu(value) * scale
    return positive, value - positive
""",
    "squash": """
def squash(value, mode):
    if mode > 0:
        return tf.tanh(value)
    elif mode < -1:
        value = value * 0.5
    return tf.sin(value)
""",
    "repeat_scale": """
def repeat_scale(value, depth, scale):
    if depth == 0:
        return value
    return repeat_scale(tf.tanh(value) * scale, depth - 1, scale)
""",
    "descend": """
def descend(value, depth, variable):
    if depth <= 0:
        tf.assign_add(variable, 1.0)
        return value + variable
    return descend(value * 0.5, depth - 1, variable) - 1
""",
    "tree_sum": """
def tree_sum(values):
    if len(values) == 1:
        return values[0]
    middle = len(values) // 2
    return tree_sum(values[:middle]) + tree_sum(values[middle:])
""",
    "fibonacci": """
def fibonacci(index):
    return 1.0 if index < 2 else fibonacci(index - 1) + fibonacci(index - 2)
""",
    "make_scaler": """
def make_scaler(scale):
    def apply_scale(value):
        return value * scale

    return apply_scale
""",
    "halve": """
def halved(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs) / 2

    return wrapper


@halved
def halve(first, second):
    return first + second
""",
    "Affine": """
class Affine(object):
    def __init__(self, scale):
        self.scale = scale
        self.bias = tf.Variable(0.5, dtype=tf.float64)

    def __call__(self, value):
        return value * self.scale + self.bias
""",
    "Config": """
class Config(object):
    def __init__(self, rate):
        self._rate = rate
        self.offset = 0.5

    @property
    def rate(self):
        return self._rate

    @rate.setter
    def rate(self, value):
        self._rate = value

    def decay(self):
        self._rate *= 0.5
""",
    "override_offset": """
@contextlib.contextmanager
def override_offset(config, offset):
    previous = config.offset
    config.offset = offset
    try:
        yield config
    finally:
        config.offset = previous
""",
    "scale_in_place": """
def scale_in_place(values, factor):
    for index in range(len(values)):
        values[index] *= factor
""",
    "count_from": """
def count_from(start):
    while True:
        yield start
        start += 0.5
""",
    "fetch": """
def fetch(session, fetches, feed):
    return session.run(fetches, feed_dict=feed)
""",
}
