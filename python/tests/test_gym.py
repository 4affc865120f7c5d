import contextlib

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import baize.gym


@pytest.mark.parametrize("game", ["force-majeure", "nockwood", "nomino", "hearts", "ladder"])
def test_gymnasiums_own_checker_passes(game):
    with gymnasium.make("baize/Game-v1", game=game, render_mode="ansi") as env:
        check_env(env.unwrapped)


def test_an_action_that_the_mask_forbids_loses():
    with baize.gym.Env("hearts") as env:
        _, info = env.reset(seed=1)
        _, reward, terminated, _, info = env.step(info["action_mask"].argmin())
    assert (reward, terminated, info["end"]) == (0, True, "illegal-action")


def test_a_vector_of_games_works_under_gymnasiums_wrappers():
    games = gymnasium.make_vec("baize/Game-v1", 8, game="hearts", options={"passing": False}, skip_forced=False)
    assert isinstance(games, baize.gym.VectorEnv)
    with contextlib.closing(RecordEpisodeStatistics(games)) as env:
        observation, info = env.reset(seed=1)
        env.action_space.seed(1)
        for _ in range(2 * 14):
            observation, *_, info = env.step(env.action_space.sample(mask=tuple(info["action_mask"])))
            assert observation in env.observation_space
        assert np.array_equal(env.length_queue, [13] * 16)
