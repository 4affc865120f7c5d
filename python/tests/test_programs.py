"""The package as it is installed and run: the benchmark, the example and the manual's code."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1]
EXAMPLE = PACKAGE / "examples" / "learn.py"


@pytest.fixture(autouse=True)
def importable(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE))
    monkeypatch.chdir(tmp_path)


def python(*arguments):
    return subprocess.check_output([sys.executable, *map(str, arguments)], text=True)


def test_the_benchmark_prints_json():
    report = json.loads(python("-m", "baize.bench", "hearts", "--seconds", 0.05, "--num-envs", 8))
    assert report["steps"] % 8 == 0
    assert report["steps_per_second"] == pytest.approx(report["steps"] / report["seconds"], rel=0.05)


def test_the_manuals_examples_run():
    examples = re.findall(r"```python\n(.*?)```", (PACKAGE.parent / "docs" / "python.md").read_text(), re.DOTALL)
    python("-c", "\n".join(examples))
    assert os.path.getsize("episode.baize") > 0


def test_a_bot_program_is_shown_what_the_environment_shows(run):
    Path("bot.py").write_text(
        "import baize\n"
        "with baize.make('hearts') as env:\n"
        "    spec = env.spec\n"
        "def policy(observation, mask):\n"
        "    held = spec.parts['hand.cards'].of(observation)[0]\n"
        "    card = spec.actions[mask.argmax()].split()[-1]\n"
        "    assert held[spec.parts['hand.cards'].labels.index(card)]\n"
        "    print('this must not reach the binary', end='')\n"
        "    return mask.argmax()\n"
        "baize.play(policy)\n"
    )
    assert "4 games" in run(
        "simulate", "hearts", "--games", 4, "--bots", f"exec:{sys.executable} bot.py,easy,easy,easy"
    )


@pytest.mark.slow
def test_the_example_learns_to_beat_easy(run):
    assert len(EXAMPLE.read_text().splitlines()) < 150
    python(EXAMPLE, "train", "agent.npz", "--updates", 500, "--seconds", 1e9)
    agent = f"exec:{sys.executable} {EXAMPLE} play agent.npz"
    report = run("simulate", "force-majeure", "--games", 3000, "--bots", f"{agent},easy")
    assert float(re.search(r"agent\.npz +[\d.]+% +([\d.]+) to", report)[1]) > 50, report


@pytest.mark.slow
def test_pip_installs_it_with_its_types_and_it_needs_no_gymnasium(monkeypatch):
    shutil.copytree(PACKAGE, "checkout")
    python("-m", "pip", "install", "-q", "--no-index", "--no-build-isolation", "--no-deps", "-t", "site", "./checkout")
    monkeypatch.setenv("PYTHONPATH", "site")
    code = "import sys, baize; baize.make('hearts').reset(); print(baize.__file__, 'gymnasium' in sys.modules)"
    assert python("-c", code).endswith("site/baize/__init__.py False\n")
    assert Path("site/baize/py.typed").exists()
