import gc
import json
import subprocess
import sys

import numpy as np
import pytest

import parlor


def sample(step, random):
    return ((random.random(step.masks.shape) + 1) * step.masks).argmax(axis=1)


def play(batch, moves):
    for move in moves.split():
        step = batch.step([batch.game.action(move)])
    return step


def test_planes_are_from_the_side_to_move():
    with parlor.Batch("tictactoe") as batch:
        batch.reset()
        step = play(batch, "a1 b1 c2")
        own, other, first_seat = step.observations[0].tolist()
        assert own == [[0, 1, 0], [0, 0, 0], [0, 0, 0]]
        assert other == [[1, 0, 0], [0, 0, 1], [0, 0, 0]]
        assert not np.any(first_seat)
        assert step.seats.tolist() == [2]
        assert batch.positions() == ["XO-/--X/--- O"]


def test_a_game_ends_with_rewards_and_then_begins_again():
    with parlor.Batch("tictactoe") as batch:
        batch.reset()
        step = play(batch, "a1 a2 b1 b2 c1")
        assert (step.rewards.tolist(), step.over[0], step.illegal[0]) == ([[1, -1]], True, False)
        step = play(batch, "b2")
        assert (step.rewards.tolist(), step.over[0], batch.positions()) == ([[0, 0]], False, ["---/---/--- X"])
        step = play(batch, "a1 a1")
        assert (step.rewards.tolist(), step.over[0], step.illegal[0]) == ([[1, -1]], True, True)


def test_a_forced_pass_is_played():
    with parlor.Batch("othello") as batch:
        batch.reset()
        step = play(batch, "d3 c3 b3 b2 f5 a3 a1 c1")
        assert (step.seats[0], step.over[0]) == (2, False)


def test_masks_are_the_legal_moves_of_parlor(spec, binary):
    random = np.random.default_rng(1)
    with parlor.Batch(spec, 4) as batch:
        step = batch.reset(1)
        for _ in range(25):
            step = batch.step(sample(step, random))
        for mask, position in zip(step.masks[~step.over], np.array(batch.positions())[~step.over], strict=True):
            shown = json.loads(subprocess.check_output([binary, "show", spec, f"--position={position}", "--json"]))
            assert [batch.game.move(action) for action in np.flatnonzero(mask)] == shown["legal"]


def test_a_turned_game_stays_turned(spec):
    random = np.random.default_rng(2)
    with parlor.Batch(spec) as batch, parlor.Batch(spec) as twin:
        letters = np.array(list("-RWB" if spec.startswith("cube") else "-XO"))
        for turn in batch.game.symmetries:
            step = batch.reset()
            cells = np.tensordot(range(1, len(letters)), turn.observation(step.observations[0])[:-1], 1)
            turned = twin.reset(position="".join(letters[cells].flat) + " " + letters[1])
            for _ in range(12):
                assert np.array_equal(turn.observation(step.observations), turned.observations)
                assert np.array_equal(turn.policy(step.masks), turned.masks)
                if step.over[0]:
                    break
                actions = sample(step, random)
                step, turned = batch.step(actions), twin.step(turn.action(actions))


@pytest.mark.parametrize(
    ("spec", "shape", "symmetries", "moves"),
    [
        ("othello", (3, 8, 8), 8, {0: "a1", 37: "f5", 63: "h8"}),
        ("five:size=7x5", (3, 5, 7), 4, {7: "a2", 34: "g5"}),
        ("cube", (4, 3, 3, 3), 48, {0: "000D", 53: "222F"}),
    ],
)
def test_action_numbers_are_fixed(spec, shape, symmetries, moves):
    game = parlor.Game.load(spec)
    assert (game.shape, len(game.symmetries), len(game.moves) - 1) == (shape, symmetries, max(moves))
    assert {action: game.move(action) for action in moves} == moves
    assert {game.action(move.swapcase()): move for move in moves.values()} == moves
    with pytest.raises(ValueError, match="no action"):
        game.move(-1)
    with pytest.raises(ValueError, match="no action"):
        game.action("z9")


def test_a_seed_repeats_on_any_number_of_cores(monkeypatch):
    def run(seed, cores):
        monkeypatch.setenv("GOMAXPROCS", cores)
        with parlor.Batch("cube", 20, opponent="smart:level=1") as batch:
            step = batch.reset(seed)
            for _ in range(10):
                step = batch.step(step.masks.argmax(axis=1))
            return batch.positions()

    assert run(7, "1") == run(np.int64(7), "4") != run(8, "1")


def test_bad_input_is_refused_and_changes_nothing():
    with parlor.Batch("tictactoe", 2) as batch:
        with pytest.raises(ValueError, match="reset the games first"):
            batch.step([0, 0])
        batch.reset()
        batch.step([0, 4])
        for actions in [0], [0, 9], [-1, 0], [0, 65536], [0.5, 1.0]:
            with pytest.raises(ValueError, match="from 0 to 8"):
                batch.step(actions)
        with pytest.raises(ValueError, match="seed"):
            batch.reset(seed=-1)
        with pytest.raises(ValueError, match="over"):
            batch.reset(position="XXX/OO-/--- O")
        with pytest.raises(ValueError, match="9"):
            batch.reset(position="XO X")
        assert batch.positions() == ["X--/---/--- O", "---/-X-/--- O"]
    with pytest.raises(parlor.ParlorError, match="closed"):
        batch.reset()


def test_failures_tell_their_cause(monkeypatch):
    with pytest.raises(parlor.ParlorError, match="othello"):
        parlor.Batch("chess")
    with pytest.raises(parlor.ParlorError, match="must be a program"):
        parlor.Batch("othello", opponent="human")
    with pytest.raises(parlor.ParlorError, match="the opponent failed"):
        parlor.Batch("othello", opponent=f"engine:cmd={sys.executable} -c pass", seat=2).reset()
    monkeypatch.setenv("PARLOR_BINARY", "no-such-program")
    with pytest.raises(parlor.ParlorError, match="PARLOR_BINARY"):
        parlor.Batch("othello")


def test_a_forgotten_batch_leaves_no_process():
    process = parlor.Batch("othello")._process._process
    gc.collect()
    assert process.returncode is not None
