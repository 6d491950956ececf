"""Renders scenes, trains the card reader's three networks on them, and writes the weights."""

import argparse
import json
import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import torch

from ..networks import Network, fit, known_answer, to_bytes
from . import aligner, finder, namer
from .art import load_art
from .pictures import Dice
from .scenes import Scene, render

PROJECT = Path(__file__).parents[2]
SCENES = 56_000
SCENES_A_FILE = 4_000
FINDER_STEPS, ALIGNER_STEPS, NAMER_STEPS = 28_000, 10_000, 40_000


class Training:
    def __init__(self, work: Path, share: float) -> None:
        self.work, self.share = work, share
        self.art = cache(load_art)

    def kept(self, name: str, make: Callable[[], Any]) -> Any:
        """Makes it unless the work folder has it, so that a run which was stopped goes on."""
        path = self.work / f"{name}.pickle"
        if not path.exists():
            print(name, flush=True)
            torch.manual_seed(0)
            path.with_suffix(".part").write_bytes(pickle.dumps(make()))
            path.with_suffix(".part").rename(path)
        return pickle.loads(path.read_bytes())

    def scenes(self) -> list[Scene]:
        seeds = range(round(self.share * SCENES))
        scenes: list[Scene] = []
        for first in seeds[::SCENES_A_FILE]:
            own = seeds[first : first + SCENES_A_FILE]
            scenes += self.kept(f"scenes-{first}", lambda: [render(self.art(), seed) for seed in own])
        return scenes

    def network(self, stage: Any, steps: int, *examples: Any) -> Network:
        def fitted() -> Network:
            network = stage.untrained()
            fit(network, stage.batches(*examples, Dice(1)), stage.loss, round(self.share * steps))
            return network

        return self.kept(stage.__name__.split(".")[-1], fitted)


def train(training: Training) -> list[Network]:
    """Each network learns to refuse what the one before it lets through."""
    scenes = training.scenes()
    first = training.network(finder, FINDER_STEPS, scenes)
    found = training.kept("found", lambda: [finder.proposals(first, scene.picture()) for scene in scenes])
    second = training.network(aligner, ALIGNER_STEPS, scenes, found)
    aligned = training.kept(
        "aligned",
        lambda: [aligner.aligned(second, scene.picture(), places) for scene, places in zip(scenes, found)],
    )
    return [first, second, training.network(namer, NAMER_STEPS, scenes, aligned)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="training/run", description=__doc__)
    parser.add_argument(
        "--work", type=Path, default=PROJECT / "build/training", help="keeps each stage's result"
    )
    parser.add_argument(
        "--share", type=float, default=1, help="of the scenes and steps; 0.01 tries the whole path"
    )
    parser.add_argument("--into", type=Path, default=PROJECT, help="the checkout that gets the weights")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(options.threads)
    options.work.mkdir(parents=True, exist_ok=True)
    networks = train(Training(options.work, options.share))
    sizes = (37, 22), (aligner.CUT.side_px,) * 2, (namer.CUT.side_px,) * 2
    answers = [known_answer(network, *size) for network, size in zip(networks, sizes)]
    for name, data in {
        "src/vision/cards/cards.weights": b"".join(map(to_bytes, networks)),
        "tests/vision/card_answers.json": json.dumps(answers).encode() + b"\n",
    }.items():
        (options.into / name).parent.mkdir(parents=True, exist_ok=True)
        (options.into / name).write_bytes(data)
        print("wrote", options.into / name)


main()
