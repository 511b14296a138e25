//! `planted MISTAKE RULESET` speaks the protocol as a port of that ruleset with one mistake: the name of a planted
//! fault, or a claim whose erratum it lacks.

use std::error::Error;
use std::io;

use model::Model;
use model::claims::Claim;
use properties::protocol::{Mode, RawDice, serve};
use scene::{Abilities, Action, Dice, Outcome, Refusal, Rules, Ruleset, Scene};

struct Port(Box<dyn Rules>, Ruleset);

impl Rules for Port {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        self.0.step(scene, action, dice).map(|outcome| outcome.closed())
    }

    fn abilities(&self) -> Abilities {
        Abilities { rules: Some(self.1.into()), ..Abilities::default() }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [mistake, rules]: [String; 2] = std::env::args()
        .skip(1)
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| "give a mistake and a ruleset")?;
    let mistaken: Box<dyn Rules> = match nh_touchstone_faults::all().find(|fault| fault.name == mistake) {
        Some(fault) => Box::new(fault.plant()),
        None => Box::new(Model::without([mistake
            .parse::<Claim>()?
            .erratum()
            .ok_or("that claim has no erratum")?])),
    };
    Ok(serve(
        &mut Port(mistaken, rules.parse()?),
        Mode::Odds,
        RawDice(false),
        io::stdin().lock(),
        io::stdout().lock(),
    )?)
}
