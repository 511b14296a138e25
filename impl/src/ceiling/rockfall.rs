//! Bringing things down from the ceiling: by digging, by the scroll of earth, and by a trap.

use scene::{
    Branch, Dice, Direction, Flag, Item, Kind, Limit, Sound, Special, Square, Terrain, TrapKind, stop_at,
};

use crate::cell::Contents;
use crate::id::Id;
use crate::message::{Load, Maker, Message};
use crate::world::World;

impl World {
    #[inline]
    pub(crate) fn dig(&mut self, toward: Direction, dice: &mut (impl Dice + ?Sized)) {
        let stairs = matches!(self.board[self.hero.at].terrain, Terrain::Downstairs | Terrain::Upstairs);
        stop_at! { self;
            self.engulfer.is_some() => Limit::HeroEngulfed,
            toward != Direction::Up && toward != Direction::Down => Limit::DiggingDirection.of(toward),
        }
        if !stairs && toward == Direction::Down {
            return self.dig_down(dice);
        }
        if self.has_no_ground() {
            return;
        }
        let ceiling = self.ceiling();
        if stairs {
            self.say(Message::BeamBounces(ceiling));
        }
        self.say(Message::LoosenRock(ceiling));
        self.say(Message::FallsOnHead);
        if self
            .take_physical_damage(1 + dice.below(if self.body.gear.hard_helmet { 2 } else { 6 }) as i32, dice)
        {
            self.drop_at(self.hero.at, Item::new(Kind::Rock));
        }
    }

    pub(crate) fn read(&mut self, scroll: Item, dice: &mut (impl Dice + ?Sized)) {
        let (at, place, body) = (self.hero.at, self.place, self.body.species);
        let suspects = self.board.around_with(at, Contents::LIQUID | Contents::TRAP).with_center();
        let is_fillable =
            |square: Square| self.board[square].has(Contents::TRAP) && !self.board[square].has_web();
        stop_at! { self;
            scroll.kind != Kind::ScrollOfEarth => Limit::OtherItem.of(scroll),
            self.engulfer.is_some() => Limit::HeroEngulfed,
            suspects.squares().any(|square| self.board[square].has(Contents::LIQUID)) => Limit::EarthNearLiquid,
            suspects.squares().any(is_fillable) => Limit::EarthNearTrap,
        }
        self.consume(scroll);
        let speaks =
            !body.has(Flag::Headless) && ![Sound::Silent, Sound::Burble, Sound::Buzz].contains(&body.sound);
        self.say(if self.body.blind {
            Message::Recite(if speaks { "pronounce" } else { "cogitate" })
        } else {
            Message::ReadScroll
        });
        if self.hero.confused {
            self.say(if self.body.hallucinating {
                Message::Trippy
            } else {
                Message::Garble(if speaks { "mispronounce" } else { "misunderstand" })
            });
        }
        if place.branch.is_plane() && place.branch != Branch::Earth || place.special == Some(Special::Rogue) {
            return;
        }
        self.say(
            match (
                scroll.is_blessed(),
                self.differs.quest_boulders_are_avalanches && place.branch == Branch::Quest,
            ) {
                (blessed, false) => {
                    Message::Rumbles(self.ceiling(), if blessed { "around" } else { "above" })
                }
                (true, true) => Message::Avalanches,
                (false, true) => Message::Avalanche,
            },
        );
        self.spend_luck(i32::from(place.branch == Branch::Sokoban));
        let open = self.board.around_without(at, Contents::ROCK | Contents::AIR);
        let debris = Item::new(if self.hero.confused { Kind::Rock } else { Kind::Boulder });
        let may_hide_a_waking = self.differs.waking_is_told
            && !self.hero.confused
            && self.present.iter().any(|id| self[id].asleep && self[id].at.steps_to(at) >= 2);
        for square in open.by_columns().filter(|_| !scroll.is_cursed()) {
            if let Some(id) = self.board[square].occupant.filter(|&id| !self[id].traits.rock_passes_through) {
                self.drop_rock_on(id, dice);
                if self.is_all_open() {
                    return;
                }
            }
            self.drop_at(square, debris);
            if may_hide_a_waking {
                self.leave_open(Limit::BouldersBlockView);
            }
        }
        if scroll.is_blessed() {
            if open.is_empty() {
                self.say(Message::NothingElse);
            }
            return;
        }
        self.drop_at(at, debris);
        if self.body.traits.rock_passes_through {
            return self.wake_within(at, 16);
        }
        let (load, damage) = self.load(dice);
        self.say(Message::YouAreHit(load));
        let takes_off_two = self.differs.helmets_take_off_two;
        let damage = match takes_off_two {
            _ if scroll.is_cursed() && !self.differs.helmets_help_against_curses => damage,
            true if self.body.gear.hard_helmet => {
                self.say(Message::SlightProtection);
                damage - 2 * i32::from(damage >= 3)
            }
            _ if self.helmet_holds() => damage.min(2),
            _ => damage,
        };
        self.wake_within(at, 16);
        self.take_physical_damage(damage, dice);
    }

