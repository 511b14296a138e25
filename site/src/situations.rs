//! The questions that a visitor can start from. The page opens on the first.

use model::{Page, witnesses};
use scene::file;
use serde_json::{Value, json};

macro_rules! example {
    ($name:literal) => {
        include_str!(concat!("../../scenes/", $name, ".toml")).to_owned()
    };
}

fn witness(claim: &str) -> String {
    file::write(&witnesses::named(claim).expect("the claim has a scene"))
}

pub fn all() -> Value {
    use Page::{Ceiling, Leash, Touch, Web};
    let once = || json!({});
    let until = |field, value| json!({ "until": field, "is": value });
    let rounds = |times, field| json!({ "repeat": times, "ask": [field] });
    let situations = [
        (Web, "Walking into a web", example!("web-strength-10"), once()),
        (Web, "A web, at every strength", example!("web-strength-10"), json!({ "vary": "hero.strength" })),
        (Web, "Struggling three times", example!("web-three-tries"), once()),
        (Web, "A hill orc, in each version", example!("web-hero-as-hill-orc-5.0"), json!({ "beside": true })),
        (Web, "How long a web holds a dog", example!("web-dog-struggles"), until("d.trapped", "false")),
        (Web, "Removing a web", witness("web/untrapping"), once()),
        (Leash, "A cursed leash chokes a dog", example!("leash-cursed-chokes"), once()),
        (Leash, "Leashing a dog", example!("leash-apply"), once()),
        (Leash, "Pulling a pet along", witness("leash/pull-drags"), once()),
        (Leash, "Whether a tourist starts with one", witness("leash/tourist-start"), once()),
        (Ceiling, "Digging upward", example!("ceiling-dig-up"), once()),
        (Ceiling, "A cursed potion of levitation", example!("ceiling-cursed-levitation"), once()),
        (Ceiling, "A falling rock trap", witness("ceiling/falling-rock"), once()),
        (Ceiling, "Kicking a throne", witness("ceiling/throne-odds"), once()),
        (Touch, "A gelatinous cube's touch", example!("touch-gelatinous-cube"), once()),
        (Touch, "Five rounds with a cockatrice", example!("touch-cockatrice"), rounds("5", "hero.stoning")),
        (Touch, "A lich's touch", witness("touch/liches"), once()),
    ];
    let describe = |(page, title, scene, mut question): (Page, &str, String, Value)| {
        question["scene"] = scene.into();
        json!({ "page": page.title(), "title": title, "question": question })
    };
    situations.into_iter().map(describe).collect()
}
