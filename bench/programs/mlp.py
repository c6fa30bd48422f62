"""A small PyTorch model that profiles itself: mlp.py TRACE [--gelu-tanh]."""
import sys

import torch
from torch.profiler import ProfilerActivity, profile, schedule

torch.set_num_threads(1)
torch.manual_seed(0)
x = torch.randn(256, 256)
up, norm = torch.nn.Linear(256, 1024), torch.nn.LayerNorm(256)
down = torch.nn.Linear(1024, 256)
approximate = "tanh" if "--gelu-tanh" in sys.argv else "none"

# In some processes the heap grows at every step, and the op that first writes the new pages is timed
# with their page faults. Writing 190 MB and freeing it now leaves room that is already mapped.
room = [torch.ones(4_000_000) for _ in range(12)]
del room


def step():
    hidden = up(norm(x))
    activated = torch.nn.functional.gelu(hidden, approximate=approximate)
    result = down(activated)
    return torch.softmax(result + result, -1)


with torch.no_grad(), profile(
    activities=[ProfilerActivity.CPU], record_shapes=True, schedule=schedule(wait=0, warmup=5, active=30, repeat=1)
) as profiler:
    for _ in range(35):
        step()
        profiler.step()
profiler.export_chrome_trace(sys.argv[1])
