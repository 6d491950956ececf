"""Builds, fits and writes the networks that src/vision/network runs."""

import copy
import struct
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from torch import nn

Tensor = Any
Network = Any


def convolutions(inputs: int, hidden: list[tuple[int, int, int, int]], outputs: int) -> Network:
    """Each hidden layer is its channels, kernel, stride and padding. A plain 1 by 1 layer comes last."""
    layers = []
    for channels, kernel, stride, padding in hidden:
        layers += [
            nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False),
            nn.BatchNorm2d(channels),
            nn.ReLU(True),
        ]
        inputs = channels
    return nn.Sequential(*layers, nn.Conv2d(inputs, outputs, 1)).to(memory_format=torch.channels_last)


def orthogonalised(step: Tensor) -> Tensor:
    """The nearest matrix whose singular values are all about 1, by Newton-Schulz iteration."""
    matrix = step.flatten(1) / (step.norm() + 1e-9)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * square + 2.0315 * square @ square) @ matrix
    return matrix.view(step.shape)


def fit(
    network: Network,
    batches: Iterator[tuple[Tensor, Tensor]],
    loss_of: Callable[[Tensor, Tensor], Tensor],
    steps: int,
) -> None:
    """Hidden layers move by orthogonalised momentum, the method known as Muon, and the rest by Adam."""
    hidden = [layer.weight for layer in network[:-1] if isinstance(layer, nn.Conv2d)]
    rest = [part for part in network.parameters() if all(part is not weight for weight in hidden)]
    momenta = [torch.zeros_like(weight) for weight in hidden]
    adam = torch.optim.AdamW(rest, weight_decay=0)
    has_bfloat16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    rate = 0.75 / steps**0.4
    start, losses = time.monotonic(), []
    network.train()
    for step, (inputs, wanted) in zip(range(1, steps + 1), batches):
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            features = network[:-1](inputs)
        loss = loss_of(network[-1](features.float()), wanted)
        network.zero_grad()
        loss.backward()
        now = rate * min(step / 30, 1.02 - step / steps)
        adam.param_groups[0]["lr"] = now / 4
        adam.step()
        with torch.no_grad():
            for weight, momentum in zip(hidden, momenta):
                momentum.mul_(0.9).add_(weight.grad)
                weight.sub_(now * orthogonalised(weight.grad + 0.9 * momentum))
                weight.mul_(len(weight) ** 0.5 / weight.norm())  # batch norm makes its size count for nothing
        losses.append(loss.item())
        if step % max(1, steps // 10) == 0:
            mean, seconds = sum(losses) / len(losses), time.monotonic() - start
            print(f"  step {step} of {steps}: loss {mean:.4f}, {seconds:.0f} s", flush=True)
            losses = []
    network.eval()


def to_bytes(network: Network) -> bytes:
    """In the format of docs/networks.md."""
    layers = [
        nn.utils.fusion.fuse_conv_bn_eval(layer, norm) for layer, norm in zip(network[:-1:3], network[1::3])
    ]
    layers.append(copy.deepcopy(network[-1]))
    data = b"FWN1" + struct.pack("<H", len(layers))
    for layer in layers:
        weights = layer.weight.detach()
        scales = weights.flatten(1).abs().amax(1).clamp(min=1e-20) / 32767
        shape = layer.in_channels, layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0]
        data += struct.pack("<6H", *shape, layer is not layers[-1])
        data += torch.cat([layer.bias.detach(), scales]).numpy().astype("<f4").tobytes()
        data += (weights.permute(2, 3, 1, 0) / scales).round().numpy().astype("<i2").tobytes()
    return data


def known_answer(network: Network, width: int, height: int) -> dict[str, Any]:
    """What the network makes of a pattern that the runtime's test can make too."""
    channels = network[0].in_channels
    pattern = torch.sin(torch.arange(height * width * channels, dtype=torch.float64) ** 1.5 / 400).float()
    with torch.no_grad():
        outputs = network(pattern.view(1, height, width, channels).permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
    return {
        "width": width,
        "height": height,
        "outputs": [round(value, 5) for value in outputs.flatten().tolist()],
    }
