//! Gets a subject's odds for a step, with no more effort than it takes to be sure of the verdict.

use std::panic::{AssertUnwindSafe, catch_unwind};

use scene::{Action, Effort, Limit, Odds, Refusal, Scene};

use super::Judge;
use crate::compare::{samples_to_show, too_few_samples, views, widest_gap, without_asides};

/// Where there is only one possible outcome, a few samples show a wrong one.
const SAMPLES_OF_A_CERTAINTY: u32 = 32;

/// A whole game that reshapes the map has more outcomes than could be listed, so it gets this share of the paths.
const GLANCE: u64 = 25;
const SAMPLES_OF_A_GLANCE: u32 = 400;

/// The most samples that are taken to confirm a difference in inferred odds.
const MOST_TO_CONFIRM: u32 = 100_000;

/// Inferred odds that are off by less than this have missed the far end of a loop. Deeper probing takes minutes over
/// that, and misses it too.
const LOST_TAIL: f64 = 1e-9;

impl Judge {
    /// The subject's odds. Its samples are independent of the model's, and if the model has too many paths then so
    /// would it.
    pub(crate) fn answer(
        &mut self,
        scene: &Scene,
        action: &Action,
        models: Effort,
        expected: Option<&Odds>,
    ) -> Result<Odds, Refusal> {
        let effort = Effort { seed: !models.seed, ..models };
        let first = match expected {
            Some(odds) if odds.is_sampled() => return self.ask(scene, action, Effort { paths: 0, ..effort }),
            Some(odds)
                if odds
                    .results()
                    .any(|outcome| outcome.open.gaps().iter().any(|gap| gap.limit == Limit::Chasms)) =>
            {
                Effort {
                    paths: effort.paths / GLANCE,
                    samples: effort.samples.min(SAMPLES_OF_A_GLANCE),
                    ..effort
                }
            }
            Some(odds) if odds.results().len() > 1 => effort,
            Some(_) => Effort { samples: effort.samples.min(SAMPLES_OF_A_CERTAINTY), ..effort },
            // Where the model has no answer, the laws look only for an outcome that must never come.
            None => Effort {
                paths: effort.paths / GLANCE,
                samples: effort.samples.min(SAMPLES_OF_A_CERTAINTY),
                ..effort
            },
        };
        let got = self.ask(scene, action, first)?;
        let may_be_off = got.inferred.is_some() || got.is_sampled() && first != effort;
        match expected.filter(|expected| may_be_off && !self.accepts(expected, &got)) {
            None => Ok(got),
            // A few samples show that it is wrong, but could not tell one wrong answer from another.
            Some(_) if got.is_sampled() => self.ask(scene, action, effort),
            Some(expected) => self.confirm(scene, action, effort, expected, got),
        }
    }

    /// Inferred odds that differ may be the inference's own slip. They stand only if a real run has an outcome that
    /// cannot be, or if samples differ too. Otherwise the answer is what deeper probing or the samples give.
    fn confirm(
        &mut self,
        scene: &Scene,
        action: &Action,
        effort: Effort,
        expected: &Odds,
        inferred: Odds,
    ) -> Result<Odds, Refusal> {
        let sampling = |samples, seed| Effort { paths: 0, samples, seed };
        let [ours, theirs] = views(expected, &inferred, self.abilities.fields.as_deref());
        let (samples, gap) = (samples_to_show(&ours, &theirs), widest_gap(&ours, &theirs));
        if samples == 0
            || samples <= effort.samples
                && self
                    .ask(scene, action, sampling(samples, !effort.seed))
                    .map(|got| !self.accepts(expected, &got))?
        {
            return Ok(inferred);
        }
        if gap < LOST_TAIL {
            let mut sampled = self.ask(scene, action, sampling(effort.samples, effort.seed))?;
            sampled.cause =
                Some("a roll that is made again and again, whose rarest ends were not inferred".to_owned());
            return Ok(sampled);
        }
        let deeper = self.ask(scene, action, infer::deeper(effort))?;
        if deeper.inferred.is_none() || self.accepts(expected, &deeper) {
            return Ok(deeper);
        }
        let [ours, theirs] = views(expected, &deeper, self.abilities.fields.as_deref());
        let samples = match samples_to_show(&ours, &theirs) {
            0 => return Ok(deeper),
            needed => needed.min(MOST_TO_CONFIRM).max(effort.samples),
        };
        let mut sampled = self.ask(scene, action, sampling(samples, effort.seed))?;
        sampled.cause = Some(
            "what was inferred of its rolls seemed off, and these samples did not bear that out".to_owned(),
        );
        Ok(if self.accepts(expected, &sampled) { sampled } else { deeper })
    }

    /// A panic in a subject is that scene's verdict, as a crash in a child process is.
    pub(super) fn ask(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        if let Some(wanting) = self.abilities.want_in(scene, action) {
            return Err(Refusal::Unsupported(format!("it does not declare {wanting}")));
        }
        let odds = catch_unwind(AssertUnwindSafe(|| self.subject.odds(scene, action, effort))).map_err(
            |panic| {
                let text = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref::<&str>().copied());
                Refusal::Crashed(format!("it panicked: {}", text.unwrap_or_default()))
            },
        )??;
        match too_few_samples(&odds, effort) {
            Some(cause) => Err(Refusal::Crashed(cause)),
            None => Ok(without_asides(odds)),
        }
    }
}
