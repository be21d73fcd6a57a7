//! The story's pages and what the residents say, as `story/story.json` lists them.

use super::{
    content_key::ContentKey,
    loader::{Loader, mounted},
    shop_tab::Trade,
};
use castle_rules::{Id, Problem, RoundId, SpeciesId, Whole, text_file::parse_json};
use serde::Deserialize;
use std::collections::BTreeMap;

const FOLDER: &str = "story";
const FILE: &str = "story/story.json";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub pages: Vec<Page>,
    remarks: BTreeMap<Trade, Vec<Remark>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub id: Id,
    /// The round whose first clear opens it. Without one, it is the opening.
    pub after: Option<RoundId>,
    pub panels: Whole<1, { Page::MOST_PANELS as u32 }>,
    /// Whose portrait stands for it at Grandmother's.
    pub figure: SpeciesId,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    pub id: Id,
    #[serde(default)]
    pub when: Occasion,
    /// It fits once the first of these rounds has been cleared, and until the second has.
    pub from: Option<RoundId>,
    pub until: Option<RoundId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    #[default]
    Any,
    FirstVisit,
    /// These three tell of the last round.
    Lost,
    LostToChampion,
    Flawless,
    /// Or chose a warden, or accepted a curse.
    Bought,
}

impl Page {
    pub const MOST_PANELS: usize = 4;

    pub fn title_key(&self) -> String {
        format!("story-{}", self.id)
    }

    /// For each panel, its picture's file and its caption's key.
    pub fn panels(&self) -> impl Iterator<Item = (String, String)> {
        (1..=self.panels.get())
            .map(|it| (format!("{FOLDER}/{}-{it}.jpg", self.id), format!("story-{}-{it}", self.id)))
    }
}

impl Remark {
    pub fn key(&self, trade: Trade) -> String {
        format!("{}-{}", ContentKey::Resident(trade).key(), self.id)
    }
}

impl Story {
    pub async fn load(loader: &Loader) -> Result<Self, Problem> {
        let (story, there) =
            (parse_json::<Self>(FILE, &loader.bytes(FILE).await?)?, loader.files_in(FOLDER));
        for (place, page) in story.pages.iter().enumerate() {
            let refuse = |cause| Err(Problem::new(FILE, cause).at_node(&page.id));
            if story.pages[..place].iter().any(|it| it.id == page.id) {
                return refuse("two pages have this id".to_owned());
            } else if let Some((file, _)) =
                page.panels().find(|it| !there.contains(&mounted(&it.0)))
            {
                let drawing = file.replace(".jpg", ".svg");
                return refuse(format!(
                    "there is no {file}; draw art/{drawing} and run `cargo xtask bake`"
                ));
            }
        }
        Ok(story)
    }

    pub fn remarks(&self, trade: Trade) -> &[Remark] {
        self.remarks.get(&trade).map_or(&[], Vec::as_slice)
    }

    /// Of all the strings that it needs.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        let captions = self.pages.iter().flat_map(|it| it.panels().map(|(_, key)| key));
        let remarks =
            self.remarks.iter().flat_map(|(&trade, all)| all.iter().map(move |it| it.key(trade)));
        self.pages.iter().map(Page::title_key).chain(captions).chain(remarks)
    }
}
