//! `touchstone odds`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use properties::files;
use properties::inquiry::Inquiry;
use properties::present::grid::Format;
use properties::present::text::listed;
use properties::sequence::{Question, Unanswered};
use scene::Refusal;
use scene::file::{self, Draft, FileError};

use crate::subjects::{Broken, Choice};
use crate::write_json;

const EXAMPLES: [(&str, &str); 5] = [
    ("web", include_str!("../scenes/web-strength-10.toml")),
    ("struggle", include_str!("../scenes/web-three-tries.toml")),
    ("leash", include_str!("../scenes/leash-cursed-chokes.toml")),
    ("ceiling", include_str!("../scenes/ceiling-dig-up.toml")),
    ("touch", include_str!("../scenes/touch-gelatinous-cube.toml")),
];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  touchstone odds struggle                                Am I out of a web after three tries?
  touchstone odds web --vary hero.strength                The Web page's table, corrected
  touchstone odds touch --set monsters.d.species=lich     Change a field
  touchstone odds touch --repeat 10 --ask hero.hp         Where do ten rounds leave me?
  touchstone odds touch --until hero.frozen_turns=1..10   How many rounds until I am frozen?
  touchstone odds leash --show                            Print an example, to start a file from")]
pub struct Arguments {
    /// A scene file, or an example: web, struggle, leash, ceiling or touch
    #[arg(default_value = "web")]
    scene: PathBuf,
    /// Change a field first, such as hero.form=owlbear or rules=5.0; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Try each value of a field, or those given as FIELD=a,b,c or FIELD=1..9, and merge equal rows
    #[arg(long, value_name = "FIELD")]
    vary: Option<String>,
    /// Take the actions this many times
    #[arg(long, value_name = "N")]
    repeat: Option<u32>,
    /// Take the actions until a field has this value, or one in LOW..HIGH; with no --repeat, however long that takes
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    until: Option<(String, String)>,
    /// Tell only this field, such as hero.hp, so that outcomes merge; may be repeated
    #[arg(long, value_name = "FIELD")]
    ask: Vec<String>,
    /// How to write the table: text, markdown or wikitext
    #[arg(long, default_value_t, conflicts_with = "json")]
    format: Format,
    /// Print the outcomes as JSON, each with its whole scene
    #[arg(long)]
    json: bool,
    /// Print the scene as a file, in place of its odds
    #[arg(long, conflicts_with_all = ["vary", "repeat", "until", "ask", "format", "json"])]
    show: bool,
    #[command(flatten)]
    choice: Choice,
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("give KEY=VALUE, such as hero.luck=3")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<()> {
    let (name, text) = (arguments.scene.display(), arguments.text()?);
    let mut draft = Draft::parse(&text).map_err(|error| anyhow!("{name}:{error}"))?;
    arguments.set.iter().try_for_each(|(key, value)| draft.set(key, value)).context("--set")?;
    let blame = |problem| match arguments.set.is_empty() {
        true => anyhow!("{name}:{}", FileError::locate(&text, &problem)),
        false => anyhow!("{name} with --set: {problem}"),
    };
    if arguments.show {
        return Ok(write!(out, "{}", file::write(&draft.finish().map_err(blame)?))?);
    }
    let rules = draft.clone().finish().ok().map(|case| case.scene.rules);
    let question =
        Question { repeat: arguments.repeat, until: arguments.until.clone(), ask: arguments.ask.clone() };
    let inquiry = Inquiry::new(draft, arguments.vary.as_deref(), &question).map_err(blame)?;
    let mut subject = arguments.choice.source(rules)?.start().map_err(Broken::new)?;
    let reply = inquiry.put_to(&mut *subject).map_err(|unanswered| match unanswered {
        Unanswered::BadQuestion(cause) => anyhow!(cause),
        Unanswered::Refused(refusal @ Refusal::Unsupported(_)) => anyhow!("{name}: {refusal}"),
        Unanswered::Refused(failure) => Broken::new(failure).into(),
    })?;
    if arguments.json {
        return write_json(out, &reply.json());
    }
    Ok(write!(out, "{}", reply.document(arguments.format).write(arguments.format))?)
}

impl Arguments {
    /// A file comes before an example of the same name.
    fn text(&self) -> anyhow::Result<String> {
        let example = EXAMPLES.iter().find(|(name, _)| self.scene.as_os_str().eq_ignore_ascii_case(name));
        match example {
            Some((_, text)) if !self.scene.is_file() => Ok((*text).to_owned()),
            _ if self.scene.exists() => files::read_text(&self.scene),
            _ => Err(anyhow!(
                "cannot read {}: there is no such file, and the examples are {}",
                self.scene.display(),
                listed(EXAMPLES.map(|(name, _)| name))
            )),
        }
    }
}
