import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import parlor


@pytest.mark.parametrize("opponent", ["random", "smart:level=1"])
def test_gymnasium_accepts(spec, opponent):
    with gymnasium.make("Parlor-v0", game=spec, opponent=opponent) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("seat", [1, 2])
def test_random_moves_never_beat_perfect_play(seat):
    rewards = set()
    with parlor.Env("tictactoe", "smart:level=8", seat) as env:
        env.action_space.seed(1)
        for seed in range(20):
            (_, info), over = env.reset(seed=seed), False
            while not over:
                assert np.array_equal(env.action_masks(), info["action_mask"])
                _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
                assert (info["seat"], info["illegal"]) == (seat, False)
            rewards.add(reward)
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)
    assert min(rewards) == -1
    assert max(rewards) <= 0


def test_a_game_from_a_position():
    with parlor.Env("tictactoe", render_mode="ansi") as env:
        env.reset(options={"position": "XX-/OO-/X-- O"})
        planes, reward, over, _, _ = env.step(env.game.action("c2"))
        assert (planes[0, 1].tolist(), reward, over) == ([1, 1, 1], 1, True)
        assert env.render() == "XX-\nOOO\nX-- X\n"


def test_the_vector_environment_works_under_gymnasiums_wrappers(spec):
    env = gymnasium.make_vec("Parlor-v0", 16, game=spec)
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    planes, info = env.reset(seed=1)
    env.action_space.seed(1)
    assert set(info["seat"]) == set(range(1, env.unwrapped.game.seats + 1))
    while env.episode_count < 32:
        actions = [env.single_action_space.sample(mask) for mask in info["action_mask"]]
        planes, rewards, over, _, info = env.step(np.array(actions))
        assert planes in env.observation_space
        assert not info["illegal"].any()
        assert not rewards[~over].any()
    env.close()
