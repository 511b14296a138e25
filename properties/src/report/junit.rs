//! A report as JUnit XML: a test case for each claim and law, and one for the subject's own health.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Assessment, Report, Standing, Status};
use crate::present::text::inert;

/// The XML. Only what agrees in every ruleset passes. What is in doubt, not checked or accepted is skipped.
pub fn write(report: &Report) -> String {
    let mut verdicts = report.overall();
    // A subject that has dropped a whole ruleset gets no verdicts there.
    for lost in report.baseline.iter().flat_map(|review| &review.no_longer_checked) {
        let reason = format!("the subject does not declare {}", lost.rules);
        verdicts.entry(&lost.name).or_insert(Assessment::new(Status::NotChecked, reason));
    }
    let cases = verdicts.iter().map(|(name, verdict)| {
        let group = name.split_once('/').map_or("laws", |(page, _)| page);
        let mut case = case(group, name, status(report, name, verdict));
        case.set_system_out(verdict.to_string());
        case
    });
    let mut suite = TestSuite::new(xml_safe(&report.subject));
    suite.set_system_out(xml_safe(&summary(report)));
    suite.add_test_cases(cases.chain([case("subject", "answers", health(report))]));
    let mut document = quick_junit::Report::new("touchstone");
    document.add_test_suite(suite);
    document.to_string().expect("writing to memory cannot fail")
}

fn summary(report: &Report) -> String {
    let facts = report.facts().into_iter().map(|(heading, fact)| format!("\n{heading}: {fact}"));
    report.headline() + &facts.collect::<String>()
}

/// XML cannot hold control characters or these two, even escaped.
fn xml_safe(text: &str) -> String {
    inert(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn case(group: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(name, status);
    case.set_classname(group);
    case
}

fn explained(mut status: TestCaseStatus, message: &str, details: &str) -> TestCaseStatus {
    status.set_message(message).set_description(xml_safe(details));
    status
}

fn status(report: &Report, name: &str, verdict: &Assessment) -> TestCaseStatus {
    let failure = TestCaseStatus::non_success(NonSuccessKind::Failure);
    let lost =
        report.baseline.iter().flat_map(|review| &review.no_longer_checked).find(|lost| lost.name == name);
    let all = report.differences.iter().filter(|found| found.name() == name);
    let found = all.clone().min_by_key(|found| found.known);
    let details =
        |known| all.filter(|found| found.known == known).map(ToString::to_string).collect::<String>();
    match (found, lost.filter(|_| !report.updates_baseline)) {
        (Some(new), _) if !new.known => explained(failure, &verdict.to_string(), &details(false)),
        (_, Some(lost)) => {
            explained(failure, &format!("no longer checked in {}", lost.rules), &verdict.to_string())
        }
        (Some(_), _) => {
            explained(TestCaseStatus::skipped(), "differs, as the baseline accepts", &details(true))
        }
        _ if verdict.status == Status::Agrees => TestCaseStatus::success(),
        _ => explained(TestCaseStatus::skipped(), &verdict.to_string(), ""),
    }
}

fn health(report: &Report) -> TestCaseStatus {
    match report.standing() {
        Standing::Broken => explained(
            TestCaseStatus::non_success(NonSuccessKind::Error),
            &report.conclusion(),
            &report.to_string(),
        ),
        Standing::Agrees | Standing::Differs => TestCaseStatus::success(),
    }
}
