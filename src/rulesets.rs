//! `touchstone rulesets`, whose output is `docs/rulesets.md`.

use std::io::{self, Write};

use model::claims::Claim;
use model::witnesses::{path_of_difference, path_of_topic};
use properties::present::text::listed;
use scene::{Differences, Ruleset};

const INTRODUCTION: &str = "\
# Rulesets

`touchstone rulesets` prints this page. A scene's `rules`, or `--rules`, names a ruleset. The pages call 5.0 \"3.7\".

The first two have all four pages, and were run: see [the real game](real-game.md). The others are partial, and rest on
a reading of their source. A scene outside their rows gets \"unsupported\". They take 3.6.7's species and items, which
were compared with theirs only as far as those rows read them.
";

pub fn run(out: &mut Vec<u8>) -> io::Result<()> {
    writeln!(out, "{INTRODUCTION}\n| Ruleset | Covers | Evidence | Witness |\n|---|---|---|---|")?;
    for &rules in Ruleset::ALL {
        if rules.is_complete() {
            let claims = Claim::all().filter(|claim| claim.standing(rules).is_some()).count();
            let evidence = format!("The game's odds, in `corpus/{rules}.jsonl.gz`");
            writeln!(
                out,
                "| `{rules}` | Every page: {claims} claims | {evidence} | One for each claim that can be run |"
            )?;
        }
        for topic in rules.topics() {
            let witness = link(topic.name, &path_of_topic(rules, topic));
            writeln!(out, "| `{rules}` | {} | Its source | {witness} |", topic.extent)?;
        }
    }
    writeln!(out, "\n## Releases\n\n| Ruleset | Release |\n|---|---|")?;
    Ruleset::ALL.iter().try_for_each(|rules| writeln!(out, "| `{rules}` | {} |", rules.release()))?;

    writeln!(
        out,
        "\n## Differences from 3.6.7\n\nEach name links to a scene that shows it. Tables of species differ too.\n"
    )?;
    writeln!(out, "| Difference | In | Is |\n|---|---|---|")?;
    Differences::ALL.iter().try_for_each(|&difference| {
        let holders = listed(Ruleset::ALL.iter().filter(|&&rules| difference.holds_in(rules)));
        writeln!(
            out,
            "| {} | {holders} | {} |",
            link(difference.name, &path_of_difference(difference)),
            difference.meaning
        )
    })
}

fn link(name: &str, witness: &str) -> String {
    format!("[{name}](../model/witnesses/{witness}.toml)")
}
