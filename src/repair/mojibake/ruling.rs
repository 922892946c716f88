//! Chooses among the readings of a text, or declines to.

use super::Codepage::{ShiftJis, Utf8};
use super::search::{Effort, search};
use super::suspicion::is_suspicious;
use super::weigh::{Rereading, Shape};
use super::{CLEAR_SHARE, DOUBTFUL, Judge, Mistake, SURE};
use crate::charset::model::Bits;
use crate::repair::Step;
use crate::repair::glyph::Glyph;

const MAX_LAYERS: usize = 3;
/// What has misread UTF-8 once has often done so twice, which adds this to the odds.
const ONCE_MORE: Bits = 3.0;

#[derive(Clone, Default)]
pub(in crate::repair) struct Ruling {
    /// The text after each mistake that it surely had is undone, outermost first.
    pub layers: Vec<Rereading>,
    /// If what is left may have another mistake, its readings, likeliest first.
    pub rivals: Vec<Rival>,
    /// The mistakes of `layers`, and those that the input has had and that give the same text.
    pub mistakes: Vec<Mistake>,
    /// The odds of the likeliest text against the one given.
    odds: Bits,
}

#[derive(Clone)]
pub(in crate::repair) struct Rival {
    /// Outermost first.
    pub layers: Vec<Rereading>,
    /// From 0 to 1. What the rivals leave of 1 is the likelihood that the text is sound.
    pub likelihood: f32,
}

impl Rival {
    /// The text that it ends with.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.layers[self.layers.len() - 1].glyphs
    }

    /// The mistake that happened first.
    pub fn step(&self) -> Step {
        self.layers[self.layers.len() - 1].step
    }
}

/// A reading, and the ruling on what it gives.
struct Plan {
    first: Rereading,
    inner: Ruling,
    odds: Bits,
    /// Other mistakes that lead to the same text.
    twins: Vec<Mistake>,
}

impl Plan {
    fn text(&self) -> impl Iterator<Item = char> {
        self.inner.layers.last().unwrap_or(&self.first).glyphs.iter().map(|glyph| glyph.character)
    }

    /// Valid UTF-8 vouches for a mistake, however odd the mojibake under it is.
    fn shape(&self) -> Shape {
        if self.inner.odds > 0.0 && self.first.hope > 0.0 { Shape::Language } else { self.first.shape }
    }

    /// Valid UTF-8 vouches for what is under it. Two legacy readings in a row are easily chance.
    fn bar(&self) -> Bits {
        let pick = if self.first.mistake.written == Utf8 { Bits::min } else { Bits::max };
        self.inner.layers.iter().map(|layer| layer.bar).fold(self.first.bar, pick)
    }

    fn into_layers(self) -> Vec<Rereading> {
        [self.first].into_iter().chain(self.inner.layers).collect()
    }
}

