"""Seeded random programs, checked against a direct evaluation of the graph that they build."""

import random

import pytest


class RandomProgram:
    """Names are rebound, Python values change while it builds, and most updates are not run."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.state = {"u": 1.0, "v": 2.0}
        self.lines = ["p = tf.placeholder(tf.float64, [])", "q = tf.placeholder(tf.float64, [])", "k = 1.0"]
        self.lines += [f"{name} = tf.Variable({value}, dtype=tf.float64)" for name, value in self.state.items()]
        self.sources = {name: (lambda fed, name=name: (self.state | fed)[name]) for name in "pquv"}
        self.tensors, self.updates, self.k, self.expected = {}, {}, 1.0, []
        for _ in range(14):
            self.random.choice([self.compute] * 4 + [self.update, self.change_constant])()
        self.compute()
        self.lines += ["results = []", "sess = tf.Session()", "sess.run(tf.global_variables_initializer())"]
        for _ in range(6):
            self.run()

    def operand(self):
        return self.random.choice([*self.sources.items(), *self.tensors.items(), *self.tensors.items()])

    def compute(self):
        (left, first), (right, second), k = self.operand(), self.operand(), self.k
        name = self.random.choice("abcde")
        if self.random.random() < 0.3:
            self.lines += [f"{name} = {left} * k", "for _ in range(2):", f"    {name} = {name} + k"]
            self.tensors[name] = lambda fed: first(fed) * k + 2 * k
        else:
            self.lines.append(f"{name} = {left} * k - {right}")
            self.tensors[name] = lambda fed: first(fed) * k - second(fed)

    def update(self):
        variable, (text, value), name = self.random.choice("uv"), self.operand(), f"update_{len(self.updates)}"
        self.lines.append(f"{name} = tf.assign({variable}, {text} * 0.5)")
        self.updates[name] = lambda fed: self.state.update({variable: value(fed) * 0.5})

    def change_constant(self):
        self.k = self.random.choice([0.5, -1.0, 2.0])
        self.lines.append(f"k = {self.k}")

    def run(self):
        fed = {"p": self.random.randint(-3, 3), "q": self.random.randint(-3, 3)}
        feed = "{{p: {p}, q: {q}}}".format(**fed)
        if self.updates and self.random.random() < 0.4:
            name = self.random.choice(list(self.updates))
            self.lines.append(f"sess.run({name}, {feed})")
            self.updates[name](fed)
        else:
            names = self.random.choices(list(self.tensors), k=self.random.randint(1, 3))
            self.lines.append(f"results += sess.run([{', '.join(names)}], {feed})")
            self.expected += [self.tensors[name](fed) for name in names]


@pytest.mark.parametrize("seed", range(25))
def test_results_match_direct_graph_evaluation(seed, lifted):
    program = RandomProgram(seed)
    program.lines.append("results.append(sess.run(u) + 10 * sess.run(v))")
    expected = [*program.expected, program.state["u"] + 10 * program.state["v"]]
    assert lifted("\n".join(program.lines) + "\n")["results"] == pytest.approx(expected)
