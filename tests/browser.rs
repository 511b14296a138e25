//! The HTML report, as a browser has it.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::*;
use serde_json::Value;

/// Opens a page in a frame beside a script that measures it, since the page itself allows no script.
const PROBE: &str = r#"<iframe src="report.html" width="1200" height="900"></iframe><pre></pre><script>
onload = () => {
  const page = frames[0].document, all = (selector) => [...page.querySelectorAll(selector)];
  document.querySelector("pre").textContent = JSON.stringify({
    title: page.querySelector("h1").textContent,
    pages: all("summary").map((summary) => summary.textContent),
    bars: all("[id='web/stuck-time'] .bar").map((bar) => bar.getBoundingClientRect().width),
    brokenLinks: all("a").filter((link) => !page.getElementById(link.getAttribute("href").slice(1))).length,
    foreign: all("script, b, img, link, [src]").length + frames[0].performance.getEntriesByType("resource").length,
    overflows: page.documentElement.scrollWidth > 1200,
  });
};
</script>"#;

fn measured(folder: &Path) -> Value {
    fs::write(folder.join("probe.html"), PROBE).unwrap();
    let offline = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom";
    // Chromium will not start as root with its sandbox on.
    let as_root = Ran::of(Command::new("id").arg("-u")).out.trim() == "0";
    let mut chromium = Command::new("chromium");
    chromium.args(offline.split_whitespace()).args(as_root.then_some("--no-sandbox"));
    chromium.arg(format!("--user-data-dir={}", folder.join("profile").display()));
    let dom = Ran::of(chromium.arg(format!("file://{}", folder.join("probe.html").display()))).exits(0).out;
    serde_json::from_str(dom.split("<pre>").nth(1).unwrap().split("</pre>").next().unwrap()).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_stands_alone_and_draws_each_difference_to_scale() {
    let (folder, scene) = (tempfile::tempdir().unwrap(), path("scenes/web-strength-10.toml"));
    touchstone_in(
        folder.path(),
        &["check", "--subject", "pages", "--scene", &scene, "--html", "report.html"],
    )
    .exits(1);
    let page = measured(folder.path());
    assert!(page["title"].as_str().unwrap().starts_with("pages differs"), "{page}");
    assert_eq!(page["pages"].as_array().unwrap().len(), properties::Page::ALL.len());
    assert!(page["brokenLinks"] == 0 && page["foreign"] == 0 && page["overflows"] == false, "{page}");
    // The game has 2 to 5 turns at 1/4 each, and the page has 4 or 5 at 1/2 each. Both have one message.
    let widths: Vec<f64> = serde_json::from_value(page["bars"].clone()).unwrap();
    let quarters: Vec<f64> = widths.iter().map(|width| (width / widths[0]).round()).collect();
    assert_eq!(quarters, [1.0, 0.0, 1.0, 0.0, 1.0, 2.0, 1.0, 2.0, 4.0, 4.0]);
}

#[test]
#[ignore = "needs Chromium and Python"]
fn a_subjects_text_stays_text() {
    let (folder, script) = (tempfile::tempdir().unwrap(), path("tests/broken.py"));
    let arguments = [
        "check",
        "--scenes",
        "40",
        "--html",
        "report.html",
        "--",
        "python3",
        &script,
        "hostile-text",
        "pids",
    ];
    touchstone_in(folder.path(), &arguments).exits(1);
    assert!(fs::read_to_string(folder.path().join("report.html")).unwrap().contains("&lt;b&gt;"));
    assert_eq!(measured(folder.path())["foreign"], 0);
}
