import dataclasses
import json
from pathlib import Path

import numpy as np
import pytest

import baize

SHIPPED = sorted((Path(__file__).parents[2] / "games").glob("*.game"))

HIGH_CARD = '''"""Each plays one of two cards. The higher wins."""
game("High Card", deck="standard", players=2)

stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")

def play():
    shuffle(stock)
    deal(2, stock, hand)
    picks = choose_all(players, play=lambda p: hand[p], openly=True)
    finish(max(players, key=lambda p: picks[p].rank))
'''


def wander(env, step, count, seed=0):
    rng, steps = np.random.default_rng(seed), [step]
    for _ in range(count):
        steps.append(env.step(baize.random_actions(steps[-1].mask, rng)))
    return steps


def contents(steps):
    return [array.tobytes() for step in steps for array in dataclasses.astuple(step)]


@pytest.mark.parametrize("game", ["force-majeure", "nockwood", "nomino", *SHIPPED], ids=lambda game: Path(game).name)
def test_every_game_keeps_to_its_description_and_resets_itself(game):
    with baize.make(game, 4, options={"turn-limit": 30}) as env:
        steps = wander(env, env.reset(seed=1), 300)
    for step in steps:
        assert step.mask.any(axis=1).all()
        assert ((env.spec.low <= step.observation) & (step.observation <= env.spec.high)).all()
        assert not step.payoffs[~step.done].any()
    assert (sum(step.done for step in steps) > 1).all()
    assert all(part.about for part in env.spec.parts.values())
    assert len(set(env.spec.actions)) == steps[0].mask.shape[1]


@pytest.mark.parametrize("opponents", [None, "easy", "medium"])
def test_a_seed_repeats_in_any_process_and_on_any_cores(opponents):
    def played(seed, workers):
        with baize.make("force-majeure", 4, opponents=opponents, workers=workers) as env:
            wander(env, env.reset(), 3)
            return contents(wander(env, env.reset(seed), 20))

    assert played(7, workers=1) == played(7, workers=2) != played(8, workers=2)


def test_options_outlast_a_reset():
    with baize.make("force-majeure", players=3, options={"hand": 4, "musketeers": True}, skip_forced=False) as env:
        for seed in 1, None:
            assert env.spec.parts["held"].of(env.reset(seed).observation).tolist() == [[4, 4, 4]]
            assert "musketeers=on" in env.record()


def test_an_agent_among_bots_keeps_its_seat_and_is_paid_for_it():
    with baize.make("force-majeure", 64, players=3, opponents="random,easy", seat=2) as env:
        steps = wander(env, env.reset(1), 40)
    assert all((step.seat == 2).all() and (step.reward == step.payoffs[:, 1]).all() for step in steps)
    assert {0, 1} <= {reward for step in steps for reward in step.reward[step.done]}


@pytest.mark.parametrize("skip", [True, False])
def test_forced_moves_can_be_skipped(skip):
    with baize.make("hearts", 8, skip_forced=skip) as env:
        fewest = min(step.mask.sum(axis=1).min() for step in wander(env, env.reset(1), 70))
    assert fewest == (2 if skip else 1)


def test_three_cards_are_passed_in_three_steps():
    with baize.make("hearts") as env:
        step, counts = env.reset(1), []
        seat = step.seat[0]
        while step.seat[0] == seat:
            counts.append((int(step.mask.sum()), len(env.moves())))
            step = env.step(step.mask.argmax(axis=1))
    assert counts == [(13, 286), (12, 66), (11, 11)]


@pytest.mark.parametrize("game", ["force-majeure", "nockwood", "nomino", "hearts", "gin-rummy"])
def test_games_that_differ_only_in_hidden_cards_look_the_same(game):
    with baize.make(game) as env:
        step = wander(env, env.reset(3), 4)[-1]
        guesses = env.guess([0] * 16, seed=1)
        first = guesses.current()
        assert (first.observation == step.observation).all()
        assert (first.mask == step.mask).all()
        # They do differ, as the other seats' eyes show.
        for _ in range(12):
            first = guesses.step(first.mask.argmax(axis=1))
        assert len({row.tobytes() for row in first.observation}) > 1


def test_a_clone_goes_on_as_its_game_does_and_leaves_it_alone():
    with baize.make("hearts", 3, opponents="random", autoreset="never") as env:
        step = wander(env, env.reset(1), 2)[-1]
        clone = env.clone()
        assert contents(wander(clone, step, 20)) == contents(wander(env, step, 20))
        clone.close()
        with pytest.raises(baize.BinaryError, match="closed"):
            clone.current()
        assert env.current().done.all()


def test_an_episode_of_a_written_file_replays_anywhere(tmp_path, run):
    source, record = tmp_path / "high card.game", tmp_path / "episode.baize"
    source.write_text(HIGH_CARD, encoding="utf-16")
    with baize.make(source) as env:
        last = wander(env, env.reset(5), 2)[-1]
        env.save(record, finished=True)
    source.unlink()
    ending = json.loads(run("replay", "--json", record).splitlines()[-1])
    assert ending["result"]["winners"] == [seat + 1 for seat in np.flatnonzero(last.payoffs[0])]


def test_random_actions_are_legal_and_even():
    mask = np.tile([[False, True, False, True], [False] * 4, [False, False, True, False]], (2000, 1))
    actions = baize.random_actions(mask, np.random.default_rng(1)).reshape(-1, 3)
    assert set(actions[:, 0]) == {1, 3}
    assert 900 < (actions[:, 0] == 1).sum() < 1100
    assert (actions[:, 1:] == [0, 2]).all()
