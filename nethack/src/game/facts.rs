//! Compares our tables of species and items with the game's own, and tells which scenes turn on what differs.

use std::fmt::Debug;

use rustc_hash::FxHashSet;
use scene::{
    Action, Attack, Branch, Class, Flag, Harm, Kind, Race, Role, Scene, Special, Species, Trait, TrapKind,
};

use super::boot::rogue_level;
use super::codes;
use super::level::branch_number;
use super::memory::Ptr;
use super::tables::{artifact_name, item_row, race_number, role_number, species_named, tables};

/// The ways in which the game's tables are not those of its ruleset.
#[derive(Default)]
pub struct OtherFacts {
    /// One for each species, item and so on.
    pub lines: Vec<String>,
    names: FxHashSet<&'static str>,
}

/// What differs about one thing.
#[derive(Default)]
struct Findings(Vec<String>);

impl Findings {
    fn compare<T: Debug + PartialEq>(&mut self, what: &str, ours: T, games: T) {
        self.0.extend((ours != games).then(|| format!("{what} {games:?} for {ours:?}")));
    }

    fn check(&mut self, what: &str, is_same: bool) {
        self.0.extend((!is_same).then(|| format!("another {what}")));
    }
}

impl OtherFacts {
    pub fn find() -> Self {
        let (mut facts, rules) = (Self::default(), tables().rules);
        // A partial ruleset borrows its tables, which are right only as far as its topics read them.
        let compared = |findings: Findings| if rules.is_complete() { findings } else { Findings::default() };
        for species in Species::all(rules) {
            let findings = tables().number(species).map(|number| compared(of_species(species, number)));
            facts.add(&species.facts().name, findings);
        }
        let kinds = if rules.is_complete() { Kind::ALL } else { Kind::FIRST };
        for &kind in kinds.iter().filter(|kind| kind.is_in(rules)) {
            let exists = !kind.is(Trait::Artifact) || artifact_name(kind) != Ptr::NULL;
            let number = tables().kind(kind).filter(|_| exists);
            facts.add(kind.word(), number.map(|number| compared(of_item(kind, item_row(number)))));
        }
        let races = Race::ALL.iter().map(|&race| (race.word(), race_number(race)));
        let roles =
            Role::ALL.iter().filter(|role| role.is_in(rules)).map(|&role| (role.word(), role_number(role)));
        let traps = TrapKind::VANILLA.iter().map(|&kind| (kind.word(), codes::trap(kind)));
        let branches = Branch::ALL.iter().map(|&branch| (branch.word(), branch_number(branch)));
        facts.add(Special::Rogue.word(), rogue_level().map(|_| Findings::default()));
        roles
            .chain(races)
            .chain(traps)
            .chain(branches)
            .for_each(|(name, number)| facts.add(name, number.map(|_| Findings::default())));
        facts
    }

    fn add(&mut self, name: &'static str, findings: Option<Findings>) {
        let line = findings.map_or("it has none by that name".to_owned(), |findings| findings.0.join("; "));
        if !line.is_empty() {
            self.lines.push(format!("{name}: {line}"));
            self.names.insert(name);
        }
    }

    /// Whether any of them is about something in this step.
    pub fn bear_on(&self, scene: &Scene, action: &Action) -> bool {
        let (species, role) = match *action {
            Action::Polymorph { into, .. } => (Some(into), None),
            Action::PlaceWeb { .. } | Action::SpiderNest {} => (Some(species_named("giant spider")), None),
            Action::RopeGolemRemains {} => (Some(species_named("rope golem")), None),
            Action::StartingKit { role } => (None, Some(role)),
            _ => (None, None),
        };
        let mut names = scene
            .cast()
            .chain(species)
            .map(|species| species.facts().name.as_str())
            .chain(scene.items().map(|item| item.kind.word()))
            .chain(scene.traps.iter().map(|trap| trap.kind.word()))
            .chain(role.into_iter().chain([scene.hero.role]).map(Role::word))
            .chain([scene.place.branch.word(), scene.hero.race.word()])
            .chain(scene.place.special.map(Special::word));
        !self.names.is_empty() && names.any(|name| self.names.contains(name))
    }
}

