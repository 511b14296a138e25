//! Weapons against webs, in the hand and thrown.

use scene::{Branch, Class, Dice, Direction, Flag, Item, Kind, Limit, Room, Terrain, Trait, stop_at};

use crate::cell::{Contents, Mark};
use crate::message::Message;
use crate::world::World;

impl World {
    #[inline(never)]
    pub(crate) fn fight_web(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let at = self.hero.at.toward(toward);
        let cell = self.board[at];
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.holder.is_some() => Limit::HeroHeld,
            self.hero.confused => Limit::HeroConfused,
            self.body.stunned => Limit::HeroStunned,
            self.place.branch == Branch::Air => Limit::WalkingOnAir,
            at == self.hero.at || !(cell.has_web() && cell.seen()) || cell.occupant.is_some() => Limit::NoWebToFight,
            self.body.traits.orthogonal && toward.is_diagonal() => Limit::GridBugDiagonal.of(toward),
        }
        let ways = self.body.strength.points() - 1;
        let done = match self.hero.wielding {
            None if dice.chance(ways, 50) => Message::GetThrough("punch"),
            None => return self.say(Message::Ineffectual("thrash")),
            Some(Item { kind: Kind::Sting, .. }) => Message::StingCuts,
            Some(Item { kind: Kind::FireBrand, .. }) => Message::BrandRemoves("the"),
            Some(held) if held.kind.facts(self.rules).traits.contains(Trait::Blade) => {
                if !dice.chance(ways + i32::from(held.enchantment), 20) {
                    return self.say(Message::Ineffectual("hack"));
                }
                Message::GetThrough("cut")
            }
            Some(_) => return self.leave_open(Limit::BluntWeaponName),
        };
        self.say(done);
        self.board[at].trap = None;
    }

    #[inline(never)]
    pub(crate) fn hurl(&mut self, item: Item, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let may_stray = item.greased
            || item.is_cursed()
            || item.kind == Kind::Boomerang
            || item.kind.is(Trait::Ammunition);
        stop_at! { self;
            may_stray || item.kind.class() != Class::Weapon || item.count != 1 || !item.goes_by_its_kind() => Limit::OtherMissile.of(item),
            self.body.species.has(Flag::Handless) => Limit::ThrowWithoutHands.of(self.body.species),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            self.body.floats || self.has_no_ground() => Limit::ThrowerRecoils,
        }
        let (way, mut at) = (self.point(toward, dice), self.hero.at);
        let mut returns = item.kind == Kind::Aklys && !self.pack.contains(&item);
        self.consume(item);
        let reach = self.body.strength.points() / 2 - item.weight(self.rules) / 40;
        let mut left = reach.clamp(1, if returns { 4 } else { i32::MAX });
        while left > 0 && !self.board[at.toward(way)].terrain.is_rock() {
            (at, left) = (at.toward(way), left - 1);
            if self.board[at].has(Contents::MONSTER | Contents::LIQUID) {
                return self.leave_open(Limit::MissileGoesOn);
            }
            if self.differs.webs_catch_missiles && self.board[at].has_web() && dice.one_in(3) {
                (left, returns) = (0, false);
                if self.in_view(at) {
                    self.board[at].mark(Mark::Seen, true);
                    self.say(Message::GetsStuck(item.kind.noun(self.hero.role)));
                }
            }
        }
        let cell = self.board[at];
        match cell.terrain {
            _ if returns || self.place.room == Room::Shop || cell.trap.is_some() && !cell.has_web() => {
                self.leave_open(Limit::MissileGoesOn)
            }
            Terrain::Floor | Terrain::Corridor => self.drop_at(at, item),
            _ => self.leave_open(Limit::MissileGoesOn),
        }
    }
}
