//! A language is its `.ftl` file, and its font if it needs one.

use super::*;
use crate::tooling::NewStage;

/// With English, Korean and this tag, whose strings are the English but for the Start button's.
fn with_language(tag: &str, start: &str) -> TempDir {
    let data = copy_of_data();
    for other in shipped_languages().iter().filter(|it| !["en", "ko"].contains(&&*it.to_string())) {
        fs::remove_file(data.path().join(format!("locales/{other}.ftl"))).unwrap();
    }
    let file = data.path().join(format!("locales/{tag}.ftl"));
    fs::copy(data.path().join("locales/en.ftl"), &file).unwrap();
    edit(file, "start = Start", &format!("start = {start}"));
    data
}

fn problems_of(data: &TempDir) -> String {
    let problems = Project::open_checked(data.path(), |_, _| {}).err().unwrap_or_default();
    problems.iter().map(ToString::to_string).collect()
}

#[test]
fn a_new_file_is_found_asked_for_by_its_tag_chosen_in_the_settings_and_kept() {
    let (data, saves) = (with_language("pt-BR", "Jogar"), tempfile::tempdir().unwrap());
    let speaking = |tag: &str| Launch {
        data_folder: Some(data.path().into()),
        language: tag.parse().ok(),
        ..saving_in(&saves)
    };
    assert_eq!(speaking("pt").check_request(), Ok(()));
    assert_eq!(
        speaking("fr").check_request().unwrap_err(),
        "the game does not speak fr; it speaks en, ko, pt-BR"
    );
    play(speaking("pt"), |game| {
        game.wait_for(Showing::Title);
        game.expect_text("Jogar");
    });
    play(speaking("en"), |game| {
        game.wait_for(Showing::Title);
        game.click_all(&["title-settings", "language", "language"]);
    });
    play(speaking(""), |game| {
        game.wait_for(Showing::Title);
        game.expect_text("Jogar");
    });

    // Without the file, the other settings still load.
    play(Launch { language: None, ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Title);
        assert_eq!(game.front(), "title");
    });
}

#[test]
fn a_new_stage_gets_a_name_in_every_language() {
    let data = with_language("fr", "Jouer");
    let stage = NewStage { name: "Bamboo Hills", korean: None, from: None };
    stage.add_to(&Project::open(data.path()).unwrap()).unwrap();
    assert_eq!(problems_of(&data), "");
}

#[test]
fn a_language_with_a_font_of_its_own_is_drawn_with_it() {
    let data = with_language("pl", "Zacznij grę");
    assert!(problems_of(&data).contains("locales/pl.ftl, line 6: `start`: the font has no glyph"));
    let latin = fyrox::gui::font::BUILT_IN_FONT.data_source.as_ref().unwrap();
    fs::write(data.path().join("font/pl.ttf"), &latin.bytes).unwrap();
    assert_eq!(problems_of(&data), "");
    play(
        Launch { data_folder: Some(data.path().into()), language: "pl".parse().ok(), ..launch() },
        |game| {
            let has_polish = || {
                game.with_director(|director, ui| {
                    let label: crate::ui::Label = director.widget("version").transmute();
                    ui[label].font().data_ref().inner.as_ref().unwrap().has_glyph('ę')
                })
            };
            game.wait_for(Showing::Title);
            assert!(has_polish());
            game.click_all(&["title-settings", "language"]);
            assert!(!has_polish());
        },
    );
}

#[test]
fn a_file_that_is_not_named_after_a_tag_is_refused_with_the_right_name() {
    assert!(
        problems_of(&with_language("pt_br", "Jogar"))
            .contains("locales/pt_br.ftl: name it pt-BR.ftl")
    );
    assert!(
        problems_of(&with_language("French", "Jouer")).contains("name it after its language's tag")
    );
}
