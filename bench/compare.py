#!/usr/bin/env python3
"""Measure Farfell, and Minetest beside it, on llvmpipe, and print the tables of docs/performance.md.

Needs build/farfell and the packages minetest, minetest-server and xvfb. Run nothing else meanwhile.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any

import peer_minetest

ROOT = Path(__file__).resolve().parent.parent
BIOMES = ("meadow", "forest", "mountains")
# FastNoise2 on AVX-512, in million points a second.
FASTNOISE = {"perlin_2d": 1500, "perlin_3d": 700, "simplex_2d": 1000, "simplex_3d": 290,
             "worley_2d": 220, "worley_3d": 70}

Result = dict[str, Any]


def output(*command: object) -> str:
    print(*command, file=sys.stderr)
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE,
                          text=True).stdout


def farfell(*words: object) -> Result:
    result: Result = json.loads(output(ROOT / "build/farfell", *words, "--json"))
    return result


def minetest(*words: object) -> Result:
    result: Result = json.loads(output(ROOT / "bench/peer_minetest.py", *words))
    return result


def seconds(*words: object) -> float:
    began = time.monotonic()
    output(ROOT / "build/farfell", *words)
    return time.monotonic() - began


def place(name: str, seed: str, with_height: bool = False) -> list[str]:
    x, y, z = output(ROOT / "build/farfell", "locate", name, "--seed", seed).strip().split(",")
    return ["--seed", seed, "--at", f"{x},{y},{z}" if with_height else f"{x},{z}"]


def window(name: str, *words: object) -> Result:
    return farfell("bench", name, "--quality", "low", "--time", "12:00", "--seconds", 5, *words)


def table(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n## {title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(row), "|", flush=True)


def each(runs: Sequence[Result], key: str, form: str, peers: Sequence[Result] = ()) -> str:
    """One figure of each run, and then in brackets its ratio to the peer's."""
    ratios = ", ".join(f"{run[key] / peer[key]:.2f}" for run, peer in zip(runs, peers))
    return ", ".join(format(run[key], form) for run in runs) + (f" ({ratios})" if peers else "")


def beside_minetest(seeds: Sequence[str]) -> None:
    columns = (("fps", ".1f"), ("first_terrain_s", ".2f"), ("filled_s", ".1f"), ("peak_rss_mib", ".0f"))
    rows: list[list[str]] = []
    for reach in (256, 512):
        options = ["--detail", "512", "--view", "512"] if reach == 512 else []
        runs: dict[str, list[Result]] = {biome: [] for biome in BIOMES}
        peers: list[Result] = []
        for seed in seeds:
            # At range 512 Minetest takes minutes, so one run serves every seed.
            peers.append(peers[0] if peers and reach == 512 else minetest("frames", "--range", reach))
            for biome in BIOMES:
                runs[biome].append(window("view", *place(biome, seed), *options))
        rows.append([f"Minetest, range {reach}"] + [each(peers, key, form) for key, form in columns])
        for biome in BIOMES:
            rows.append([f"`{' '.join(options) or 'low'}`, {biome}"] +
                        [each(runs[biome], key, form, peers) for key, form in columns])
    table("Beside Minetest", ["", "Frames a second", "First terrain, s", "Complete view, s", "Peak MiB"], rows)


def kernels(seeds: Sequence[str]) -> None:
    peer = minetest("mapgen")
    one, two = ([farfell("bench", "generate", "--span", 2048, "--seed", seed, "--threads", threads)
                 for seed in seeds] for threads in (1, 2))
    meshes = [farfell("bench", "mesh", "--span", 1024, "--seed", seed, "--threads", 1) for seed in seeds]
    noise = farfell("bench", "noise")
    table("Kernels", ["", "Measured"], [
        ["Columns generated and lit in a CPU-second", each(two, "columns_per_cpu_s", ",", [peer] * len(two))],
        ["… by Minetest", each([peer], "columns_per_cpu_s", ",")],
        ["Two workers over one", ", ".join(f"{a['wall_s'] / b['wall_s']:.2f}" for a, b in zip(one, two))],
        ["Meshing, ns a face", each(meshes, "ns_per_face", ".1f")],
        ["… and the step shared with lighting", each(meshes, "shared_with_light_ns_per_face", ".1f")],
        *([f"Noise, {name} on {noise['target']}, million points a second",
           f"{noise[name]} ({noise[name] / rate:.2f} of FastNoise2)"] for name, rate in FASTNOISE.items()),
        ["100 ropes of 32 masses, ms a tick", f"{farfell('bench', 'ropes')['tick_ms_mean']:.2f}"]])


