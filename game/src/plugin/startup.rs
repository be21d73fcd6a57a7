//! Loads and checks what the title needs.

use super::{notices::NoticeWidgets, text};
use crate::{
    dialogs,
    navigation::Manifest,
    screens, scripts,
    services::assets::{Assets, Loader, Locale, shared_text},
    ui::LayoutFiles,
};
use castle_rules::{Content, Problem};

pub fn manifest(content: &Content) -> Manifest<'_> {
    let mut manifest = Manifest::new(content);
    for declare in screens::ALL.iter().chain(dialogs::ALL) {
        declare(&mut manifest);
    }
    manifest
        .widgets::<NoticeWidgets>()
        .messages(text::ALL)
        .messages(scripts::text::ALL)
        .messages(shared_text::ALL);
    manifest
}

/// Everything but the scenes and the late assets.
pub async fn load_startup(loader: &Loader) -> Result<(Assets, LayoutFiles), Vec<Problem>> {
    let assets = Assets::load(loader).await?;
    let Manifest { layouts, message_keys, .. } = manifest(&assets.content);
    let files = LayoutFiles::load(loader, &layouts).await?;
    let labels = files.label_keys().into_iter().chain(assets.story.keys()).collect();
    let check = |it: &Locale| {
        it.strings.problems(&assets.content, &message_keys, &labels, |c| it.can_show(c))
    };
    let problems = Vec::from_iter(assets.locales.iter().flat_map(check));
    if problems.is_empty() { Ok((assets, files)) } else { Err(problems) }
}
