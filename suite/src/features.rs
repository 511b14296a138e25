//! The things that set a scene apart from a plain one, each of which a port could forget to look at.
//!
//! They are read off the scene's JSON, so a new field is a new feature with no change here.

use scene::{Case, Fate, Hero, Item, Key, Monster, Place, Scene, Square, Trap, Verb};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use properties::generate::is_playable;
use properties::present::text::listed;

/// The part of a scene that has a feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    /// The place.
    Place,
    /// The hero.
    Hero,
    /// A monster.
    Monster(Key),
    /// The trap on a square.
    Trap(Square),
    /// The floor, as a table with the one list `items`.
    Floor,
}

/// A field that does not have its default, one member of a list, or one adjective of an item.
#[derive(Clone, Debug)]
pub struct Feature {
    /// Whose it is.
    pub owner: Owner,
    /// The field.
    pub field: String,
    /// What tells it from the field's other features: an intrinsic, a kind of item, an adjective. A number has none.
    pub word: Option<String>,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    Value {
        plain: Value,
        given: Value,
    },
    Member(Value),
    /// An item as it would be without the adjective, and as it is.
    Adjective {
        plain: Value,
        given: Value,
    },
}

/// An action's name, with who does it to whom, since each is other code in a port: `touch by a monster on the hero`.
pub fn act(case: &Case) -> String {
    let action = case.actions[0];
    format!(
        "{}{}{}",
        action.verb(),
        if action.is_by_monster_in_place_of_hero() { " by a monster" } else { "" },
        if action.is_on_hero(&case.scene) { " on the hero" } else { "" }
    )
}

/// The same, with the particulars that make it another rule: `zap, wand of digging`. What is thrown is not one.
pub fn deed(case: &Case) -> String {
    let action = case.actions[0];
    let particular = |(key, value): (&String, &Value)| match (key.as_str(), value) {
        ("item", _) => {
            action.item().filter(|_| action.verb() != Verb::Throw).map(|item| item.kind.to_string())
        }
        ("do" | "toward" | "who" | "pet" | "to" | "into" | "monster", _) | (_, Value::Bool(false)) => None,
        (_, Value::String(word)) => Some(word.clone()),
        _ => Some(key.clone()),
    };
    listed(
        [act(case)].into_iter().chain(json!(action).as_object().into_iter().flatten().filter_map(particular)),
    )
}

/// The square that the action is aimed at, or else that of whoever acts.
pub fn aim(case: &Case) -> Square {
    case.actions[0].aim(&case.scene)
}

impl Owner {
    /// Each part of a scene.
    pub fn all(scene: &Scene) -> impl Iterator<Item = Self> {
        let monsters = scene.monsters.keys().map(|&key| Self::Monster(key));
        let traps = scene.traps.iter().map(|trap| Self::Trap(trap.at));
        [Self::Place, Self::Hero, Self::Floor].into_iter().chain(monsters).chain(traps)
    }

    /// What kind of part it is.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Hero => "hero",
            Self::Monster(_) => "monster",
            Self::Trap(_) => "trap",
            Self::Floor => "floor",
        }
    }

    /// The same or, for a monster that the action does not name, what it is to the action.
    pub fn role(self, case: &Case) -> &'static str {
        let hero = &case.scene.hero;
        match self {
            Self::Monster(key) if case.actions[0].monster() == Some(key) => "monster",
            Self::Monster(key) if hero.riding == Some(key) => "steed",
            Self::Monster(key) if hero.engulfed_by == Some(key) => "engulfer",
            Self::Monster(key) if case.scene.monsters[&key].at == aim(case) => "target",
            Self::Monster(key) if case.scene.monsters[&key].is_tame() => "pet",
            Self::Monster(_) => "bystander",
            _ => self.kind(),
        }
    }

    /// It as it is, and as it would be with nothing unusual about it.
    fn beside_plain(self, scene: &Scene) -> [Value; 2] {
        match self {
            Self::Place => [json!(scene.place), json!(Place::default())],
            Self::Hero => [json!(scene.hero), json!(Hero { at: scene.hero.at, ..Hero::default() })],
            Self::Floor => [json!({ "items": scene.floor }), json!({ "items": [] })],
            Self::Monster(key) => {
                let monster = &scene.monsters[&key];
                [json!(monster), json!(Monster::new(monster.species, monster.at))]
            }
            Self::Trap(at) => {
                let trap = scene.trap_at(at);
                [json!(trap), json!(trap.map(|trap| Trap::new(trap.kind, at)))]
            }
        }
    }

    /// Changes one of its fields, if it is in the scene and the result can be read.
    pub fn edit(self, scene: &mut Scene, field: &str, change: impl FnOnce(&mut Value)) -> Option<()> {
        fn through_json<T: Serialize + DeserializeOwned>(
            part: &mut T,
            change: impl FnOnce(&mut Value),
        ) -> Option<()> {
            let mut document = json!(part);
            change(&mut document);
            *part = serde_json::from_value(document).ok()?;
            Some(())
        }
        match self {
            Self::Floor => through_json(&mut scene.floor, change),
            Self::Place => through_json(&mut scene.place, |place| change(&mut place[field])),
            Self::Hero => through_json(&mut scene.hero, |hero| change(&mut hero[field])),
            Self::Monster(key) => {
                through_json(scene.monsters.get_mut(&key)?, |monster| change(&mut monster[field]))
            }
            Self::Trap(at) => through_json(scene.traps.iter_mut().find(|trap| trap.at == at)?, |trap| {
                change(&mut trap[field])
            }),
        }?;
        scene.tidy();
        Some(())
    }
}