def in_play(seeds: Sequence[str]) -> None:
    seed = seeds[0]
    meadow = place("meadow", seed)
    scenes = {
        "flying at 100 blocks a second": window("fly", *meadow, "--seconds", 20),
        "flying at 640": window("fly", *meadow, "--speed", 640),
        "at a walk": window("fly", *meadow, "--speed", 4.5),
        "placing and saving 10 blocks a second": window("build", *meadow),
        "filling 256³ and undoing it, over and over": window("build", *meadow, "--span", 256),
        "teleporting 20 km, over and over": window("teleport", *meadow),
        "in a cavern": window("view", *place("cavern", seed, True)),
        "on a forest floor": window("view", *place("forest", seed, True)),
        "at midnight": window("view", *meadow, "--time", "0:00"),
        "in the rain": window("view", *meadow, "--weather", "rain"),
    }
    table("In play", ["", "Median frame, ms", "99th percentile", "Ratio"], [
        [name, f"{run['frame_ms_median']:.0f}", f"{run['frame_ms_p99']:.0f}",
         f"{run['frame_ms_p99'] / run['frame_ms_median']:.1f}"] for name, run in scenes.items()])
    effects = [window("view", *meadow, "--effect", n, "--seconds", 1.5)["frame_ms_median"] for n in range(1, 10)]
    idle = window("idle", *meadow, "--seconds", 3)
    print(f"\nWith a screen effect, the median frame is {min(effects):.0f} to {max(effects):.0f} ms. "
          f"After a teleport the view is complete in "
          f"{scenes['teleporting 20 km, over and over']['refilled_s_median']:.1f} s. "
          f"Paused, the game takes {idle['paused_cpu_percent']:.1f}% of a core, "
          f"and hidden {idle['hidden_cpu_percent']:.1f}%.")


def edits_and_files(seeds: Sequence[str], home: Path) -> None:
    seed = ["--seed", seeds[0]]
    edit = farfell("bench", "edit", *seed)
    rows = [[f"{name} 256³", *(f"{edit[name][key] / 1000:.2f}" for key in ("done_ms", "shown_ms", "saved_ms"))]
            for name in ("fill", "undo", "redo")]
    table("Edits, in seconds", ["", "Done", "Shown", "Saved"], rows)

    rows = []
    for span in (1296, 4096):
        run = farfell("bench", "import", "--span", span, *seed)
        rows.append([f"import a {span}² height map", f"{run['saved_ms'] / 1000:.2f} "
                     f"(walkable in {run['walkable_ms'] / 1000:.2f}, in {run['peak_rss_mib']:.0f} MiB)"])

    def time_of(title: str, *words: object) -> None:
        rows.append([title, f"{median(seconds(*words) for _ in range(3)):.2f}"])

    def world() -> Path:
        return Path(tempfile.mkdtemp(dir=home)) / "bench.farfell"

    for side in (82, 256):
        box = ["--box", f"0,0,0:{side - 1},255,{side - 1}"]
        for kind in ("schem", "vox", "glb"):
            time_of(f"export {side}×256×{side} as `.{kind}`", "export", home / f"land.{kind}", *seed, *box)
        for kind in ("schem", "vox"):
            rows.append([f"import that `.{kind}`",
                         f"{seconds('import', home / f'land.{kind}', '--world', world(), *seed):.2f}"])
    time_of("export a 1024² height map", "export", home / "tops.png", *seed, "--box", "0,0,0:1023,511,1023")
    time_of("`map`, 2048² pixels of 16 km", "map", home / "map.png", *seed, "--span", 16384, "--size", "2048x2048")
    for width in (324, 1024):
        taken = seconds("import", home / "map.png", "--as", "picture", "--width", width, "--world", world(), *seed)
        rows.append([f"import that as a picture {width} wide", f"{taken:.2f}"])
    time_of("`screenshot`", "screenshot", home / "view.png", *seed)
    time_of("`locate`", "locate", "ashlands", *seed)
    save = farfell("bench", "save", *seed, "--seconds", 1)
    for name in ("empty", "edited"):
        rows.append([f"open a world with {save['edited_chunks'] if name == 'edited' else 0:,} edited chunks",
                     f"{save[name + '_world']['first_frame_ms'] / 1000:.2f} "
                     f"(complete in {save[name + '_world']['filled_ms'] / 1000:.2f})"])
    table("Commands, from launch to exit", ["", "Seconds"], rows)


def main() -> None:
    parts = ("minetest", "kernels", "play", "files")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="*", default=["1"])
    parser.add_argument("--only", choices=parts, action="append", help="run just this part")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, peer_minetest.xvfb(Path(folder)) as display:
        os.environ.update(DISPLAY=display, LIBGL_ALWAYS_SOFTWARE="1", QT_QPA_PLATFORM="xcb")
        runs: tuple[Callable[[Sequence[str]], None], ...] = (
            beside_minetest, kernels, in_play, lambda seeds: edits_and_files(seeds, Path(folder)))
        for part, run in zip(parts, runs):
            if part in (args.only or parts):
                run(args.seeds)


if __name__ == "__main__":
    main()
