//! Counts right, flagged and wrong results apart.

#[derive(Default)]
pub struct Tally {
    name: String,
    right: usize,
    right_but_flagged: usize,
    wrong_and_flagged: usize,
    misses: Vec<String>,
    total: usize,
}

impl Tally {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// `is_flagged` says whether the result came with a warning or an error.
    pub fn add(&mut self, label: &str, expected: &str, actual: &str, is_flagged: bool) {
        self.total += 1;
        if expected == actual {
            self.right += 1;
            self.right_but_flagged += usize::from(is_flagged);
            return;
        }
        self.wrong_and_flagged += usize::from(is_flagged);
        let (expected, actual) = expected.lines().zip(actual.lines()).find(|(a, b)| a != b).unwrap_or_default();
        let kind = if is_flagged { "flagged" } else { "SILENT" };
        self.misses.push(format!("{kind} {label}: {expected:.60} -> {actual:.60}"));
    }

    pub fn print(&self) {
        let share = |count: usize| format!("{:.2}%", 100.0 * count as f64 / self.total as f64);
        let silent = self.total - self.right - self.wrong_and_flagged;
        let shares = [self.right, self.right_but_flagged, self.wrong_and_flagged, silent].map(share);
        println!("| {} | {} | {} |", self.name, self.total, shares.join(" | "));
    }

    pub fn print_misses(&self) {
        for miss in &self.misses {
            println!("{}: {miss}", self.name);
        }
    }
}