impl Feature {
    /// Every feature of a scene.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let mut features = Vec::new();
        for owner in Owner::all(scene) {
            let [given, plain] = owner.beside_plain(scene);
            for (field, value) in
                given.as_object().into_iter().flatten().filter(|(field, value)| plain[field] != **value)
            {
                let forms = match value.as_array() {
                    Some(members) => {
                        members.iter().map(|member| (member, Form::Member(member.clone()))).collect()
                    }
                    None => vec![(value, Form::Value { plain: plain[field].clone(), given: value.clone() })],
                };
                for (value, form) in forms {
                    let feature = |(word, form)| Self { owner, field: field.clone(), word, form };
                    features.push(feature((word_for(field, value), form)));
                    features.extend(adjectives(value).into_iter().map(feature));
                }
            }
        }
        features
    }

    /// Its field, and whose that is: `steed.wearing`.
    pub fn slot(&self, case: &Case) -> String {
        format!("{}.{}", self.owner.role(case), self.field)
    }

    /// The same with its word: `hero.intrinsics: stoning resistance`.
    pub fn name(&self, case: &Case) -> String {
        self.word.iter().fold(self.slot(case), |slot, word| format!("{slot}: {word}"))
    }

    /// Its field, whatever item, role or branch is there. Each intrinsic counts as a field of its own.
    pub fn in_general(&self) -> String {
        match &self.word {
            Some(word) if self.field == "intrinsics" => format!("{}: {word}", self.field),
            _ => self.field.clone(),
        }
    }

    /// Whether it is an item, and not something about one.
    pub fn is_item(&self) -> bool {
        matches!(&self.form, Form::Value { given, .. } | Form::Member(given) if item(given).is_some())
    }

    /// Whether it is an item or something about one. These are most of the features that there are.
    pub fn is_of_an_item(&self) -> bool {
        matches!(self.form, Form::Adjective { .. }) || self.is_item()
    }

    /// Its value, unless it is part of a list or of an item.
    pub fn value(&self) -> Option<&Value> {
        if let Form::Value { given, .. } = &self.form { Some(given) } else { None }
    }

    /// The case as a port that ignores it sees it, if that can be played.
    pub fn taken_from(&self, case: &Case) -> Option<Case> {
        let mut case = case.clone();
        self.owner.edit(&mut case.scene, &self.field, |value| match &self.form {
            Form::Value { plain, given } | Form::Adjective { plain, given } => swap(value, given, plain),
            Form::Member(member) => {
                let members = value.as_array_mut().expect("a member is in a list");
                members
                    .iter()
                    .position(|other| other == member)
                    .into_iter()
                    .for_each(|place| _ = members.remove(place));
            }
        })?;
        if let (Form::Adjective { plain, given }, Owner::Hero) = (&self.form, self.owner) {
            let mut action = json!(case.actions[0]);
            action.get_mut("item").into_iter().for_each(|item| swap(item, given, plain));
            case.actions[0] = serde_json::from_value(action).ok()?;
        }
        case.tidy();
        is_playable(&case).then_some(case)
    }

    /// The same feature, of another part of a case. An item on the floor goes where the action is aimed, or under the hero.
    pub fn given_to(&self, owner: Owner, case: &Case) -> Vec<Self> {
        let (Owner::Floor, Form::Member(lying)) = (owner, &self.form) else {
            return vec![Self { owner, ..self.clone() }];
        };
        let mut squares = vec![aim(case), case.scene.hero.at];
        squares.dedup();
        let on = |at| Self { form: Form::Member(json!({ "at": at, "item": lying["item"] })), ..self.clone() };
        squares.into_iter().map(on).collect()
    }

    /// A case with it added. An adjective goes on the first item in its field, and on the action's if that is the same.
    pub fn added_to(&self, case: &Case) -> Option<Case> {
        let mut case = case.clone();
        let mut action = json!(case.actions[0]);
        self.owner.edit(&mut case.scene, &self.field, |value| match (&self.form, &self.word) {
            (Form::Adjective { .. }, Some(word)) => {
                let Some(old) = value.get(0).unwrap_or(value).as_str().map(str::to_owned) else { return };
                let (old, new) = (json!(old), json!(format!("{word} {old}")));
                [value].into_iter().chain(action.get_mut("item")).for_each(|item| swap(item, &old, &new));
            }
            (Form::Member(member), _) => {
                value.as_array_mut().expect("a member is in a list").push(member.clone())
            }
            (Form::Value { given, .. } | Form::Adjective { given, .. }, _) => *value = given.clone(),
        })?;
        case.actions[0] = serde_json::from_value(action).ok()?;
        Some(case)
    }

    /// Puts it into a scene that has the default in its place. After a step, that is what a port that ignored it
    /// would report.
    pub fn put_in(&self, scene: &mut Scene) {
        // The dead have dropped all that they had.
        let is_dead = |key| scene.monsters.get(&key).is_some_and(|monster| monster.fate == Some(Fate::Dead));
        if self.is_item() && matches!(self.owner, Owner::Monster(key) if is_dead(key)) {
            return;
        }
        self.owner.edit(scene, &self.field, |value| match &self.form {
            Form::Value { plain, given } | Form::Adjective { plain, given } => swap(value, plain, given),
            Form::Member(member) => value.as_array_mut().expect("a member is in a list").push(member.clone()),
        });
    }
}

