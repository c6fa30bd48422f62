"""Profiles one model on one thread and on two, taking turns so that a drifting host slows both: threads.py MODEL FOLDER."""
import sys

import torch
from torch import nn, profiler

MODELS = {
    "mlp": lambda: (nn.Sequential(nn.Linear(1024, 4096), nn.GELU(), nn.Linear(4096, 1024)), torch.randn(256, 1024)),
    "decode": lambda: (nn.Sequential(*(nn.Linear(4096, 4096) for _ in range(6))), torch.randn(1, 4096)),
    "transformer": lambda: (nn.TransformerEncoderLayer(512, 8, batch_first=True, dropout=0), torch.randn(2, 128, 512)),
    "cnn": lambda: (
        nn.Sequential(nn.Conv2d(32, 64, 3), nn.BatchNorm2d(64).eval(), nn.ReLU(), nn.MaxPool2d(2), nn.Conv2d(64, 128, 3)),
        torch.randn(4, 32, 64, 64),
    ),
    "tiny": lambda: (nn.Sequential(*(nn.Linear(64, 64) for _ in range(20))), torch.randn(4, 64)),
}

model, batch = MODELS[sys.argv[1]]()
for turn in range(5):
    for threads in (1, 2):
        torch.set_num_threads(threads)
        plan = profiler.schedule(wait=0, warmup=3, active=8, repeat=1)
        with torch.no_grad(), profiler.profile(record_shapes=True, schedule=plan) as run:
            for _ in range(11):
                model(batch)
                run.step()
        run.export_chrome_trace(f"{sys.argv[2]}/{threads}-{turn}.json")
