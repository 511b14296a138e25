//! The Leash page's four diagrams of where a leashed kitten, `f`, attacks a kobold, `k`.

use engine::Engine;
use model::Model;
use scene::{Effort, Subject, file};

/// Whether the kitten attacks, for each of the kobolds taken alone.
fn attacks(diagram: &str) -> Vec<bool> {
    let alone = |(index, _)| {
        format!("{}k{}", diagram[..index].replace('k', "."), diagram[index + 1..].replace('k', "."))
    };
    let attacks = |map: String| {
        let text = format!(
            "map = '''\n{map}'''\nactions = [{{ do = 'roam', who = 'f' }}]\n\
             monsters.f = {{ species = 'kitten', tameness = 10, leash = 'uncursed' }}\nmonsters.k.species = 'kobold'"
        );
        let case = file::read(&text).unwrap();
        let odds = Engine::default().odds(&case.scene, &case.actions[0], Effort::THOROUGH).unwrap();
        assert_eq!(odds, Model::corrected().odds(&case.scene, &case.actions[0], Effort::THOROUGH).unwrap());
        odds.results().all(|outcome| outcome.answer.as_deref() == Some("attacks k"))
    };
    diagram.match_indices('k').map(alone).map(attacks).collect()
}

#[test]
fn just_north_of_the_hero_it_reaches_five_squares() {
    assert_eq!(attacks(".....\n..k..\n.kfk.\n.k@k.\n.....\n"), [true; 5]);
}

#[test]
fn just_east_of_the_hero_it_reaches_five_squares() {
    assert_eq!(attacks(".....\n..kk.\n..@fk\n..kk.\n.....\n"), [true; 5]);
}

#[test]
fn two_squares_off_it_reaches_only_the_three_between() {
    assert_eq!(attacks(".....\n..f..\n.kkk.\n..@..\n.....\n"), [true; 3]);
}

#[test]
fn and_no_other() {
    assert_eq!(attacks("kkkkk\nkkkkk\nkkfkk\nk...k\nkk@kk\nkkkkk\n"), [false; 25]);
}
