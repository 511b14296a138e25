//! The naive reference: each rule as its page states it, with any correction beside it.
//!
//! There is a module for each page. [`game`] has what the pages take for granted, such as walking and
//! seeing. Nothing here is written for speed.

mod ceiling;
pub mod claims;
mod game;
mod leash;
mod touch;
mod turn;
mod web;
pub mod witnesses;

use scene::{Abilities, Action, Dice, Difference, Outcome, Refusal, Rules, Scene, Spell};

use claims::{Claim, ClaimSet, Erratum};
use turn::Turn;

/// One reading of the pages: a choice of which errata to apply.
#[derive(Clone, Debug)]
pub struct Model {
    uncorrected: ClaimSet,
    overlooked: Option<Difference>,
    /// Every claim that a step has used, since this was last cleared.
    pub reached: ClaimSet,
}

/// A point in a step at which the model turned to a claim.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// The claim.
    pub claim: Claim,
    /// What had happened until then.
    pub before: Outcome,
}

impl Model {
    /// The pages with every erratum applied, which is what the game does.
    pub fn corrected() -> Self {
        Self::without([])
    }

    /// The pages as they are written.
    pub fn as_written() -> Self {
        Self::without(Erratum::all())
    }

    /// The pages with every erratum applied but these.
    pub fn without(errata: impl IntoIterator<Item = Erratum>) -> Self {
        Self {
            uncorrected: errata.into_iter().map(Claim::from).collect(),
            overlooked: None,
            reached: ClaimSet::default(),
        }
    }

    /// The corrected model, with 3.6.7's rule in place of this difference.
    pub fn overlooking(difference: Difference) -> Self {
        Self { overlooked: Some(difference), ..Self::corrected() }
    }

    /// Does one action, and also tells which claim was in force at each point.
    pub fn trace(
        &self,
        scene: &Scene,
        action: &Action,
        dice: &mut dyn Dice,
    ) -> Result<(Outcome, Vec<Checkpoint>), Refusal> {
        scene.admit(action)?;
        let mut turn = Turn::new(scene, dice, self);
        turn.checkpoints = Some(Vec::new());
        act(&mut turn, *action);
        let checkpoints = turn.checkpoints.take().unwrap_or_default();
        Ok((turn.finish()?, checkpoints))
    }
}

impl Rules for Model {
    fn step(&mut self, scene: &Scene, action: &Action, dice: &mut dyn Dice) -> Result<Outcome, Refusal> {
        scene.admit(action)?;
        let mut turn = Turn::new(scene, dice, self);
        act(&mut turn, *action);
        self.reached |= turn.reached;
        turn.finish()
    }

    fn abilities(&self) -> Abilities {
        Abilities::in_every_ruleset()
    }
}

fn act(turn: &mut Turn, action: Action) {
    match action {
        Action::Move { toward, who: None } => game::walking::hero_steps(turn, toward),
        Action::Move { toward, who: Some(key) } => game::walking::monster_steps(turn, key, toward),
        Action::Spin {} => web::spinning::spin(turn),
        Action::Untrap { toward } => web::untrapping::untrap(turn, toward),
        Action::Burn { toward } => web::fire::reach_square(turn, toward),
        Action::Zap { item, toward } => game::items::zap(turn, item, toward),
        Action::Quaff { item } => game::items::quaff(turn, item),
        Action::Apply { item, toward } => game::items::apply(turn, item, toward),
        Action::Unleash { pet, toward } => leash::applying::apply_attached(turn, pet, toward),
        Action::DropLeash { pet } => leash::applying::drop(turn, pet),
        Action::Roam { who } => leash::roaming::roam(turn, who),
        Action::Teleport { by, to } => leash::teleporting::teleport(turn, by, to),
        Action::Leave { by } => leash::leaving::leave(turn, by),
        Action::Abuse { who } => leash::losing::abuse(turn, who),
        Action::Polymorph { who, into } => leash::losing::polymorph(turn, who, into),
        Action::Engulf { who } => leash::losing::engulf(turn, who),
        Action::Touch { who, toward } => touch::touch(turn, who, toward),
        Action::Hide { who: None } => ceiling::hiding::hero_hides(turn),
        Action::Hide { who: Some(key) } => ceiling::hiding::monster_hides(turn, key),
        Action::Kick { toward } => ceiling::throne::kick(turn, toward),
        Action::Read { item } => ceiling::earth::read(turn, item),
        Action::Throw { item, toward } => ceiling::rocks::throw(turn, item, toward),
        Action::Cast { spell: Spell::Dig, toward } => ceiling::rocks::dig(turn, toward),
        Action::StartingKit { role } => leash::generation::starting_kit(turn, role),
        Action::RandomItem { from } => leash::generation::random_item(turn, from),
        Action::StockRoom { monster, cluttered } => web::generation::stock_room(turn, monster, cluttered),
        Action::RandomTrap { kind: None } => web::generation::random_trap(turn),
        Action::RandomTrap { kind: Some(kind) } => ceiling::outdoors::random_trap(turn, kind),
        Action::AvoidsWeb { who, toward } => web::monsters::keeps_off(turn, who, toward),
        Action::Dip { item } => leash::upgrading::dip(turn, item),
        Action::DipLeash { pet } => leash::upgrading::dip_attached(turn, pet),
        Action::PlaceWeb { bare: true, .. } => web::generation::place_bare_web(turn),
        Action::PlaceWeb { genocided, occupied, .. } => web::generation::place_web(turn, genocided, occupied),
        Action::SpiderNest {} => web::generation::spider_nest(turn),
        Action::RopeGolemRemains {} => leash::generation::rope_golem_remains(turn),
    }
}