    /// SporkHack's falling-rocks trap.
    #[inline(never)]
    pub(crate) fn collapse_ceiling(&mut self, dice: &mut (impl Dice + ?Sized)) {
        if self.board[self.hero.at].seen() && !self.body.fumbles && dice.one_in(5) {
            return self.say(Message::Escape(Maker { hero: false }, TrapKind::Collapse.word()));
        }
        self.board[self.hero.at].trap = None;
        self.say(Message::RocksFall);
        self.leave_open(Limit::Rubble);
        dice.expect_multitude();
        // Each stone does 0 to 3, so those that hit are one throw of that many d4, less one for each.
        let stones = (0..101 + dice.below(100)).filter(|_| dice.one_in(9)).count() as i32;
        if stones == 0 {
            return;
        }
        let boulders = (0..stones).filter(|_| dice.one_in(50)).count() as i32;
        let damage = dice.total(stones, 4) - stones + dice.total(2 * boulders, 6);
        self.say(Message::RocksLand);
        let hard = self.body.gear.hard_helmet;
        if hard {
            self.say(Message::SomeProtection);
        } else {
            self.helmet_holds();
        }
        if damage > i32::from(hard) {
            self.lose_hp_with_warning(damage >> u8::from(hard), dice);
        }
    }

    fn load(&self, dice: &mut (impl Dice + ?Sized)) -> (Load, i32) {
        let (count, die) = if self.hero.confused { (2 + dice.below(5), 3) } else { (1, 20) };
        (Load { count: count as u8, unseen: self.mistakes_rocks() }, (count * (1 + dice.below(die))) as i32)
    }

    fn drop_rock_on(&mut self, id: Id, dice: &mut (impl Dice + ?Sized)) {
        let (at, (load, damage)) = (self[id].at, self.load(dice));
        let (who, spotted, helmet) = (self.the(id), self.spots(id), self[id].gear.helmet);
        if self.in_view(at) {
            self.say(Message::IsHit(who, load));
            if self[id].invisible {
                self.mark_if_unseen(id);
            }
        }
        let hard = self[id].gear.hard_helmet;
        match helmet {
            Some(_) if hard && spotted => self.say(Message::WearsHardHelmet(who)),
            Some(_) if hard => self.hear(Message::Clang),
            Some(soft) if spotted => {
                let his = self.possessive_pronoun(id);
                self.say(Message::DoesNotProtect(
                    who,
                    soft.word(),
                    if his == "his" { "him" } else { his.trim_end_matches('s') },
                ));
            }
            _ => {}
        }
        self[id].hp -= if hard { damage.min(2) } else { damage };
        if self[id].hp > 0 {
            self.wake_and_anger(id)
        } else {
            self.announce_and_kill(id, dice)
        }
        self.wake_within(at, 16);
    }
}