fn of_species(ours: Species, number: i64) -> Findings {
    let (row, mut findings) = (var!(mons).at(number).address, Findings::default());
    let class = var!(def_monsyms).at(member!(row, permonst.mlet).get()).address;
    findings.compare("symbol", ours.symbol, char::from(member!(class, class_sym.sym).get() as u8));
    findings.compare("level", ours.level.into(), member!(row, permonst.mlevel).int());
    findings.compare("speed", ours.speed.into(), member!(row, permonst.mmove).int());
    findings.compare("AC", ours.ac, member!(row, permonst.ac).int());
    findings.compare("magic resistance", ours.magic_resistance, member!(row, permonst.mr).int());
    findings.compare("alignment", ours.alignment, member!(row, permonst.maligntyp).int());
    findings.compare("weight", ours.weight, member!(row, permonst.cwt).int());
    findings.check("size", codes::size(ours.size) == Some(member!(row, permonst.msize).get()));
    findings.check("sound", codes::sound(ours.sound) == Some(member!(row, permonst.msound).get()));
    let resists = |harm| codes::resistance(harm).map(|bit| member!(row, permonst.mresists).get() & bit != 0);
    let other_resistances =
        Harm::ALL.iter().filter(|&&harm| resists(harm) == Some(!ours.resists.contains(harm)));
    let other_flags = Flag::ALL.iter().filter(|&&flag| has_flag(row, number, flag) == Some(!ours.has(flag)));
    let told = |is_ours: bool, what: String| format!("{} {what}", if is_ours { "not" } else { "also" });
    findings.0.extend(
        other_resistances.map(|&harm| told(ours.resists.contains(harm), format!("{harm}-resistant"))),
    );
    findings.0.extend(other_flags.map(|&flag| told(ours.has(flag), flag.to_string())));

    let encode = |attack: &Attack| {
        [
            codes::method(attack.method),
            codes::harm(attack.harm),
            Some(attack.count.into()),
            Some(attack.sides.into()),
        ]
    };
    let read = |at: Ptr| {
        [
            member!(at, attack.aatyp),
            member!(at, attack.adtyp),
            member!(at, attack.damn),
            member!(at, attack.damd),
        ]
        .map(|part| Some(part.get()))
    };
    let attacks = member!(row, permonst.mattk).elements().map(|attack| read(attack.address));
    findings.check(
        "set of attacks",
        ours.attacks.iter().map(encode).eq(attacks.filter(|attack| *attack != [Some(0); 4])),
    );

    let body = new!(monst);
    member!(body, monst.data).set(row);
    member!(body, monst.mnum).set(number);
    let parts = [
        (constant!(LEG), &ours.leg),
        (constant!(HEAD), &ours.head),
        (constant!(EYE), &ours.eye),
        (constant!(HAND), &ours.hand),
    ];
    for (part, word) in parts {
        findings.compare("body part", word, &call!(mbodypart(body, part)).pointer().text());
    }
    findings.compare("takes a saddle", ours.is_steed(), call!(can_saddle(body)).is_true());
    for female in [false, true].into_iter().filter(|_| ours.has(Flag::Adventurer)) {
        let rank = call!(rank_of(ours.level, number, female)).pointer().text().to_lowercase();
        findings.compare("rank", ours.noun(female), &rank);
    }
    findings
}

/// `None` if the build keeps this fact in some other way.
fn has_flag(row: Ptr, number: i64, flag: Flag) -> Option<bool> {
    let is_of_role = |role: Ptr| {
        [member!(role, Role.malenum), member!(role, Role.femalenum)]
            .iter()
            .any(|species| species.get() == number)
            && member!(role, Role.name.m).is()
    };
    let (word, bits) = match flag {
        Flag::Adventurer => return Some(var!(roles).elements().any(|role| is_of_role(role.address))),
        Flag::Unique => (member!(row, permonst.geno), constant!(G_UNIQ)),
        _ => (codes::first_flag(flag).map(|bits| (member!(row, permonst.mflags1), bits)))
            .or(codes::second_flag(flag).map(|bits| (member!(row, permonst.mflags2), bits)))
            .or(codes::third_flag(flag).map(|bits| (member!(row, permonst.mflags3), bits)))?,
    };
    Some(word.get() & bits == bits)
}

fn of_item(kind: Kind, row: Ptr) -> Findings {
    let (ours, mut findings) = (kind.facts(tables().rules), Findings::default());
    findings.check("class", codes::class(ours.class) == member!(row, objclass.oc_class).get());
    // These materials go with a shuffled appearance, and a corpse's weight with its species.
    if !matches!(ours.class, Class::Wand | Class::Ring | Class::Spellbook) {
        let material = codes::material(ours.material).unwrap_or(0);
        findings.check("material", material == member!(row, objclass.oc_material).get());
    }
    if !matches!(kind, Kind::LizardCorpse | Kind::Corpse) {
        findings.compare("weight", ours.weight, member!(row, objclass.oc_weight).int());
    }
    if let Some(price) = ours.price {
        findings.compare("price", price, member!(row, objclass.oc_cost).int());
    }
    let damage = [member!(row, objclass.oc_wsdam).int(), member!(row, objclass.oc_wldam).int()];
    let [first, second] = [member!(row, objclass.oc_oc1).int(), member!(row, objclass.oc_oc2).int()];
    findings.compare("damage", &ours.damage[..], &damage);
    let is_charged = ours.traits.contains(Trait::Charged) || ours.traits.contains(Trait::Enchantable);
    findings.compare("charges or enchantment", is_charged, member!(row, objclass.oc_charged).is());
    if ours.class == Class::Armour {
        findings.compare("AC and cancellation", [ours.ac, ours.cancellation], [first, second]);
    } else if ours.class != Class::Ring && ours.traits.contains(Trait::Enchantable) {
        findings.compare("bonus to hit", ours.to_hit, first);
        findings.compare(
            "two-handed",
            ours.traits.contains(Trait::TwoHanded),
            member!(row, objclass.oc_big).is(),
        );
    }
    findings
}
