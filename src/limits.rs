//! `touchstone limits`, whose output is `docs/limits.md`.

use std::io::Write;

use scene::Limit;
use serde_json::json;

const INTRODUCTION: &str = "\
# Limits

`touchstone limits` prints this page, and `touchstone limits --json` gives the same as an array.

A limit is a rule that no page gives. Most of those that a step meets on its way leave some of its fields
[open](odds.md#open-fields), and are listed last. There, `monsters.*` is the monster that the limit is about.

The others refuse the step as \"unsupported\". The refusal gives the cause, and ends with the limit's id in brackets. It
puts the thing in the scene in place of the words that are in italics here:

```text
unsupported: a vampire has no touch attack [no-touch-attack]
```

Where several causes apply, it gives the first that the step runs into. Where roll paths run into different limits, it
gives the one that is listed first. The model and the engine give the same. The list is kept in
[`scene/data/limits.toml`](../scene/data/limits.toml).";

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn opens(limit: Limit) -> Vec<String> {
    limit.opens().iter().map(|field| field.replace("{}", "*")).collect()
}

pub fn run(arguments: &Arguments, out: &mut Vec<u8>) -> anyhow::Result<()> {
    if arguments.json {
        let entry = |limit: &Limit| json!({ "id": limit.id(), "topic": limit.topic(), "cause": limit.cause(), "opens": opens(*limit) });
        return crate::write_json(out, &Limit::ALL.iter().map(entry).collect::<Vec<_>>());
    }
    writeln!(out, "{INTRODUCTION}")?;
    for limits in Limit::ALL.chunk_by(|one, next| one.topic() == next.topic()) {
        let (heading, rule) = if limits[0].opens().is_empty() { ("", "") } else { (" Open |", "---|") };
        writeln!(out, "\n## {}\n\n| Limit | Cause |{heading}\n|---|---|{rule}", limits[0].topic())?;
        for &limit in limits {
            let fields = match limit.opens() {
                [] => String::new(),
                _ if limit.opens_everything() => " Everything |".to_owned(),
                _ => format!(" `{}` |", opens(limit).join("`, `")),
            };
            writeln!(out, "| `{}` | {} |{fields}", limit.id(), limit.template().replace(['{', '}'], "*"))?;
        }
    }
    Ok(())
}
