//! How a monster is referred to. The choice is made during the step, and the words only afterwards.

use bitfield_struct::{bitenum, bitfield};
use scene::{Flag, Limit};

use crate::id::Id;
use crate::message::Spell;
use crate::world::World;

#[bitenum]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Article {
    #[fallback]
    The,
    /// The hero cannot make it out, so it is just "it".
    It,
    /// The same, as "someone" or "something".
    Something,
    Your,
    /// A steed that is led into a trap.
    ThePoor,
    /// As `Your`, with any saddle.
    Yours,
    /// With "a" or "an".
    A,
    /// A piercer on its way down.
    AFalling,
    /// A pet that the hero kills.
    Victim,
    /// A pet that is being leashed, by its species and any name.
    YourPet,
    /// The same, with no article.
    Pet,
    /// By its species alone.
    Minion,
}

/// A monster as a message refers to it. It is one word, which a rule copies without taking it apart.
#[bitfield(u32, new = false, conversion = false)]
#[derive(PartialEq, Eq)]
pub struct Name {
    #[bits(4)]
    article: Article,
    invisible: bool,
    saddled: bool,
    owner: bool,
    /// It starts a sentence in the middle of a message.
    leading: bool,
    #[bits(8)]
    index: usize,
    /// It has a name of its own, given or by its species.
    proper: bool,
    /// Its species then, which the rest of the step may change.
    #[bits(15)]
    species: u16,
}

impl Name {
    /// A name with "the", with another article in its place.
    #[inline(always)]
    fn after(self, article: Article) -> Self {
        match article {
            Article::The => self,
            Article::Your | Article::ThePoor => self.unsaddled().with_article(article),
            _ => self.with_article(article),
        }
    }

    #[inline]
    pub(crate) fn capital(self) -> Self {
        self.with_leading(true)
    }

    #[inline]
    pub(crate) fn unsaddled(self) -> Self {
        self.with_saddled(false)
    }

    #[inline]
    pub(crate) fn or_something(self) -> Self {
        if self.article() == Article::It { self.with_article(Article::Something) } else { self }
    }

    #[inline]
    pub(crate) fn possessive(self) -> Self {
        self.with_owner(true)
    }
}

impl World {
    /// Its name with "the", as things stand.
    pub(crate) fn current_name(&self, id: Id) -> Name {
        let creature = &self[id];
        let saddled = creature.saddled || self.steed == Some(id);
        let is_named = self.belongings[id.index()].name.is_some();
        Name::default()
            .with_index(id.index())
            .with_proper(is_named || creature.species.has(Flag::ProperName))
            .with_species(creature.species.index as u16)
            .with_invisible(
                creature.invisible
                    && !(self.engulfer == Some(id) && self.differs.engulfers_are_not_called_invisible),
            )
            .with_saddled(saddled && !self.body.blind && !is_named)
    }

    #[inline(always)]
    pub(crate) fn name(&mut self, id: Id, article: Article) -> Name {
        if self.body.hallucinating {
            self.limit(Limit::HallucinatedMonster);
        }
        self[id].perception.name.after(article)
    }

    /// The usual way to refer to it.
    #[inline(always)]
    pub(crate) fn the(&mut self, id: Id) -> Name {
        self.name_or_it(id, Article::The)
    }

    #[inline(always)]
    pub(crate) fn name_or_it(&mut self, id: Id, article: Article) -> Name {
        match self[id].perception.recognized {
            true => self[id].perception.name.after(article),
            false => self.name_if_known(id, article),
        }
    }

    #[cold]
    fn name_if_known(&mut self, id: Id, article: Article) -> Name {
        match self.spots(id) || self.steed == Some(id) || self.engulfer == Some(id) {
            true => self.name(id, article),
            false => self[id].perception.name.with_article(Article::It),
        }
    }

    pub(crate) fn possessive_pronoun(&mut self, id: Id) -> &'static str {
        if self.rules.has_hallucinated_pronouns() && self.body.hallucinating {
            self.limit(Limit::HallucinatedMonster);
        }
        let species = self[id].species;
        let gendered =
            species.has(Flag::Humanoid) || species.has(Flag::ProperName) || species.has(Flag::Unique);
        if !gendered || species.has(Flag::Neuter) || !self.spots(id) {
            "its"
        } else if self[id].female {
            "her"
        } else {
            "his"
        }
    }
}

fn add_apostrophe(text: &mut String, start: usize) {
    let so_far = &text[start..];
    text.push_str(match so_far.ends_with('s') {
        _ if so_far.eq_ignore_ascii_case("it") => "s",
        _ if so_far.eq_ignore_ascii_case("you") => "r",
        true => "'",
        false => "'s",
    });
}

impl Spell for Name {
    /// Most names are "the" and a species, with nothing to add.
    #[inline]
    fn spell(self, world: &World, text: &mut String) {
        let creature = &world[Id::at(self.index())];
        if self.with_index(0) == Self::default().with_species(creature.species.index as u16) {
            text.push_str("the ");
            text.push_str(creature.species.noun(creature.female));
        } else {
            self.spell_in_full(world, text);
        }
    }
}

impl Name {
    #[inline(never)]
    fn spell_in_full(self, world: &World, text: &mut String) {
        let start = text.len();
        let (species, female) = (world.species_at(self.species()), world[Id::at(self.index())].female);
        let given = world.belongings[self.index()].name.as_deref();
        if self.article() == Article::Minion {
            return text.push_str(&species.name);
        }
        let proper = self.proper();
        text.push_str(match self.article() {
            Article::It => "it",
            Article::Something if species.has(Flag::Animal) || species.has(Flag::Mindless) => "something",
            Article::Something => {
                if species.has(Flag::Humanoid) {
                    "someone"
                } else {
                    "something"
                }
            }
            Article::The if !proper || self.invisible() || self.saddled() => "the ",
            Article::Your | Article::Yours if !proper => "your ",
            Article::YourPet => "your ",
            Article::AFalling => "a falling ",
            Article::A if self.invisible() => "an ",
            Article::A if self.saddled() => "a ",
            Article::A if !proper && species.name.starts_with(['a', 'e', 'i', 'o', 'u']) => "an ",
            Article::A if !proper => "a ",
            Article::ThePoor | Article::Victim if given.is_none() => "the poor ",
            Article::ThePoor | Article::Victim => "poor ",
            Article::The | Article::Your | Article::Yours | Article::Pet | Article::A | Article::Minion => "",
        });
        if !matches!(self.article(), Article::It | Article::Something) {
            if self.invisible() {
                text.push_str("invisible ");
            }
            if self.saddled() {
                text.push_str("saddled ");
            }
            let haunts = given.is_some() && crate::traits::of(species).ghost;
            if given.is_some()
                && !haunts
                && matches!(self.article(), Article::YourPet | Article::Pet | Article::AFalling)
            {
                text.extend([species.noun(female), " called "]);
            }
            let noun = text.len();
            text.push_str(given.unwrap_or_else(|| species.noun(female)));
            if haunts {
                add_apostrophe(text, noun);
                text.push_str(" ghost");
            }
        }
        if self.leading() {
            text[start..=start].make_ascii_uppercase();
        }
        if self.owner() {
            add_apostrophe(text, start);
        }
    }
}

/// "your", or a monster's name with its apostrophe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whose(pub(crate) Option<Name>);

impl Spell for Whose {
    fn spell(self, world: &World, text: &mut String) {
        match self.0 {
            Some(name) => name.possessive().spell(world, text),
            None => text.push_str("your"),
        }
    }
}
