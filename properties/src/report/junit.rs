//! A report as JUnit XML: a test case for each claim and law, and one for the subject's own health.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::present::text::inert;
use crate::{Report, Standing};

/// The XML. What was not reached, and what the baseline accepts, is skipped and never passed.
pub fn write(report: &Report) -> String {
    let claims = report.claims.iter().map(|(claim, scenes)| (claim.page().word(), claim.id(), *scenes));
    let laws = report.laws.iter().map(|(law, scenes)| ("laws", *law, *scenes));
    let mut tested: Vec<(&str, &str, u64)> = claims.chain(laws).collect();
    // A run on one page can still differ under a claim of another.
    for difference in &report.differences {
        if tested.iter().all(|(_, name, _)| *name != difference.name()) {
            tested.push((difference.claim.page().word(), difference.name(), difference.scenes));
        }
    }
    let cases =
        tested.into_iter().map(|(group, name, scenes)| case(group, name, status(report, name, scenes)));
    let mut suite = TestSuite::new(xml_safe(&report.subject));
    suite.add_test_cases(cases.chain([case("subject", "answers", health(report))]));
    let mut document = quick_junit::Report::new("touchstone");
    document.add_test_suite(suite);
    document.to_string().expect("writing to memory cannot fail")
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

fn status(report: &Report, name: &str, scenes: u64) -> TestCaseStatus {
    match report.differences.iter().find(|difference| difference.name() == name) {
        Some(known) if known.known => {
            explained(TestCaseStatus::skipped(), "differs, as the baseline accepts", &known.to_string())
        }
        Some(new) => {
            explained(TestCaseStatus::non_success(NonSuccessKind::Failure), "differs", &new.to_string())
        }
        None if scenes == 0 => explained(TestCaseStatus::skipped(), "no compared scene reached it", ""),
        None => TestCaseStatus::success(),
    }
}

fn health(report: &Report) -> TestCaseStatus {
    match report.standing() {
        Standing::Broken => explained(
            TestCaseStatus::non_success(NonSuccessKind::Error),
            &report.verdict(),
            &report.to_string(),
        ),
        Standing::Agrees | Standing::Differs => TestCaseStatus::success(),
    }
}