impl Judge<'_> {
    pub fn rule(&self, text: &[Glyph]) -> Ruling {
        self.judge(text, MAX_LAYERS, false)
    }

    /// Every reading of one mistake with odds above `least`, likeliest first, whatever the ruling.
    pub fn readings(&self, text: &[Glyph], least: Bits) -> Vec<Rereading> {
        let mut found = search(self.model, self.learned, text, Effort::DownTo(least));
        found.retain(|reading| reading.odds > least);
        found.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        found
    }

    /// `was_utf8` says that undoing misread UTF-8 gave this text.
    fn judge(&self, text: &[Glyph], depth: usize, was_utf8: bool) -> Ruling {
        if depth == 0 || !self.suspects(text.iter().map(|glyph| glyph.character)) {
            return Ruling::default();
        }
        let mut found = search(self.model, self.learned, text, Effort::Enough);
        if was_utf8 {
            let of_utf8 = found.iter_mut().filter(|reading| reading.mistake.written == Utf8);
            of_utf8.for_each(|reading| reading.odds += ONCE_MORE);
        }
        let plans = self.plans(found, depth);
        let Some(best) = plans.first() else { return Ruling::default() };
        let confidence = best.odds - best.first.repeated;
        let is_noise = best.shape() == Shape::Noise;
        if confidence < if is_noise { SURE } else { DOUBTFUL } {
            return Ruling::default();
        }

        let odds = best.odds;
        let total: f32 = plans.iter().map(|plan| (plan.odds - odds).exp2()).sum();
        if confidence > best.bar() && 1.0 / total > CLEAR_SHARE && !is_noise && !self.is_half_done(best) {
            return plans.into_iter().next().map(|best| self.accept(best)).unwrap_or_default();
        }
        let total = total + (-confidence).exp2();
        let rival = |plan: Plan| Rival { likelihood: (plan.odds - odds).exp2() / total, layers: plan.into_layers() };
        Ruling {
            rivals: plans.into_iter().map(rival).collect(),
            odds: odds.max(Bits::MIN_POSITIVE),
            ..Ruling::default()
        }
    }

    /// Whether a legacy charset leaves words that look no better than those that it explains.
    fn is_half_done(&self, plan: &Plan) -> bool {
        let is_legacy = plan.first.mistake.written != Utf8;
        is_legacy && plan.inner.odds <= 0.0 && is_suspicious(self.model, plan.first.leftover.chars())
    }

    fn accept(&self, mut plan: Plan) -> Ruling {
        let mut mistakes = std::mem::take(&mut plan.inner.mistakes);
        mistakes.push(plan.first.mistake);
        mistakes.extend(plan.twins.iter().filter(|&&twin| self.learned.odds(twin).is_some()));
        let rivals = std::mem::take(&mut plan.inner.rivals);
        Ruling { odds: plan.odds, mistakes, rivals, layers: plan.into_layers() }
    }

    /// One plan for each text that the readings lead to, likeliest first.
    fn plans(&self, mut found: Vec<Rereading>, depth: usize) -> Vec<Plan> {
        found.retain(|reading| reading.shape != Shape::Protected || reading.hope > 0.0);
        // `“n•Ó ˜@` is 渡辺 蓮 read as windows-1252. windows-1250, which lacks `˜`, would explain only 渡辺.
        let explained: Vec<_> =
            found.iter().filter(|reading| !reading.skips_foreign).map(|reading| reading.mistake.written).collect();
        found.retain(|Rereading { mistake, skips_foreign, .. }| {
            !(*skips_foreign && mistake.written.is_double_byte() && explained.contains(&mistake.written))
        });
        found.sort_by(|a, b| (b.odds + b.hope).total_cmp(&(a.odds + a.hope)));
        // Only the best reading of UTF-8 and the best of a legacy charset are looked into.
        let mut gained_under_utf8 = None;
        let mut gained_under_legacy = None;
        let mut plans: Vec<Plan> = Vec::new();
        for first in found {
            let is_utf8 = first.mistake.written == Utf8;
            let gained = if is_utf8 { &mut gained_under_utf8 } else { &mut gained_under_legacy };
            let (inner, more) = match *gained {
                None => {
                    let inner = self.judge(&first.glyphs, depth - 1, is_utf8);
                    let more = inner.odds;
                    *gained = Some((more, first.leftover.clone()));
                    (inner, more)
                }
                // What the best one gains in the words that it leaves, a rival that leaves them gains too.
                Some((more, ref leftover)) if !leftover.is_empty() && *leftover == first.leftover => {
                    (Ruling::default(), more)
                }
                Some(_) => (Ruling::default(), 0.0),
            };
            plans.push(Plan { odds: first.odds + more, first, inner, twins: Vec::new() });
        }
        plans.retain(|plan| plan.shape() != Shape::Protected);
        // Shift_JIS that stops half way is no rival to all of it. GBK's is, since a sound `……` is valid GBK.
        let is_whole = |plan: &&Plan| plan.first.mistake.written == ShiftJis && plan.first.leftover.is_empty();
        let whole: Vec<_> = plans.iter().filter(is_whole).map(|plan| plan.first.mistake).collect();
        plans.retain(|plan| !(whole.contains(&plan.first.mistake) && self.is_half_done(plan)));
        plans.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        merged(plans)
    }
}

/// Adds the odds of each plan to those of the first that leads to the same text, or starts the same way.
fn merged(plans: Vec<Plan>) -> Vec<Plan> {
    let same = |a: &Rereading, b: &Rereading| {
        a.glyphs.iter().map(|glyph| glyph.character).eq(b.glyphs.iter().map(|glyph| glyph.character))
    };
    let mut distinct: Vec<Plan> = Vec::new();
    for plan in plans {
        match distinct.iter_mut().find(|other| same(&other.first, &plan.first) || other.text().eq(plan.text())) {
            Some(other) => {
                other.odds += (1.0 + (plan.odds - other.odds).exp2()).log2();
                other.twins.push(plan.first.mistake);
            }
            None => distinct.push(plan),
        }
    }
    distinct.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    distinct
}
