"""Writes a random TF1 program from a seed. Every program terminates and appends its results to `results`."""

import random
import re
from contextlib import contextmanager

from tests.generated.definitions import DEFINITIONS

MODULES = ("contextlib", "functools", "heapq")
MAX_NESTING = 2


def generate_program(seed):
    return ProgramGenerator(seed).generate()


class ProgramGenerator:
    """Tracks which names are certainly bound, so that each statement is valid wherever it is emitted."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines, self.indentation, self.nesting, self.name_count = [], 0, 0, 0
        self.prefix = ""  # "self." while a constructor builds the graph
        self.is_in_callee = False
        self.tensors, self.variables, self.updates, self.tensor_lists, self.layers = [], [], [], [], []
        self.placeholders, self.state_kinds = [], []
        self.methods = []  # the model's methods that run the graph

    def generate(self):
        layout = self.random.choice(["module", "module", "function", "class", "class", "builder"])
        self.emit("results = []")
        self.emit("np.random.seed(0)")
        if layout == "function":
            with self.block("def main():", is_conditional=False):
                self.emit_state()
                self.emit_graph()
                self.emit_session()
            self.emit("main()")
        else:
            self.emit_state()
            {"module": self.emit_graph, "class": self.emit_class, "builder": self.emit_builder}[layout]()
            self.emit_session()
        body = "\n".join(self.lines) + "\n"
        definitions = "\n".join(text for name, text in DEFINITIONS.items() if re.search(rf"\b{name}\(", body))
        imports = "".join(f"import {name}\n" for name in MODULES if f"{name}." in definitions + body)
        return f"{imports}import numpy as np\nimport tensorflow as tf\n\n{definitions}\n\n{body}"

    def emit(self, line):
        self.lines.append("    " * self.indentation + line)

    @contextmanager
    def block(self, header, is_conditional=True):
        self.emit(header)
        self.indentation += 1
        self.nesting += is_conditional
        yield
        self.nesting -= is_conditional
        self.indentation -= 1

    def choose(self, *options):
        return self.random.choice(options)

    def is_chosen(self, probability):
        return self.random.random() < probability

    def make_name(self, stem):
        self.name_count += 1
        return f"{stem}_{self.name_count}"

    def make_literal(self):
        return self.choose("0.5", "-0.5", "1.5", "2.0", "-1.5", "0.25")

    # Python state

    def emit_state(self):
        initial_values = {
            "rate": self.make_literal(),
            "sizes": "[1.0, 2.0, 0.5]",
            "options": '{"gain": 0.5, "shift": 2.0}',
            "table": "np.arange(4.0).reshape(2, 2) / 4",
            "config": "Config(1.5)",
            "counter": "count_from(0.5)",
        }
        self.state_kinds = ["rate", *self.random.sample(sorted(initial_values.keys() - {"rate"}), self.choose(1, 2, 3))]
        for kind in self.state_kinds:
            self.emit(f"{kind} = {initial_values[kind]}")

    def make_number(self):
        """Return an expression for a Python number that depends on the mutable state."""
        if self.is_chosen(0.35):
            return self.make_literal()
        expressions = {
            "rate": ["rate", "rate", "(rate + 1)", "abs(rate)", "np.random.rand()", "fibonacci(4)"],
            "sizes": ["sizes[0]", "sizes[-1]", "len(sizes)", "sum(sizes)", "max(size / 2 for size in sizes)"],
            "options": ['options["gain"]', 'options.get("shift", 1.0)', "len(options)"],
            "table": ["table.mean()", "table[0, 1]", "table[1][0]", "float(np.sum(table))", "table.shape[0]"],
            "config": ["config.rate", "config.offset"],
            "counter": ["next(counter)"],
        }
        return self.choose(*expressions[self.choose(*self.state_kinds)])

    def emit_mutation(self):
        value, alias = self.make_literal(), self.make_name("alias")
        statements = {
            "rate": [
                f"rate = {value}",
                "rate *= 0.5",
                f"rate = {self.make_number()}",
                "results.append(np.random.rand())",
            ],
            "sizes": [
                *(f"sizes.append({value})", f"sizes[0] = {value}", "sizes.reverse()", f"sizes += [{value}]"),
                *(f"{alias} = sizes\n{alias}.insert(0, {value})", "scale_in_place(sizes, 0.5)", "sizes.sort()"),
                *(f"heapq.heappush(sizes, {value})", f"del sizes[:]\nsizes.append({value})", f"sizes = [{value}]"),
            ],
            "options": [
                *(f'options["gain"] = {value}', f"options.update(shift={value})", 'options.pop("shift", None)'),
                *(f'options.clear()\noptions["gain"] = {value}', f'options.setdefault("extra", {value})'),
                f'options |= {{"gain": {value}}}',
            ],
            "table": [
                *("table *= 0.5", f"table[0] = {value}", f"table.fill({value})", "table = table + 1"),
                *("for row in table:\n    row += 0.25", f"{alias} = table.T\n{alias} -= 0.5"),
                *(f"{alias} = table.ravel()\n{alias}[1] = {value}", "np.negative(table, out=table)"),
                *("np.random.shuffle(table)", "scale_in_place(table, 2.0)"),
            ],
            "config": [f"config.rate = {value}", f"config.offset = {value}", "config.decay()", "config = Config(0.5)"],
            "counter": ["results.append(next(counter))"],
        }
        candidates = statements[self.choose(*self.state_kinds)]
        if self.prefix or self.is_in_callee:  # a function cannot rebind the module's names
            candidates = [text for text in candidates if not re.match(r"(?!alias)\w+ \S?= ", text)]
        for line in self.choose(*candidates).splitlines():
            self.emit(line)

    def make_condition(self):
        return f"{self.make_number()} {self.choose('>', '<')} {self.choose('0', '1')}"

    # Graph construction

    def make_operand(self):
        return self.choose(*self.placeholders, *self.variables, *self.tensors, *self.tensors[-3:])

    def make_tensor(self, depth=1):
        def make_input():
            return self.make_tensor(depth - 1) if depth and self.is_chosen(0.3) else self.make_operand()

        first, second, number, count = make_input(), make_input(), self.make_number(), self.choose(1, 2, 3, 5)
        expressions = [
            *[f"({first} * {number} - {second})"] * 4,
            *[f"tf.tanh({first} + {number})"] * 2,
            f"blend({first}, {second}, weight={number})",
            f"split_sign({first}, {number})[{count % 2}]",
            f"squash({first}, {number})",
            f"repeat_scale({first}, {count}, {number})",
            f"descend({first}, {count}, {self.choose(*self.variables)})",
            f"tree_sum([{first}, {second}, {self.make_operand()}])",
            f"make_scaler({number})({first})",
            f"halve({first}, second={second})",
            f"tf.add_n([{first} * factor for factor in (0.5, {number})])",
            f"sum({self.make_operand()} / (index + 1) for index in range({count}))",
            f"({first} * 2 if {self.make_condition()} else {second} + 1)",
            f"tf.cond({first} > 0.1, lambda: {self.make_operand()} * {number}, lambda: {self.make_operand()} - 1)",
            *(f"{layer}({first})" for layer in self.layers * 2),
            *(f"tf.add_n({name})" for name in self.tensor_lists),
            *(f"({name}[{self.choose(0, -1)}] + {first})" for name in self.tensor_lists),
        ]
        return self.choose(*expressions)

    def choose_target(self):
        """Return a tensor's name. Under a condition it is an existing one, so that it is bound on every path."""
        if self.nesting or (self.tensors and self.is_chosen(0.25)):
            return self.choose(*self.tensors)
        return self.make_stored_name("hidden")

    def make_stored_name(self, stem):
        return self.prefix + self.make_name(stem)

    def emit_computation(self):
        expression, target = self.make_tensor(), self.choose_target()
        self.emit(f"{target} = {expression}")
        if target not in self.tensors:
            self.tensors.append(target)

    def emit_branch(self):
        with self.block(f"if {self.make_condition()}:"):
            self.emit_build_statements(self.choose(1, 2))
        if self.is_chosen(0.5):
            with self.block("else:"):
                self.emit_build_statements(1)

    def emit_loop(self):
        index = self.make_name("index")
        if self.is_chosen(0.2):
            self.emit(f"{index} = 0")
            with self.block(f"while {index} < 2:"):
                self.emit_build_statements(self.choose(1, 2))
                self.emit(f"{index} += 1")
            return
        iterable = self.choose("range(2)", "range(4)", "(0, 1, 2)", "range(0)")
        with self.block(f"for {index} in {iterable}:"):
            if self.is_chosen(0.2):
                with self.block(f"if {index} == 1:"):
                    self.emit(self.choose("break", "continue"))
            self.emit_build_statements(self.choose(1, 2))

    def emit_delay_line(self):
        """A value needs several iterations to reach the last name."""
        stages = [self.make_name("stage") for _ in range(self.choose(2, 3, 5))]
        self.emit(f"{' = '.join(stages)} = {self.make_operand()} * 1")
        with self.block(f"for _ in range({len(stages) + 1}):"):
            for later, earlier in zip(stages[:0:-1], stages[-2::-1], strict=True):
                self.emit(f"{later} = {earlier}")
            self.emit(f"{stages[0]} = {self.make_tensor(0)}")
        self.tensors.append(target := self.make_stored_name("delayed"))
        self.emit(f"{target} = {stages[-1]} + 1")

    def emit_container(self):
        if self.tensor_lists and self.is_chosen(0.6):
            self.emit(f"{self.choose(*self.tensor_lists)}.append({self.make_tensor(0)})")
        elif self.nesting:
            self.emit_computation()
        elif self.is_chosen(0.6):
            name = self.make_stored_name("terms")
            self.emit(f"{name} = [{self.make_tensor(0)}, {self.make_tensor(0)}]")
            self.tensor_lists.append(name)
        else:
            name = self.make_stored_name("outputs")
            self.emit(f'{name} = {{"first": {self.make_tensor(0)}}}')
            self.emit(f'{name}["second"] = {self.make_tensor(0)}')
            self.tensors += [f'{name}["first"]', f'{name}["second"]']

    def emit_update(self):
        variable, value = self.choose(*self.variables), f"tf.tanh({self.make_tensor(0)})"
        update = self.choose(
            f"tf.assign({variable}, {value})",
            f"tf.assign_add({variable}, {value})",
            f"{variable}.assign_sub({value})",
            f"tf.train.GradientDescentOptimizer(0.125).minimize(tf.square({value} - {variable}))",
        )
        if self.nesting or self.is_chosen(0.15):
            self.emit(f"tf.assign_add({variable}, {value})")
            return
        self.updates.append(name := self.make_stored_name("update"))
        self.emit(f"{name} = {update}")

    def emit_dependent_update(self):
        """The update runs before the fetched value, which does not read any variable."""
        update = f"tf.assign_add({self.choose(*self.variables)}, {self.make_literal()})"
        self.updates.append(name := self.make_stored_name("counted"))
        with self.block(f"with tf.control_dependencies([{update}]):", is_conditional=False):
            self.emit(f"{name} = {self.choose('tf.no_op()', f'tf.identity({self.placeholders[0]})')}")

    def emit_layer(self):
        self.layers.append(name := self.make_stored_name("layer"))
        self.emit(f"{name} = Affine({self.make_number()})")

    def emit_override(self):
        header = f"with override_offset(config, {self.make_literal()}):"
        with self.block(
            header if "config" in self.state_kinds else 'with tf.name_scope("block"):', is_conditional=False
        ):
            self.emit_computation()

    def emit_build_statements(self, count):
        for _ in range(count):
            emitters = [self.emit_computation] * 6 + [self.emit_mutation, self.emit_update, self.emit_container] * 2
            if self.nesting < MAX_NESTING:
                emitters += [self.emit_branch, self.emit_loop]
            if not self.nesting:
                emitters += [self.emit_mutation, self.emit_layer, self.emit_delay_line, self.emit_override]
                emitters += [self.emit_dependent_update]
            self.choose(*emitters)()

    def emit_inputs(self):
        for _ in range(self.choose(1, 2)):
            self.placeholders.append(name := self.make_stored_name("input"))
            self.emit(f"{name} = tf.placeholder(tf.float64, [])")
        for _ in range(self.choose(1, 2)):
            self.variables.append(name := self.make_stored_name("weight"))
            self.emit(f"{name} = tf.Variable({self.make_literal()}, dtype=tf.float64)")

    def emit_graph(self):
        self.emit_inputs()
        self.emit_computation()
        self.emit_build_statements(self.random.randint(3, 7))

    def emit_class(self):
        self.prefix = "self."
        with self.block("class Model(object):", is_conditional=False):
            with self.block("def __init__(self):", is_conditional=False):
                self.emit_graph()
            for _ in range(self.choose(0, 1, 2)):
                self.emit_method()
        self.prefix = ""
        self.emit("model = Model()")
        if self.is_chosen(0.3):
            self.emit("second_model = Model()")
            self.methods += [method.replace("model.", "second_model.") for method in self.methods]
        self.rename_graph(lambda name: name.replace("self.", "model."))

    def emit_method(self):
        name = self.make_name("predict")
        feed = "{" + ", ".join(f"{placeholder}: value" for placeholder in self.placeholders) + "}"
        with self.block(f"def {name}(self, session, value):", is_conditional=False):
            if self.updates and self.is_chosen(0.5):
                self.emit(f"session.run({self.choose(*self.updates)}, {feed})")
            self.emit(f"return session.run({self.choose(*self.tensors)}, {feed})")
        self.methods.append(f"model.{name}")

    def emit_builder(self):
        """A function builds the graph from the module's placeholders, and returns some of it."""
        self.emit_inputs()
        self.is_in_callee = True
        with self.block("def build_graph():", is_conditional=False):
            self.emit_computation()
            self.emit_build_statements(self.random.randint(2, 5))
            self.tensors, self.tensor_lists, self.layers = self.tensors[-2:], [], []
            self.emit(f"return {', '.join(self.tensors + self.updates)}")
        self.is_in_callee = False
        self.rename_graph(lambda name: name if name in self.placeholders + self.variables else self.make_name("output"))
        self.emit(f"{', '.join(self.tensors + self.updates)} = build_graph()")

    def rename_graph(self, rename):
        for names in (self.placeholders, self.variables, self.tensors, self.updates, self.tensor_lists, self.layers):
            names[:] = [rename(name) for name in names]

    # Runs

    def emit_run(self):
        feed = "{" + ", ".join(f"{name}: {self.make_number()}" for name in self.placeholders) + "}"
        if self.is_chosen(0.2):
            self.emit(f"feed = {feed}")
            feed = "feed"
        if self.updates and self.is_chosen(0.35):
            self.emit(f"sess.run({self.choose(*self.updates)}, {feed})")
            return
        first, second = self.choose(*self.tensors[-3:]), self.choose(*self.tensors, *self.variables)
        calls = [
            *[f"sess.run({first}, {feed})"] * 3,
            *[f"sess.run([{first}, {second}], feed_dict={feed})"] * 3,
            f'sess.run({{"first": {first}, "second": {second}}}, {feed})["second"]',
            f"{first}.eval({feed}, session=sess)" if not first.endswith("]") else f"sess.run({first} * 2, {feed})",
            f"fetch(sess, {first}, {feed})",
            *(f"sess.run({name}, {feed})" for name in self.tensor_lists),
            *(f"{method}(sess, {self.make_number()})" for method in self.methods * 3),
            f"sess.run({first} if {self.make_condition()} else {second}, {feed})",
            f"[sess.run(tensor, {feed}) for tensor in ({first}, {second})]",
        ]
        self.emit(f"results.append({self.choose(*calls)})")

    def emit_driver_statements(self, count):
        for _ in range(count):
            kind = self.choose(*["run"] * 5, "mutation", "mutation", *["loop", "branch", "build"] * (not self.nesting))
            if kind == "run":
                self.emit_run()
            elif kind == "build":
                target, first, second = self.make_name("late"), self.make_operand(), self.make_operand()
                self.emit(f"{target} = {first} * {self.make_number()} + {second}")
                self.tensors.append(target)
            elif kind == "mutation":
                self.emit_mutation()
            else:
                with self.block("for step in range(2):" if kind == "loop" else f"if {self.make_condition()}:"):
                    self.emit_driver_statements(self.choose(1, 2))

    def emit_runs(self):
        self.emit("sess.run(tf.global_variables_initializer())")
        self.emit_driver_statements(self.random.randint(2, 4))
        self.emit_run()
        self.emit(f"results.append(sess.run([{', '.join(self.variables)}]))")

    def emit_session(self):
        if self.is_chosen(0.5):
            with self.block("with tf.Session() as sess:", is_conditional=False):
                self.emit_runs()
        else:
            self.emit("sess = tf.Session()")
            self.emit_runs()
