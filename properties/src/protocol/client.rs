//! A command as a subject.

use scene::{Abilities, Action, Dice, Effort, Odds, Random, Refusal, Scene, Subject};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::process::Process;
use super::{Command, Greeting, Hello, Mode, Reply, Request, Run, VERSION, guided, tapes};
use crate::compare::too_few_samples;
use crate::present::text::listed;

/// The most tapes or seeds in one request.
pub(super) const BATCH: usize = 1000;

pub(super) const TWO_WAYS: &str =
    "it answered one tape in two ways; all of its chance must come from the tape";

/// A subject in a child process. If that dies or misbehaves, the scene is lost and a new one is started.
pub struct Remote {
    command: Command,
    hello: Hello,
    process: Option<Process>,
    requests: u64,
}

impl Remote {
    /// Starts the command, and learns what it has.
    pub fn start(command: &Command) -> Result<Self, Refusal> {
        let (process, hello) = greet(command)?;
        Ok(Self { command: command.clone(), hello, process: Some(process), requests: 0 })
    }

    /// Ends the process over a breach of the protocol.
    pub(super) fn breach(&mut self, cause: &str) -> Refusal {
        Refusal::Crashed(
            self.process.take().map_or_else(|| cause.to_owned(), |mut process| process.explain(cause)),
        )
    }

    /// Sends a request, to which `fill` adds the part that goes with the mode.
    pub(super) fn ask(
        &mut self,
        scene: &Scene,
        action: &Action,
        fill: impl FnOnce(&mut Request),
    ) -> Result<Reply, Refusal> {
        let mut process =
            self.process.take().map_or_else(|| greet(&self.command).map(|(process, _)| process), Ok)?;
        self.requests += 1;
        let mut request = Request {
            id: self.requests,
            scene: scene.clone(),
            action: *action,
            effort: None,
            tapes: None,
            seeds: None,
        };
        fill(&mut request);
        let reply: Reply = exchange(&mut process, &request)?;
        self.process = Some(process);
        if reply.id != request.id {
            let twice = reply.id + 1 == request.id;
            return Err(self.breach(if twice {
                "it answered one request twice"
            } else {
                "its reply has the wrong id"
            }));
        }
        reply.refusal().map_or(Ok(()), Err)?;
        let wanted = request.tapes.map(|tapes| tapes.len()).or(request.seeds.map(|seeds| seeds.len()));
        if wanted.is_some_and(|wanted| wanted != reply.runs.len()) {
            return Err(self.breach("its reply does not have one run for each tape or seed"));
        }
        Ok(reply)
    }

    /// Reads the runs of a mode that repeats itself: each distinct one is turned into an outcome once.
    pub(super) fn outcomes(&mut self, runs: &Odds<String>, scene: &Scene) -> Result<Odds, Refusal> {
        let mut odds = runs.emptied();
        for (text, probability) in runs.iter() {
            let run: Run = serde_json::from_str(text).expect("we wrote it");
            odds.add(run.outcome(scene).map_err(|cause| self.breach(&cause))?, probability);
        }
        Ok(odds)
    }

    fn sample(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds<String>, Refusal> {
        // Seeds fit in 31 bits, so that every language's integers hold them.
        let mut dice = Random::new(effort.seed);
        let seeds: Vec<u32> = (0..effort.samples).map(|_| dice.below(1 << 31)).collect();
        let mut runs = Vec::new();
        for seeds in seeds.chunks(BATCH) {
            runs.extend(
                self.ask(scene, action, |request| request.seeds = Some(seeds.to_vec()))?
                    .runs
                    .into_iter()
                    .map(text_of),
            );
        }
        Odds::from_samples(runs.into_iter().map(Ok))
    }
}

/// A run without its rolls, in a form that can be hashed.
pub(super) fn text_of(run: Run) -> String {
    serde_json::to_string(&Run { rolls: Vec::new(), probability: None, ..run }).expect("a run is JSON")
}

impl Subject for Remote {
    fn odds(&mut self, scene: &Scene, action: &Action, effort: Effort) -> Result<Odds, Refusal> {
        let runs = match self.hello.mode {
            Mode::Odds => {
                let reply = self.ask(scene, action, |request| request.effort = Some(effort))?;
                let odds = Run::odds(&reply.runs, reply.samples, scene);
                let odds = odds.and_then(|odds| too_few_samples(&odds, effort).map_or(Ok(odds), Err));
                let mut odds = odds.map_err(|cause| self.breach(&cause))?;
                (odds.inferred, odds.cause) = (reply.inferred.filter(|_| !odds.is_sampled()), reply.cause);
                return Ok(odds);
            }
            Mode::Tape => tapes::odds(self, scene, action, effort)?,
            Mode::Guided => guided::odds(self, scene, action, effort)?,
            Mode::Seed => self.sample(scene, action, effort)?,
        };
        self.outcomes(&runs, scene)
    }

    fn declares(&self) -> Abilities {
        self.hello.abilities.clone()
    }
}

fn greet(command: &Command) -> Result<(Process, Hello), Refusal> {
    let mut process = Process::start(command)?;
    let hello: Hello = exchange(&mut process, &Greeting { touchstone: VERSION })?;
    let objection = match hello.protocol {
        VERSION => unknown_key(&hello),
        other => Some(format!("it speaks protocol {other}, and we speak {VERSION}")),
    };
    match objection {
        Some(cause) => Err(Refusal::Crashed(process.explain(&cause))),
        None => Ok((process, hello)),
    }
}

/// A misspelt key would declare everything.
fn unknown_key(hello: &Hello) -> Option<String> {
    let (key, schema) = (hello.unknown.keys().next()?, schemars::schema_for!(Hello));
    let known = schema.get("properties").and_then(Value::as_object).into_iter().flat_map(Map::keys);
    Some(format!("its hello has the unknown key {key:?}; the keys are {}", listed(known)))
}

fn exchange<T: DeserializeOwned>(process: &mut Process, line: &impl Serialize) -> Result<T, Refusal> {
    let answer = process.exchange(serde_json::to_string(line).expect("a request is JSON"))?;
    serde_json::from_str(&answer).map_err(|error| {
        let start: String = answer.trim_end().chars().take(100).collect();
        let cause = match answer.trim_start().starts_with('{') {
            true => format!("its reply does not follow the protocol ({error}): {start}"),
            false => format!("it printed something that is not a reply: {start}\n(standard output is for replies; log to standard error)"),
        };
        Refusal::Crashed(process.explain(&cause))
    })
}
