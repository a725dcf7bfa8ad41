"""A list of ANDs, ORs and XORs, built once and then run on sets of games."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import and_, or_, xor

Wire = int
"""The place of one set of games among those that a circuit is given or works out."""
NEVER, ALWAYS = 0, 1
Gate = tuple[Callable[[int, int], int], Wire, Wire]


class CircuitBuilder:
    """Makes no gate twice, and none whose answer is plain without running it."""

    def __init__(self, inputs: int) -> None:
        self.inputs = range(ALWAYS + 1, ALWAYS + 1 + inputs)
        self.gates: dict[Gate, Wire] = {}

    def both(self, one: Wire, other: Wire) -> Wire:
        if one > other:
            one, other = other, one
        if one == NEVER:
            return NEVER
        return other if one in (ALWAYS, other) else self._gate((and_, one, other))

    def either(self, one: Wire, other: Wire) -> Wire:
        if one > other:
            one, other = other, one
        if one == ALWAYS:
            return ALWAYS
        return other if one in (NEVER, other) else self._gate((or_, one, other))

    def unless(self, one: Wire, other: Wire) -> Wire:
        if (shared := self.both(one, other)) == one:
            return NEVER
        return one if shared == NEVER else self._gate((xor, one, shared))

    def all(self, wires: Iterable[Wire]) -> Wire:
        return reduce(self.both, wires, ALWAYS)

    def any(self, wires: Iterable[Wire]) -> Wire:
        return reduce(self.either, wires, NEVER)

    def at_least(self, count: int, wires: Sequence[Wire]) -> Wire:
        if count > len(wires):
            return NEVER
        reached = [ALWAYS] + [NEVER] * count  # Entry n: at least n of the wires so far.
        for done, wire in enumerate(wires):
            for n in range(min(count, done + 1), max(0, count - len(wires) + done), -1):
                reached[n] = self.either(reached[n], self.both(reached[n - 1], wire))
        return reached[count]

    def _gate(self, gate: Gate) -> Wire:
        return self.gates.setdefault(gate, self.inputs.stop + len(self.gates))


class Circuit:
    """The gates that some outputs depend on."""

    def __init__(self, builder: CircuitBuilder, outputs: Sequence[Wire]) -> None:
        # A set is stored over one that nothing reads any more, so that few are held at a time.
        slots = {wire: wire for wire in range(builder.inputs.stop)}
        self._outputs = [slots.setdefault(wire, len(slots)) for wire in outputs]
        self._size, free = len(slots), []
        self._steps = []
        for (operation, one, other), wire in reversed(builder.gates.items()):
            if wire in slots:
                free.append(slots[wire])
                for source in (one, other):
                    if source not in slots:
                        if not free:
                            free.append(self._size)
                            self._size += 1
                        slots[source] = free.pop()
                self._steps.append((operation, slots[one], slots[other], slots[wire]))
        self._steps.reverse()

    def __len__(self) -> int:
        return len(self._steps)

    def run(self, everyone: int, inputs: Sequence[int]) -> list[int]:
        sets = [0, everyone, *inputs]
        sets += [0] * (self._size - len(sets))
        for operation, one, other, answer in self._steps:
            sets[answer] = operation(sets[one], sets[other])
        return [sets[slot] for slot in self._outputs]
