//! A subject's odds, kept so that they can be checked without it: gzipped JSON lines, a header and then
//! one step to a line.

use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use model::Model;
use rayon::prelude::*;
use scene::{Action, Case, Effort, Odds, Refusal, Scene, Subject, file};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Plan;
use crate::check::{Panel, Start};
use crate::generate::{Supply, under};
use crate::protocol::Run;

/// The version of the format.
pub const VERSION: u32 = 1;

/// A step and its odds.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The scene.
    pub scene: Scene,
    /// The action.
    pub action: Action,
    /// The odds that the subject gave.
    pub odds: Odds,
}

/// Where a recording came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The version of the format.
    pub version: u32,
    /// The program that gave the odds.
    pub source: String,
    /// The command that records them again.
    pub command: String,
}

/// A step as a line of JSON.
#[derive(Serialize, Deserialize)]
pub struct Line {
    /// The scene, with the keys of a scene file.
    pub scene: Map<String, Value>,
    /// The action.
    pub action: Action,
    /// How many samples the odds rest on, if they are sampled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub samples: Option<u32>,
    /// How many random runs they were checked against, if they are inferred.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inferred: Option<u32>,
    /// The outcomes, as the protocol has them.
    pub outcomes: Vec<Run>,
}

impl Record {
    /// Its line, with the scene in this form.
    pub fn line(&self, scene: Map<String, Value>) -> Line {
        Line {
            scene,
            action: self.action,
            samples: self.odds.samples,
            inferred: self.odds.inferred,
            outcomes: Run::all_of(&self.odds, &self.scene),
        }
    }
}

/// A step with more outcomes than this is left out, to keep a recording small, unless it is a witness.
const MOST_OUTCOMES: usize = 60;

/// Asks a subject about every witness that its ruleset can play, and the first step of each of a plan's scenes. The model
/// is consulted only to leave out what it declines, and to have inferred odds that are not its own probed further.
pub fn record(start: &Start, plan: &Plan) -> Result<Vec<Record>, Refusal> {
    let panel = Panel::new(start, plan)?;
    let declared = panel.with_judge(|judge| judge.abilities.clone());
    let witnesses = model::witnesses::all()
        .filter_map(|(_, case)| under(plan.rules.unwrap_or_default(), case))
        .map(|case| (case, usize::MAX, Effort { paths: 200_000, ..plan.effort() }));
    let drawn =
        Supply::new(plan, declared.clone()).flatten().map(|case| (case, MOST_OUTCOMES, plan.effort()));
    let record = |(Case { scene, actions }, most, effort): (Case, usize, Effort)| {
        let action = actions[0];
        let expected = Model::corrected().odds(&scene, &action, effort).ok();
        let expected = expected
            .filter(|odds| odds.results().len() <= most && declared.want_in(&scene, &action).is_none())?;
        match panel.with_judge(|judge| judge.answer(&scene, &action, effort, Some(&expected))) {
            // A variant declines the scenes that turn on its other facts.
            Err(Refusal::Unsupported(_)) if !declared.other_facts.is_empty() => None,
            Ok(odds) if odds.results().len() > most => None,
            odds => Some(odds.map(|odds| Record { scene, action, odds })),
        }
    };
    witnesses.chain(drawn).collect::<Vec<_>>().into_par_iter().with_max_len(16).filter_map(record).collect()
}

/// Writes a recording. The same records always give the same bytes.
pub fn write(output: impl Write, header: &Header, records: &[Record]) -> io::Result<()> {
    let mut output = GzEncoder::new(output, Compression::best());
    writeln!(output, "{}", serde_json::to_string(header)?)?;
    for record in records {
        writeln!(output, "{}", serde_json::to_string(&record.line(file::brief(&record.scene)))?)?;
    }
    output.finish().map(drop)
}

/// Reads a recording.
pub fn read(input: impl Read) -> io::Result<(Header, Vec<Record>)> {
    let mut lines = BufReader::new(GzDecoder::new(input)).lines();
    let header: Header = serde_json::from_str(&lines.next().ok_or(io::ErrorKind::UnexpectedEof)??)?;
    if header.version != VERSION {
        return Err(io::Error::other(format!(
            "it has version {}, and this release reads {VERSION}",
            header.version
        )));
    }
    let record = |line: String| {
        let line: Line = serde_json::from_str(&line)?;
        let scene = file::scene_from(line.scene).map_err(io::Error::other)?;
        let mut odds = Run::odds(&line.outcomes, line.samples, &scene).map_err(io::Error::other)?;
        odds.inferred = line.inferred;
        Ok(Record { action: line.action.under(scene.rules), scene, odds })
    };
    let lines: Vec<String> = lines.collect::<io::Result<_>>()?;
    Ok((header, lines.into_par_iter().map(record).collect::<io::Result<_>>()?))
}
