//! Fits the solver's move-ordering network to exactly solved boards, and writes
//! the engine's `assets/network.bin`.
//!
//! It takes some minutes and 2 GB of memory.

use mancala_engine::rng::SeededRng;
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::unstable::{BANDS, COUNTS, HIDDEN, INPUT_SCALE, OUTPUT_SCALE, rows_for};
use mancala_engine::unstable::{Kalah, PackedBoard};
use mancala_engine::{Position, Rules, Side};
use mancala_tools::repository_path;

const GAMES: usize = 500_000;
const EPOCHS: usize = 16;
const BATCH: usize = 2048;
const ROWS: usize = 12 * COUNTS + BANDS;

type Weights = Vec<[f32; HIDDEN]>;

/// A board, and how far the mover's share lies above half of its stones.
type Sample = (PackedBoard<Kalah>, f32);

fn main() -> std::io::Result<()> {
    let mut rng = SeededRng::new(b"train guide ", 0);
    let mut samples = solved_boards(&mut rng);
    let held_out = samples.split_off(samples.len() * 99 / 100);
    let mut trainer = Trainer::new(&mut rng);
    for epoch in 0..EPOCHS {
        for last in (1..samples.len()).rev() {
            samples.swap(last, rng.below(last + 1));
        }
        let rate = 0.006 * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        for batch in samples.chunks(BATCH) {
            trainer.learn(batch, rate);
        }
        let error: f32 = held_out
            .iter()
            .map(|&(board, target)| (trainer.forward(board).1 - target).abs())
            .sum();
        println!(
            "epoch {epoch}: off by {:.3} stones on unseen boards",
            error / held_out.len() as f32
        );
    }
    let bytes = trainer
        .weights
        .iter()
        .enumerate()
        .flat_map(|(row, weights)| {
            let scale = if row < 12 * COUNTS {
                INPUT_SCALE
            } else {
                OUTPUT_SCALE
            };
            weights
                .iter()
                .flat_map(move |weight| ((weight * scale as f32).round() as i16).to_le_bytes())
        });
    std::fs::write(
        repository_path("crates/engine/assets/network.bin"),
        bytes.collect::<Vec<u8>>(),
    )
}

fn solve(solver: &Solver, board: PackedBoard<Kalah>) -> Sample {
    let mut holes = [0; 14];
    holes[..6].copy_from_slice(&board.pits()[..6]);
    holes[7..13].copy_from_slice(&board.pits()[6..]);
    let position = Position::new(holes, Side::Purple).unwrap();
    let lead = solver.value(&position, Side::Purple, &mut Budget::unlimited());
    (board, f32::from(lead.unwrap()) / 2.0)
}

/// Boards like those a proof meets, where one side tries anything and the other plays to gain.
fn solved_boards(rng: &mut SeededRng) -> Vec<Sample> {
    let solver = Solver::without_book(TableSizes {
        endgame_stones: 23,
        table_megabytes: 1024,
    });
    solver.build_endgames(Rules::Kalah);
    let mut samples = Vec::new();
    for game in 0..GAMES {
        // Large boards are slow to solve, so few games supply them.
        let max_stones = [(400, 36), (40, 31), (6, 27), (1, 23)]
            .iter()
            .find(|(every, _)| game % every == 0)
            .unwrap()
            .1;
        let mut board = PackedBoard::<Kalah>::from_rows([4; 6], [4; 6]);
        let mut careful = rng.below(2) == 0;
        loop {
            let steps: Vec<_> = board.moves().map(|pit| board.sow(pit)).collect();
            for step in steps
                .iter()
                .filter(|step| !step.over && (10..=max_stones).contains(&step.next.stones()))
            {
                if step.next.stones() > 23 || rng.below(2) == 0 {
                    samples.push(solve(&solver, step.next));
                }
            }
            let appeal = |index: &usize| {
                let step = steps[*index];
                rng.below(4)
                    + if careful {
                        step.gain as usize + 3 * usize::from(step.again)
                    } else {
                        0
                    }
            };
            let step = steps[(0..steps.len()).max_by_key(appeal).unwrap()];
            if step.over || step.next.stones() < 10 {
                break;
            }
            (board, careful) = (step.next, careful == step.again);
        }
    }
    println!("{} boards solved", samples.len());
    samples
}

/// Trains with Adam on the Huber loss.
struct Trainer {
    weights: Weights,
    momentum: Weights,
    variance: Weights,
}

impl Trainer {
    fn new(rng: &mut SeededRng) -> Trainer {
        let mut noise = || (rng.below(2001) as f32 - 1000.0) / 8000.0;
        let weights = (0..ROWS)
            .map(|_| std::array::from_fn(|_| noise()))
            .collect();
        Trainer {
            weights,
            momentum: vec![[0.0; HIDDEN]; ROWS],
            variance: vec![[0.0; HIDDEN]; ROWS],
        }
    }

    fn forward(&self, board: PackedBoard<Kalah>) -> ([f32; HIDDEN], f32) {
        let (inputs, output) = rows_for(board);
        let mut hidden = [0.0; HIDDEN];
        for &row in inputs.iter() {
            add(&mut hidden, &self.weights[row], 1.0);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        (
            hidden,
            hidden
                .iter()
                .zip(&self.weights[output])
                .map(|(unit, weight)| unit * weight)
                .sum(),
        )
    }

    fn learn(&mut self, batch: &[Sample], rate: f32) {
        let mut gradient = vec![[0.0; HIDDEN]; ROWS];
        for &(board, target) in batch {
            let (inputs, output) = rows_for(board);
            let (hidden, guess) = self.forward(board);
            let error = (guess - target).clamp(-1.0, 1.0);
            add(&mut gradient[output], &hidden, error);
            let weights = &self.weights[output];
            let active = std::array::from_fn(|unit| {
                if hidden[unit] > 0.0 {
                    weights[unit]
                } else {
                    0.0
                }
            });
            for &row in inputs.iter() {
                add(&mut gradient[row], &active, error);
            }
        }
        let state = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.variance.as_flattened_mut());
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(gradient.as_flattened());
        for ((weight, slope), (momentum, variance)) in weights.zip(state) {
            // The tiny constants keep unused weights clear of slow denormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.999 * *variance + 0.001 * slope * slope + 1e-12;
            *weight = (*weight - rate * *momentum / variance.sqrt()).clamp(-10.0, 10.0);
        }
    }
}

fn add(sum: &mut [f32; HIDDEN], row: &[f32; HIDDEN], factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}
