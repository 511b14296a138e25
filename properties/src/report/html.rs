//! A report as one page, which needs no other file and runs no script.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use model::claims::{Claim, Page, Verdict};
use scene::Fraction;

use super::text::sketch_with_map;
use super::{Assessment, Mismatch, Report, Standing, Status, sketch};
use crate::compare::Contrast;
use crate::present::text::{counted, grouped, inert, listed, percent};

/// The page.
pub fn write(report: &Report) -> String {
    let (title, verdicts) = (inert(&report.headline()), report.overall());
    let failures = report.failures();
    let mut anchored = BTreeSet::new();
    let mut anchor = |found: &Mismatch| anchored.insert(found.name()).then(|| found.name());
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Touchstone: " (title) }
                style { (PreEscaped(include_str!("html.css"))) }
            }
            body {
                h1.agrees[report.standing() == Standing::Agrees] { (title) }
                ol {
                    @for (number, finding) in (1..).zip(&report.findings) {
                        @let (lead, _) = report.parts_of(finding);
                        li { a href={ "#finding-" (number) } { (title_of(lead, finding.scenes)) } ": " (inert(&lead.gist())) }
                    }
                }
                table {
                    tr { th { "run" } td { (report.settings()) } }
                    @for (heading, fact) in report.facts() { tr { th { (heading) } td { (inert(&fact)) } } }
                }
                @for failure in failures {
                    h2 { "Failure" }
                    pre { (inert(&failure.refusal.to_string())) }
                    @if failure.scenes > 0 { p { (counted(failure.scenes, "scene")) ", such as:" } pre { (sketch(&failure.case)) } }
                }
                @for (number, finding) in (1..).zip(&report.findings) {
                    @let (lead, others) = report.parts_of(finding);
                    section id={ "finding-" (number) } {
                        h2 { (number) ". " (title_of(lead, finding.scenes)) }
                        div.difference id=[anchor(lead)] { (difference(lead)) }
                        @for other in others {
                            details { summary { "It seems to explain " (title_of(other, other.scenes)) } div.difference id=[anchor(other)] { (difference(other)) } }
                        }
                    }
                }
                h2 { "Claims" }
                p { "The first column is how the wiki page stands against the game, and the last how the subject stands against the model. The count is of the compared scenes that used the claim." }
                @for &page in Page::ALL { (claims(report, page, &verdicts)) }
                h2 { "Laws" }
                table {
                    @for (law, scenes) in report.laws.iter().filter(|(law, _)| verdicts.contains_key(*law)) {
                        tr { td { code { (law) } } (coverage(law, *scenes, &verdicts[law])) }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn title_of(found: &Mismatch, scenes: u64) -> String {
    let known = if found.known { ", accepted by the baseline" } else { "" };
    format!("{} ({}{known})", found.name(), counted(scenes, "scene"))
}

fn difference(found: &Mismatch) -> Markup {
    html! {
        @if let Some(rule) = found.rule { p { "The rule: " (rule) " " (found.place_in_source()) } }
        @for note in &found.notes { p { (note) } }
        @if let Some(objection) = found.objection { p { "(" (objection) ")" } }
        div {
            @if let Some(given) = found.sequence() { pre { (sketch(given)) } p { "It goes wrong at this step:" } }
            pre { (sketch_with_map(&found.case)) }
        }
        div {
            @for contrast in found.tables() { (table(contrast)) }
            @if let Some(said) = &found.messages { p { "For context:" } (table(said)) }
        }
        @if let Some(replay) = &found.replay { p { code { (inert(replay)) } } }
    }
}

fn table(contrast: &Contrast) -> Markup {
    let bar = |side: &str, odds: &Fraction| {
        html! {
            div class={ (side) " bar" } style={ "width: " (format!("{:.2}", 100.0 * odds.approximate())) "%" } {}
        }
    };
    let figure = |odds: &Fraction, samples: Option<u32>| match samples {
        _ if *odds == Fraction::ZERO => "never".to_owned(),
        Some(_) => format!("about {}", percent(odds).trim()),
        None => format!("{odds} ({})", percent(odds).trim()),
    };
    let [expected, got] = contrast.headings();
    html! {
        table {
            tr { th { (inert(&contrast.field)) } th.odds { span.expected { (expected) } " and " span.got { (got) } } }
            @for row in &contrast.values {
                tr {
                    td { (inert(&row.value)) }
                    td {
                        (bar("expected", &row.expected))
                        (bar("got", &row.got))
                        span.expected { (figure(&row.expected, contrast.expected_samples)) } ", "
                        span.got { (figure(&row.got, contrast.got_samples)) }
                    }
                }
            }
        }
    }
}

fn claims(report: &Report, page: Page, verdicts: &IndexMap<&str, Assessment>) -> Markup {
    let verdict = |claim: Claim| {
        let in_run = report.rules.iter().find_map(|rules| Some(claim.standing(rules)?.0));
        in_run.or(claim.standings().next().map(|(_, verdict, _)| verdict))
    };
    let of_page = || report.claims.iter().filter(move |(claim, _)| claim.page() == page);
    let agreeing = of_page().filter(|(claim, _)| verdicts[claim.id()].status == Status::Agrees).count();
    html! {
        @if of_page().next().is_some() {
            details open {
                summary { (page) ": agrees on " (agreeing) " of " (of_page().count()) }
                table {
                    @for wanted in [Verdict::Wrong, Verdict::Incomplete, Verdict::Silent, Verdict::Confirmed] {
                        @for (claim, scenes) in of_page().filter(|(claim, _)| verdict(**claim) == Some(wanted)) {
                            tr {
                                td class=(wanted) { (wanted) }
                                td.claim { code { (claim) } }
                                td { (claim.correction().filter(|_| wanted == Verdict::Silent).unwrap_or(claim.statement())) }
                                (coverage(claim.id(), *scenes, &verdicts[claim.id()]))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn coverage(name: &str, scenes: u64, Assessment { status, reason, needs }: &Assessment) -> Markup {
    html! {
        td.count { (grouped(scenes)) }
        td.verdict {
            @match status {
                Status::Differs => a.differs href={ "#" (name) } { (status) },
                _ => strong.agrees[*status == Status::Agrees] { (status) },
            }
            " " small { (reason) @if !needs.is_empty() { " (" (listed(needs)) ")" } }
        }
    }
}
