//! Items that bear on a step in a way that no page gives.

use crate::givens::Encumbrance;
use crate::*;

impl Scene {
    /// The first such item, with its limit.
    pub(super) fn objection_to_kit(&self, action: &Action) -> Option<Unsupported> {
        let (hero, rules) = (&self.hero, self.rules);
        let is_odd_on_a_monster = |item: &&Item| {
            let is_simple = matches!(item.kind.class(), Class::Armour | Class::Weapon)
                && item.kind.facts(rules).worn == Gifts::default()
                && item.goes_by_its_kind()
                && item.count == 1;
            item.kind == Kind::AmuletOfYendor || !is_simple && !item.is_of_the_first_vocabulary(rules)
        };
        let takes_part = |monster: &&Monster| monster.is_tame() || self.reaches(action, monster.at);
        let mut gear = (self.monsters.values().filter(takes_part))
            .flat_map(|monster| monster.wearing.iter().chain(&monster.wielding));
        if let Some(&item) = gear.find(is_odd_on_a_monster) {
            Some(Limit::MonstersOwnGear.of(item))
        } else {
            let mut kit = hero.each_gift(rules);
            kit.find(|&(item, gifts)| self.bears_on(item, gifts, action))
                .map(|(item, _)| Limit::ItemBears.of(item))
        }
    }

    /// Whether the hero may carry more than the game allows for this action, as in `domove` and `check_capacity`.
    pub(super) fn load_bears_on(&self, action: &Action) -> bool {
        let is_winded = self.hero.hp < self.hero.max_hp.min(10);
        let most = match *action {
            _ if !self.rules.is_complete() => Encumbrance::Unencumbered,
            Action::Move { .. } if is_winded => Encumbrance::Burdened,
            Action::Move { .. } => Encumbrance::Overtaxed,
            Action::Untrap { .. } => Encumbrance::Stressed,
            Action::Apply { item: Item { kind: Kind::Leash, .. }, .. } | Action::Unleash { .. } => {
                Encumbrance::Strained
            }
            _ => Encumbrance::Unencumbered,
        };
        self.encumbrance() > most
    }

    /// Whether one of the hero's items, which confers this much where it is, does more than the rules follow.
    fn bears_on(&self, item: Item, gifts: Gifts, action: &Action) -> bool {
        let (hero, is_5_0) = (&self.hero, self.rules == Ruleset::V5_0);
        let is_new = !item.is_of_the_first_vocabulary(self.rules);
        let (is_wielded, is_worn) = (hero.wielding == Some(item), hero.wearing.contains(&item));
        let confers = |power| gifts.powers.contains(power);
        let adds_damage = is_worn && item.kind == Kind::RingOfIncreaseDamage && item.enchantment != 0;
        let ties_the_hands = is_wielded && item.is_cursed() && item.kind.is(Trait::TwoHanded);
        let is_used = action.item() == Some(item);
        let always = is_wielded && item.kind == Kind::Corpse
            || confers(Power::XRayVision) && !self.view().is_one_room()
            || ties_the_hands && action.is_by_hero() && !matches!(action.verb(), Verb::Move | Verb::Leave);
        // In 5.0, aggravation makes the level count as harder.
        let deepens = is_5_0 && confers(Power::Aggravation);
        always
            || match *action {
                Action::Touch { who: None, .. } => {
                    let meets = |harm| self.cast().any(|body| body.deals(harm));
                    deepens
                        || adds_damage
                        || is_worn && item.kind == Kind::RingOfIncreaseAccuracy && item.enchantment != 0
                        || is_wielded && is_new && self.body().symbol == 'L'
                        || confers(Power::Reflection) && self.cast().any(|body| body.is("floating eye"))
                        || item.enchantment > 0 && (is_wielded || is_worn) && meets(Harm::Disenchant)
                        || is_5_0 && gifts.intrinsics.contains(Intrinsic::AcidResistance) && meets(Harm::Acid)
                }
                Action::Throw { toward: Direction::Up, .. } => {
                    // These change as they leave the pack.
                    let changes = matches!(item.kind, Kind::Crysknife | Kind::Luckstone | Kind::Loadstone);
                    let shoots = is_wielded
                        && item.kind == Kind::LongbowOfDiana
                        && action.item().is_some_and(|it| it.count > 1);
                    shoots || adds_damage || is_used && (changes || item.kind.is(Trait::Artifact))
                }
                Action::Apply { item: tool, .. } => {
                    let shields_eyes =
                        is_wielded && item.kind == Kind::Sunsword || confers(Power::XRayVision);
                    confers(Power::Strangling)
                        || tool.kind == Kind::ExpensiveCamera && shields_eyes
                        || is_used && (item.count > 1 || item.label.is_some())
                }
                _ => deepens && action.is_question(),
            }
    }
}
