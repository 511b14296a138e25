//! How a monster is referred to. The choice is made during the step, and the words only afterwards.

use scene::Flag;

use crate::board::Id;
use crate::message::Spell;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    /// The hero cannot make it out, so it is just "it".
    It,
    /// The same, as "someone" or "something".
    Something,
    The,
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

/// A monster as a message refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    id: Id,
    /// Its species then, which the rest of the step may change.
    species: u16,
    article: Article,
    invisible: bool,
    saddled: bool,
    possessive: bool,
    /// It starts a sentence in the middle of a message.
    capital: bool,
}

impl Name {
    #[inline]
    pub(crate) fn capital(self) -> Self {
        Self { capital: true, ..self }
    }

    #[inline]
    pub(crate) fn unsaddled(self) -> Self {
        Self { saddled: false, ..self }
    }

    #[inline]
    pub(crate) fn or_something(self) -> Self {
        if self.article == Article::It { Self { article: Article::Something, ..self } } else { self }
    }

    #[inline]
    pub(crate) fn possessive(self) -> Self {
        Self { possessive: true, ..self }
    }
}

impl World {
    #[inline]
    pub(crate) fn name(&mut self, id: Id, article: Article) -> Name {
        if self.body.hallucinating && article != Article::It {
            self.give_up("the names that a hallucinating hero sees");
        }
        let creature = &self[id];
        let shows_saddle = !matches!(article, Article::Your | Article::ThePoor)
            && !self.body.blind
            && creature.name.is_none();
        let saddled = shows_saddle && (creature.saddled || self.steed == Some(id));
        let (species, invisible) = (
            creature.species.index as u16,
            creature.invisible && !(self.engulfer == Some(id) && self.differs.engulfers_vary),
        );
        Name { id, species, article, invisible, saddled, possessive: false, capital: false }
    }

    /// The usual way to refer to it.
    #[inline]
    pub(crate) fn the(&mut self, id: Id) -> Name {
        self.name_or_it(id, Article::The)
    }

    #[inline]
    pub(crate) fn name_or_it(&mut self, id: Id, article: Article) -> Name {
        let known = self.steed == Some(id) || self.engulfer == Some(id) || self.spots(id);
        self.name(id, if known { article } else { Article::It })
    }

    pub(crate) fn possessive_pronoun(&mut self, id: Id) -> &'static str {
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
    fn spell(self, world: &World, text: &mut String) {
        let start = text.len();
        let (creature, species) = (&world[self.id], world.species_at(self.species));
        if self.article == Article::Minion {
            return text.push_str(&species.name);
        }
        let proper = creature.name.is_some() || species.has(Flag::ProperName);
        text.push_str(match self.article {
            Article::It => "it",
            Article::Something if species.has(Flag::Animal) || species.has(Flag::Mindless) => "something",
            Article::Something => {
                if species.has(Flag::Humanoid) {
                    "someone"
                } else {
                    "something"
                }
            }
            Article::The if !proper || self.invisible || self.saddled => "the ",
            Article::Your | Article::Yours if !proper => "your ",
            Article::YourPet => "your ",
            Article::AFalling => "a falling ",
            Article::A
                if self.invisible || !proper && species.name.starts_with(['a', 'e', 'i', 'o', 'u']) =>
            {
                "an "
            }
            Article::A if !proper => "a ",
            Article::ThePoor | Article::Victim if creature.name.is_none() => "the poor ",
            Article::ThePoor | Article::Victim => "poor ",
            Article::The | Article::Your | Article::Yours | Article::Pet | Article::A | Article::Minion => "",
        });
        if !matches!(self.article, Article::It | Article::Something) {
            text.push_str(if self.invisible { "invisible " } else { "" });
            text.push_str(if self.saddled { "saddled " } else { "" });
            let haunts = creature.name.is_some() && crate::traits::of(species).ghost;
            if creature.name.is_some()
                && !haunts
                && matches!(self.article, Article::YourPet | Article::Pet | Article::AFalling)
            {
                text.extend([species.noun(creature.female), " called "]);
            }
            let noun = text.len();
            text.push_str(creature.name.as_deref().unwrap_or_else(|| species.noun(creature.female)));
            if haunts {
                add_apostrophe(text, noun);
                text.push_str(" ghost");
            }
        }
        if self.capital {
            text[start..=start].make_ascii_uppercase();
        }
        if self.possessive {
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
