import os
import signal

import numpy as np
import pytest

import baize


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "harts"}, "hearts"),
        ({"game": "focus"}, "no turns"),
        ({"game": "missing.game"}, "missing.game"),
        ({"num_envs": 0}, "from 1 to"),
        ({"num_envs": 10**9}, "from 1 to"),
        ({"num_envs": 1.5}, "whole number"),
        ({"players": 9}, "4 players"),
        ({"options": {"pasing": False}}, "passing"),
        ({"opponents": "genius"}, "easy"),
        ({"opponents": ["easy", "easy"]}, "3 other seats"),
        ({"seat": 1}, "needs opponents"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(baize.RequestError, match=cause):
        baize.make(**{"game": "hearts", **arguments})


def test_an_illegal_action_moves_no_game():
    with baize.make("hearts", 2) as env:
        with pytest.raises(baize.RequestError, match="reset"):
            env.step([0, 0])
        step = env.reset(1)
        legal, illegal = step.mask[0].argmax(), step.mask[1].argmin()
        for actions, cause in [
            ([legal, illegal], "game 1: .* is not legal"),
            ([legal, -1], "no action -1"),
            ([legal, 2**32 + step.mask[1].argmax()], "no action 4294"),
            ([legal], "shape"),
            ([0.5, 1.0], "whole numbers"),
        ]:
            with pytest.raises(baize.IllegalActionError, match=cause):
                env.step(actions)
        assert np.array_equal(env.current().observation, step.observation)
        assert not np.array_equal(env.step(step.mask.argmax(axis=1)).mask, step.mask)


@pytest.mark.parametrize(("blow", "cause"), [(signal.SIGKILL, "signal 9"), (signal.SIGSTOP, "silent for 3 s")])
def test_a_dead_or_frozen_binary_raises(blow, cause):
    with baize.make("hearts", timeout=3) as env:
        os.kill(env._binary.pid, blow)
        os.waitid(os.P_PID, env._binary.pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
        for _ in range(2):
            with pytest.raises(baize.BinaryError, match=cause):
                env.reset()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'baize env 2'; cat", "speaks version 1.*baize env 2"),
        ("echo 'unexpected argument env' >&2; exit 2", "status 2, saying: unexpected argument"),
        ("echo 'baize env 1'; yes", "not a reply"),
        ("sleep 600", "silent"),
    ],
)
def test_a_mismatched_binary_raises(tmp_path, monkeypatch, script, cause):
    other = tmp_path / "baize"
    other.write_text(f"#!/bin/sh\n{script}\n")
    other.chmod(0o755)
    monkeypatch.setenv("BAIZE_BIN", str(other))
    with pytest.raises(baize.BinaryError, match=cause):
        baize.make("hearts", timeout=1 if cause == "silent" else 60)


def test_the_binary_is_found_on_the_path_or_missed_plainly(tmp_path, monkeypatch, binary):
    monkeypatch.delenv("BAIZE_BIN")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(baize.BinaryError, match="put it on the PATH"):
        baize.make("hearts")
    (tmp_path / "baize").symlink_to(os.path.abspath(binary))
    with baize.make("hearts") as env:
        assert env.spec.players == 4


def test_a_forgotten_environment_ends_its_binary():
    pid = baize.make("hearts")._binary.pid
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
