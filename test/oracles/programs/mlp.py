"""A small PyTorch model that profiles itself: mlp.py TRACE [--slow-gelu]."""
import sys

import torch
from torch.profiler import ProfilerActivity, profile, schedule

torch.set_num_threads(1)
torch.manual_seed(0)
x = torch.randn(256, 256)
up, down, norm = torch.nn.Linear(256, 1024), torch.nn.Linear(1024, 256), torch.nn.LayerNorm(256)
gelus = 2 if "--slow-gelu" in sys.argv else 1


def step():
    hidden = up(norm(x))
    for _ in range(gelus):
        activated = torch.nn.functional.gelu(hidden)
    return torch.softmax(down(activated) + x, -1)


with torch.no_grad(), profile(
    activities=[ProfilerActivity.CPU], record_shapes=True, schedule=schedule(wait=0, warmup=5, active=30, repeat=1)
) as profiler:
    for _ in range(35):
        step()
        profiler.step()
profiler.export_chrome_trace(sys.argv[1])
