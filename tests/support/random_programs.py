"""Seeded random programs that use every construct that a proof has to cover."""

import random

PREDICATES = [("a", 0), ("b", 0), ("p", 1), ("q", 1), ("-q", 1), ("r", 1), ("e", 2), ("s", 2)]
RELATIONS = ["<", "<=", "=", "!=", ">", ">="]


def random_program(seed):
    writer = _Writer(random.Random(seed))
    kinds = [writer.rule] * 8 + [writer.choice] * 2 + [writer.special] * 2 + [writer.constraint, writer.weak]
    lines = ["#const k = 2.", "d(1..3).", *(f"{writer.atom([])}." for _ in range(writer.rng.randint(2, 5)))]
    return "\n".join(lines + [writer.rng.choice(kinds)() for _ in range(writer.rng.randint(5, 11))]) + "\n"


class _Writer:
    def __init__(self, rng):
        self.rng = rng

    def term(self, names, *, anonymous=False, wide=True):
        simple = self.rng.choice([*names, *names, "1", "2", "3", "k"])
        options = [simple] * 9 + ["_"] * 2 * anonymous + ["(1;3)", "1..2"] * wide
        return self.rng.choice([*options, f"4-{simple}", f"{simple}\\2+1", f"|{simple}-3|/2+1"])

    def atom(self, names, **options):
        name, arity = self.rng.choice(PREDICATES)
        options["anonymous"] = options.get("anonymous", False) and name[0] != "-"
        return f"{name}({','.join(self.term(names, **options) for _ in range(arity))})" if arity else name

    def generator(self, name):
        forms = [
            "d(X)",
            "d(X)",
            "p(X)",
            "q(X)",
            "r(X)",
            "e(X,_)",
            "s(_,X)",
            "X = 1..3",
            "X = (1;2)",
            "d(4-X)",
            "0 < X < 3",
        ]
        # clingo 5.8 can misground a range that it has to infer for a local variable.
        return self.rng.choice(forms[:-1] if name == "L" else forms).replace("X", name)

    def comparison(self, names):
        sign = self.rng.choice(["", "", "not "])
        return f"{sign}{self.term(names)} {self.rng.choice(RELATIONS)} {self.term(names)}"

    def simple(self, names):
        if self.rng.random() < 0.2:
            return self.comparison(names)
        return self.rng.choice(["", "", "", "not ", "not ", "not not "]) + self.atom(names, anonymous=True)

    def condition(self, names, local):
        return ", ".join(
            [self.generator(local), *(self.simple([*names, local]) for _ in range(self.rng.randint(0, 1)))]
        )

    def aggregate(self, names):
        function = self.rng.choice(["#count", "#sum", "#sum+", "#min", "#max", ""])
        if function:
            terms = [self.rng.choice(["L", "L", "L-2,x", "1,L"]) for _ in range(self.rng.randint(1, 2))]
        else:
            terms = [self.rng.choice(["", "", "not "]) + self.atom([*names, "L"], wide=False) for _ in range(2)]
        elements = "; ".join(f"{term} : {self.condition(names, 'L')}" for term in terms)
        left = self.rng.choice(["", "", f"{self.term(names)} <= "])
        sign = self.rng.choice(["", "", "", "not "])
        return f"{sign}{left}{function} {{ {elements} }} {self.rng.choice(RELATIONS)} {self.term(names)}"

    def conditional(self, names):
        literal = self.rng.choice([self.atom([*names, "L"]), "not " + self.atom([*names, "L"]), self.comparison(["L"])])
        return f"{literal} : {self.condition(names, 'L')}"

    def body(self):
        names = ["X", "Y"][: self.rng.randint(0, 2)]
        kinds = [self.simple] * 3 + [self.aggregate, self.conditional]
        literals = [self.generator(name) for name in names]
        literals += [self.rng.choice(kinds)(names) for _ in range(self.rng.randint(not names, 2))]
        self.rng.shuffle(literals)
        return names, "; ".join(literals)

    def rule(self):
        names, body = self.body()
        return f"{self.atom(names)} :- {body}."

    def choice(self):
        names, body = self.body()
        element = f"{self.atom([*names, 'L'])} : {self.condition(names, 'L')}"
        heads = [f"{{ {element} }}", f"1 {{ {element}; {self.atom(names)} }} 2", f"#sum {{ L : {element} }} <= 4"]
        return f"{self.rng.choice([*heads, f'{self.atom(names)} | {self.atom(names)}'])} :- {body}."

    def constraint(self):
        return f":- {self.body()[1]}."

    def weak(self):
        names, body = self.body()
        return f":~ {body}. [{self.term(names)}-2@{self.rng.choice('1k')}{''.join(f',{name}' for name in names)}]"

    def special(self):
        function = self.rng.choice(["#count", "#sum", "#min", "#max"])
        return self.rng.choice(
            [
                "p(Y) :- p(X), e(X,Y). e(X,X\\3+1) :- d(X).",
                "s(X,Y) :- e(X,Y). s(X,Z) :- s(X,Y), s(Y,Z).",
                "p(X) :- q(X). q(X) :- r(X). r(X) :- p(X).",
                "a :- not b. b :- not a.",
                f"n(N) :- N = {function} {{ L : {self.condition([], 'L')} }}.",
                't(f(X,"x, (y)"),(X,)) :- p(X). r(X) :- t(f(X,_),_), not t(_,(X+1,)).',
                "#external b. [true]",
                "{ r(1..3) }. #maximize { X@1 : r(X) }.",
            ]
        )


def arithmetic_program(seed):
    """With division by zero, arithmetic on names, many disjunctions, and in some programs numbers near the limit."""
    writer = _Reckless(random.Random(seed))
    kinds = [writer.rule] * 5 + [writer.choice, writer.disjunction, writer.disjunction, writer.constraint, writer.weak]
    lines = ["#const k = 2.", "d(0..2).", *(f"{writer.atom([])}." for _ in range(3))]
    return "\n".join(lines + [writer.rng.choice(kinds)() for _ in range(writer.rng.randint(3, 6))]) + "\n"


def disjunctive_program(seed):
    """Propositional, so that disjunctions overlap and their atoms derive each other."""
    rng, atoms = random.Random(seed), ["a", "b", "c", "-c", "p(1)", "p(2)"]

    def rule():
        body = [rng.choice(["", "", "", "not "]) + atom for atom in rng.sample(atoms, rng.choice([0, 1, 1, 1, 2]))]
        return f"{' ; '.join(rng.sample(atoms, rng.choice([1, 1, 2, 3]) + (not body)))} :- {', '.join(body)}.\n"

    return "".join(rule() for _ in range(rng.randint(4, 12)))


class _Reckless(_Writer):
    def __init__(self, rng):
        super().__init__(rng)
        self.numbers = ["0", "1", "2", "-3", "k", *rng.choice([[], [], ["x"], ["46341", "2147483647"]])]

    def term(self, names, **options):
        if self.rng.random() < 0.7:
            return super().term(names, **options)
        left, right = (self.rng.choice([*names, *names, *self.numbers]) for _ in range(2))
        operation = f"{left} {self.rng.choice(['+', '-', '*', '/', '**', '&', '^', chr(92)])} {right}"
        return f"({operation})\\4"

    def disjunction(self):
        names, body = self.body()
        conditional = f"{self.atom([*names, 'L'], wide=False)} : d(L)"
        return f"{self.atom(names)} ; {self.rng.choice([self.atom(names), conditional])} :- {body}."