/// Replaces a value, or the first such member of a list.
fn swap(value: &mut Value, from: &Value, to: &Value) {
    match value {
        Value::Array(members) => members
            .iter_mut()
            .find(|member| *member == from)
            .into_iter()
            .for_each(|member| *member = to.clone()),
        _ if value == from => *value = to.clone(),
        _ => {}
    }
}

fn item(value: &Value) -> Option<Item> {
    // A failed parse looks for the nearest name, which is slow.
    let text = value.get("item").unwrap_or(value).as_str()?;
    let named = text.trim_end_matches(" (0:0)");
    scene::Kind::ALL.iter().any(|kind| named.ends_with(kind.word())).then(|| text.parse().ok())?
}

/// The fields whose words are many, and which [`dials`](crate::dials) go through one by one.
const DIALLED: [&str; 6] = ["form", "strength", "name", "riding", "stuck_to", "engulfed_by"];

fn word_for(field: &str, value: &Value) -> Option<String> {
    match item(value) {
        Some(item) => Some(item.kind.to_string()),
        None => value.as_str().filter(|_| !DIALLED.contains(&field)).map(str::to_owned),
    }
}

fn adjectives(value: &Value) -> Vec<(Option<String>, Form)> {
    let Some(given) = item(value).filter(|_| value.is_string()) else { return Vec::new() };
    let Item { kind, beatitude, greased, rust, corrosion, proof, empty, .. } = Item::new(given.kind);
    let without = [
        Item { beatitude, ..given },
        Item { greased, ..given },
        Item { rust, ..given },
        Item { corrosion, ..given },
        Item { proof, ..given },
        Item { empty, ..given },
    ];
    let alone = [
        Item { beatitude: given.beatitude, ..Item::new(kind) },
        Item { greased: given.greased, ..Item::new(kind) },
        Item { rust: given.rust, ..Item::new(kind) },
        Item { corrosion: given.corrosion, ..Item::new(kind) },
        Item { proof: given.proof, ..Item::new(kind) },
        Item { empty: given.empty, ..Item::new(kind) },
    ];
    let adjective = |(plain, alone): (Item, Item)| {
        let word = alone.to_string().replace(kind.word(), "").trim().to_owned();
        (Some(word), Form::Adjective { plain: json!(plain), given: value.clone() })
    };
    without.into_iter().zip(alone).filter(|(plain, _)| *plain != given).map(adjective).collect()
}
