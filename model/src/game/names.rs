//! What messages call a monster.
//!
//! It follows the game's `x_monnam`.

use scene::{Beatitude, Flag, Item, Key, Kind, Limit, Role};

use crate::turn::Turn;

impl Turn<'_> {
    /// "the dog", "Idefix", or "it" for one that the hero cannot make out.
    pub fn the(&mut self, key: Key) -> String {
        let with_hero = self.hero.riding == Some(key) || self.hero.engulfed_by == Some(key);
        if !with_hero && !self.spots(key) {
            return "it".to_owned();
        }
        self.the_even_unseen(key)
    }

    /// The same, with "someone" or "something" for "it".
    pub fn the_or_something(&mut self, key: Key) -> String {
        let species = self.monsters[&key].species;
        let person =
            species.has(Flag::Humanoid) && !species.has(Flag::Animal) && !species.has(Flag::Mindless);
        match self.spots(key) || self.hero.riding == Some(key) {
            true => self.the(key),
            false => if person { "someone" } else { "something" }.to_owned(),
        }
    }

    pub fn the_even_unseen(&mut self, key: Key) -> String {
        let adjectives = self.adjectives(key, true);
        self.with_article("the ", &adjectives, key)
    }

    /// "your saddled pony", "your dog called Idefix", or "it".
    pub fn your_pet(&mut self, key: Key, your: &str) -> String {
        if self.hero.riding != Some(key) && !self.spots(key) {
            return "it".to_owned();
        }
        let (adjectives, noun) = (self.adjectives(key, true), self.noun(key));
        let monster = &self.monsters[&key];
        match monster.name.is_some() && !monster.species.is("ghost") {
            true => format!("{your}{adjectives}{} called {noun}", monster.species.noun(monster.female)),
            false => format!("{your}{adjectives}{noun}"),
        }
    }

    /// "a rock piercer", "Idefix", or "it".
    pub fn a(&mut self, key: Key) -> String {
        if !self.spots(key) {
            return "it".to_owned();
        }
        let adjectives = self.adjectives(key, true);
        let described = format!("{adjectives}{}", self.noun(key));
        if self.goes_by_name(key) && adjectives.is_empty() { described } else { an(&described) }
    }

    /// As the hero's kill: "the poor dog" for a pet.
    pub fn the_victim(&mut self, key: Key) -> String {
        if !self.monsters[&key].is_tame() || !self.spots(key) {
            return self.the(key);
        }
        let article = if self.monsters[&key].name.is_some() { "" } else { "the " };
        format!("{article}poor {}{}", self.adjectives(key, true), self.noun(key))
    }

    /// An item's bare name, for a message that is about to be given.
    pub fn noun_of(&mut self, item: Item) -> &'static str {
        if !item.goes_by_its_kind() {
            self.leave_open(Limit::ItemsOwnName);
        }
        if item.count > 1 { item.kind.plural(self.hero.role) } else { item.kind.noun(self.hero.role) }
    }

    /// An item as the hero knows it: "a dagger". Only a priest sees a blessing or curse.
    pub fn an_item(&mut self, item: Item) -> String {
        if !item.is_plain() || item.kind.has_charges() {
            self.leave_open(Limit::ItemsOwnName);
        }
        match self.hero.role == Role::Priest && item.beatitude != Beatitude::Uncursed {
            true => format!("a {} {}", item.beatitude, item.kind.noun(self.hero.role)),
            false if matches!(item.kind, Kind::EucalyptusLeaf | Kind::UnicornHorn) => {
                format!("a {}", item.kind)
            }
            false => an(item.kind.noun(self.hero.role)),
        }
    }

    /// "your saddled pony", or "Idefix".
    pub fn your(&mut self, key: Key) -> String {
        let described = self.adjectives(key, true) + &self.noun(key);
        if self.goes_by_name(key) { described } else { format!("your {described}") }
    }

    /// "your pony", without its saddle.
    pub fn your_steed(&mut self, key: Key) -> String {
        self.unsaddled("your ", key)
    }

    pub fn unsaddled(&mut self, article: &str, key: Key) -> String {
        let described = self.adjectives(key, false) + &self.noun(key);
        if self.goes_by_name(key) { described } else { format!("{article}{described}") }
    }

    /// "the poor pony", or "poor Idefix".
    pub fn the_poor_steed(&mut self, key: Key) -> String {
        let article = if self.monsters[&key].name.is_some() { "" } else { "the " };
        format!("{article}poor {}{}", self.adjectives(key, false), self.noun(key))
    }

    /// "his", "her" or "its".
    pub fn his(&mut self, key: Key) -> &'static str {
        if self.hero.is_hallucinating() && self.rules.has_hallucinated_pronouns() {
            self.limit(Limit::HallucinatedMonster);
        }
        let (species, female) = (self.monsters[&key].species, self.monsters[&key].female);
        let person = [Flag::Humanoid, Flag::Unique, Flag::ProperName].iter().any(|&flag| species.has(flag));
        match (person && !species.has(Flag::Neuter) && self.spots(key), female) {
            (false, _) => "its",
            (true, false) => "his",
            (true, true) => "her",
        }
    }

    fn with_article(&mut self, article: &str, adjectives: &str, key: Key) -> String {
        let article = if self.goes_by_name(key) && adjectives.is_empty() { "" } else { article };
        [article, adjectives, &self.noun(key)].concat()
    }

    fn goes_by_name(&self, key: Key) -> bool {
        self.monsters[&key].name.is_some() || self.monsters[&key].species.has(Flag::ProperName)
    }

    fn adjectives(&self, key: Key, with_saddle: bool) -> String {
        let monster = &self.monsters[&key];
        let saddled = monster.saddled || self.hero.riding == Some(key);
        let shows_saddle = with_saddle && saddled && monster.name.is_none() && !self.hero.is_blind();
        let around_hero =
            self.hero.engulfed_by == Some(key) && self.differs().engulfers_are_not_called_invisible;
        [
            if monster.invisible && !around_hero { "invisible " } else { "" },
            if shows_saddle { "saddled " } else { "" },
        ]
        .concat()
    }

    fn noun(&mut self, key: Key) -> String {
        if self.hero.is_hallucinating() {
            self.limit(Limit::HallucinatedMonster);
        }
        let monster = &self.monsters[&key];
        match &monster.name {
            Some(name) if monster.species.is("ghost") => format!("{} ghost", possessive(name)),
            Some(name) => name.clone(),
            None => monster.species.noun(monster.female).to_owned(),
        }
    }
}

pub fn possessive(name: &str) -> String {
    let ending = match name.to_lowercase().as_str() {
        "it" => "s",
        "you" => "r",
        _ if name.ends_with('s') => "'",
        _ => "'s",
    };
    format!("{name}{ending}")
}

pub fn an(noun: &str) -> String {
    format!(
        "{} {noun}",
        if noun.starts_with(['a', 'e', 'i', 'o', 'u']) || noun.starts_with("Uruk-hai shield") {
            "an"
        } else {
            "a"
        }
    )
}
