import numpy as np


def windows(count, length, seed):
    """Stretches of a sine wave, and the value that follows each."""
    starts = np.random.RandomState(seed).uniform(0, 6, (count, 1))
    wave = np.sin(starts + 0.3 * np.arange(length + 1))
    return wave[:, :-1, None], wave[:, -1:]
