"""Profiles two training steps with stacks, and prints the sums of PyTorch's own event tree: train.py TRACE."""
import json
import sys
from collections import Counter

import torch
from torch import nn, profiler


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.up, self.down = nn.LayerNorm(64), nn.Linear(64, 256), nn.Linear(256, 64)

    def forward(self, x):
        normed = self.norm(x)
        with profiler.record_function("mlp"):
            return x + self.down(torch.relu(self.up(normed)))


torch.set_num_threads(1)
model, batch = nn.Sequential(Block(), Block()), torch.randn(32, 64)
optimiser = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
plan = profiler.schedule(wait=0, warmup=1, active=2, repeat=1)
verbose = torch._C._profiler._ExperimentalConfig(verbose=True)
with profiler.profile(record_shapes=True, with_stack=True, schedule=plan, experimental_config=verbose) as run:
    for _ in range(3):
        with profiler.record_function("loss"):
            loss = model(batch).square().mean()
        loss.backward()
        optimiser.step()
        run.step()
run.export_chrome_trace(sys.argv[1])


RANGES = ("loss", "mlp", "Optimizer.step#SGD.step")
BACKWARD = "autograd::engine::evaluate_function"


def outermost_ops(events, children_of, around=()):
    """Each op that no other op holds, with the names around it."""
    for event in events:
        if event.name.startswith(("aten::", BACKWARD)):
            yield event, around
        else:
            yield from outermost_ops(children_of(event), children_of, (*around, event.name))


def sums(roots, children_of, number_of, time_of, key_of):
    """A backward op is in the place of the last forward op with its sequence number."""

    def numbers(event):
        return [number_of(event), *(number for child in children_of(event) for number in numbers(child))]

    places, totals = {}, Counter()
    for op, around in outermost_ops(roots, children_of):
        is_backward = op.name.startswith(BACKWARD)
        if is_backward:
            around = places[number_of(op)] if number_of(op) >= 0 else ()
        else:
            places.update(dict.fromkeys(numbers(op), around))
        totals[key_of(around, is_backward)] += time_of(op)
    return totals


def stage(around, is_backward):
    return "backward" if is_backward else "optimiser" if RANGES[2] in around else "forward"


def user_range(around, _):
    return "/".join(name for name in around if name in RANGES)


def module(around, _):
    return "/".join(name.removeprefix("nn.Module: ") for name in around if name.startswith("nn.Module: "))


# PyTorch has two trees. Ranges hold their ops in the first, and modules in the second.
by_range = (
    [event for event in run.events() if event.cpu_parent is None],
    lambda event: event.cpu_children,
    lambda event: event.sequence_nr,
    lambda event: event.cpu_time_total * 1e3,
)
by_module = (
    run.profiler.kineto_results.experimental_event_tree(),
    lambda event: event.children,
    lambda event: getattr(event.extra_fields, "sequence_number", -1),
    lambda event: event.duration_time_ns,
)
print(json.dumps({"stage": sums(*by_range, stage), "range": sums(*by_range, user_range), "module": sums(*by_module, module)}))
