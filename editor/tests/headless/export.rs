//! File > Export Project.

use crate::{
    designer::{Designer, edit},
    stages::STAGE,
};
use std::{env, fs, path::Path, process::Command, thread, time::Duration};

/// Returns what the dialog says in the end.
fn export_to(folder: &str, designer: &Designer) -> String {
    designer.choose_from_menu("Export Project...");
    assert!(designer.with(|editor| editor.export_window.is_none()));
    designer.retype("Path", folder);
    designer.click("Export");
    designer.settle();
    while designer.text("News").starts_with("Exporting, for") {
        thread::sleep(Duration::from_millis(500));
    }
    designer.text("News")
}

#[test]
#[ignore = "it builds the web game; scripts/test-builds runs it"]
fn it_makes_the_site_that_the_tool_makes_and_deletes_nothing_else() {
    edit(STAGE, |designer| {
        for (file, text) in [("out/notes.txt", "mine"), ("other/index.html", "another site")] {
            castle_game::tooling::write_into(".".as_ref(), file, text.as_bytes()).unwrap();
        }
        assert!(export_to("other", designer).contains("another site's page"));
        designer.click("Close dialog");
        let news = export_to("out", designer);
        assert!(news.starts_with("Done."), "{news}");
        assert_eq!(fs::read_to_string("out/notes.txt").unwrap(), "mine");

        let here = env::current_dir().unwrap();
        let mut tool = Command::new(env!("CARGO"));
        tool.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
            .args(["xtask", "web", "--data"]);
        assert!(
            tool.arg(here.join("data"))
                .arg("--out")
                .arg(here.join("tool"))
                .output()
                .unwrap()
                .status
                .success()
        );
        assert!(fs::read("out.zip").unwrap() == fs::read("tool.zip").unwrap());
    });
}
