//! Multinomial logistic regression in bits, by Newton's method.

use std::f64::consts::LN_2;

/// How strongly each weight is drawn to where it starts, against trials whose weights are counts.
const RIDGE: f64 = 0.1;

/// The share of trials whose label is wrong, as sources of sound text hold some mojibake. Without
/// this, those few would make every weight timid.
const MISLABELLED: f64 = 1e-5;

/// One text, and the choices that Repair has for it.
pub struct Trial {
    pub input: String,
    pub weight: f64,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub is_right: bool,
    /// The number of each factor, and how much of it there is.
    pub factors: Vec<(usize, f64)>,
}

impl Trial {
    /// How likely a right choice is.
    pub fn chance(&self, weights: &[f64]) -> f64 {
        (self.likelihoods(weights, |choice| choice.is_right).1 - self.likelihoods(weights, |_| true).1).exp2()
    }

    /// The likelihood of each choice among those that are `counted`, and the logarithm of their total odds.
    fn likelihoods(&self, weights: &[f64], counted: fn(&Choice) -> bool) -> (Vec<f64>, f64) {
        let odds = |choice: &Choice| match counted(choice) {
            true => choice.factors.iter().map(|&(factor, amount)| weights[factor] * amount).sum(),
            false => f64::NEG_INFINITY,
        };
        let odds: Vec<f64> = self.choices.iter().map(odds).collect();
        let best = odds.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let total = best + odds.iter().map(|odds| (odds - best).exp2()).sum::<f64>().log2();
        (odds.iter().map(|odds| (odds - total).exp2()).collect(), total)
    }
}

/// The bits that it takes to name the right choices, and the ridge's penalty.
fn loss(trials: &[Trial], weights: &[f64], start: &[f64]) -> f64 {
    let surprise = |trial: &Trial| -(trial.chance(weights) + MISLABELLED).log2();
    let penalty: f64 = weights.iter().zip(start).map(|(weight, start)| RIDGE / 2.0 * (weight - start).powi(2)).sum();
    penalty + trials.iter().map(|trial| trial.weight * surprise(trial)).sum::<f64>()
}

/// The weights under which the right choices are likeliest.
pub fn fit(trials: &[Trial], start: &[f64]) -> Vec<f64> {
    let mut weights = start.to_vec();
    let mut least = loss(trials, &weights, start);
    loop {
        let direction = solve(equations(trials, &weights, start));
        let stepped = |halvings| {
            let moved = weights.iter().zip(&direction).map(|(weight, step)| weight - step * 0.5_f64.powi(halvings));
            let moved: Vec<f64> = moved.collect();
            (loss(trials, &moved, start), moved)
        };
        let Some((lower, moved)) = (0..16).map(stepped).find(|(lower, _)| *lower < least - 0.01) else {
            return weights;
        };
        least = lower;
        weights = moved;
    }
}

/// The curvature of the loss, with its gradient as one more column.
fn equations(trials: &[Trial], weights: &[f64], start: &[f64]) -> Vec<Vec<f64>> {
    let size = weights.len();
    let mut rows = vec![vec![0.0; size + 1]; size];
    for (factor, row) in rows.iter_mut().enumerate() {
        row[factor] = RIDGE;
        row[size] = RIDGE * (weights[factor] - start[factor]);
    }
    for trial in trials {
        let all = trial.likelihoods(weights, |_| true).0;
        let right = trial.likelihoods(weights, |choice| choice.is_right).0;
        let chance = trial.chance(weights);
        let weight = trial.weight * chance / (chance + MISLABELLED);
        let mut mean = vec![0.0; size];
        for (index, choice) in trial.choices.iter().enumerate() {
            for &(factor, amount) in &choice.factors {
                mean[factor] += all[index] * amount;
                rows[factor][size] += weight * (all[index] - right[index]) * amount;
                for &(other, other_amount) in &choice.factors {
                    rows[factor][other] += LN_2 * weight * all[index] * amount * other_amount;
                }
            }
        }
        for (row, amount) in rows.iter_mut().zip(&mean).filter(|(_, amount)| **amount != 0.0) {
            for (cell, other_amount) in row.iter_mut().zip(&mean) {
                *cell -= LN_2 * weight * amount * other_amount;
            }
        }
    }
    rows
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    let size = rows.len();
    for column in 0..size {
        let pivot = rows[column].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(index, _)| *index != column) {
            let multiple = row[column] / pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(cell, above)| *cell -= multiple * above);
        }
    }
    rows.iter().enumerate().map(|(index, row)| row[size] / row[index]).collect()
}
