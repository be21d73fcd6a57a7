//! The campaign as it is being edited, and its way to and from the files of `data/`.

use crate::{autosave, draft::Draft, rules::Rules};
use castle_game::tooling::{
    Loader, Project, StageNames, map_file, mounted, read_file, renamed_strings, stage_file,
    stage_names, write_into,
};
use castle_rules::{Content, Problem, StageId, content::Campaign, text_file::parse_json};
use fyrox::core::log::Log;
use fyroxed_base::{Editor, scene::container::EditorSceneEntry};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    time::SystemTime,
};

/// For what a save displaces. It is outside `data/`, so the game never sees it.
const ASIDE_FOLDER: &str = "set-aside";
/// In the folder of the scenes' copies.
const RECOVERY_FILE: &str = "campaign.json";

/// `campaign.json`, with its stages' lines of the strings files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedCampaign {
    pub campaign: Campaign,
    pub names: StageNames,
}

pub struct OpenCampaign {
    /// `None` until `campaign.json` has once been parsed.
    pub draft: Option<Draft<NamedCampaign>>,
    /// The draft as `rules` has it.
    pub shown: Option<NamedCampaign>,
    pub rules: Rules,
    /// The last content without a problem, which lends the pages its species and tunes.
    pub sound: Option<Rc<Content>>,
    /// The rules files, as they were last read.
    files: BTreeMap<&'static str, Result<Vec<u8>, Problem>>,
    /// Every stage that a save has left out, and the folder that holds their scenes.
    removed: (BTreeSet<StageId>, PathBuf),
    /// What a crash left: the campaign as it was stored then, and as it was edited.
    recovered: Option<[NamedCampaign; 2]>,
}

fn read(file: &str) -> Result<Vec<u8>, Problem> {
    read_file(&mounted(file)).map_err(|problem| Problem::new(file, problem.cause))
}

pub fn read_campaign() -> Result<Campaign, Problem> {
    parse_json(Content::CAMPAIGN_FILE, &read(Content::CAMPAIGN_FILE)?)
}

/// A new one for each second, so that nothing there is written over.
fn aside_folder() -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Path::new(ASIDE_FOLDER).join(now.as_secs().to_string())
}

fn set_aside(bytes: &[u8], why: &str) -> Result<(), Problem> {
    let folder = aside_folder();
    write_into(&folder, Content::CAMPAIGN_FILE, bytes)?;
    Log::warn(format!("{} {why} It is kept in {}.", Content::CAMPAIGN_FILE, folder.display()));
    Ok(())
}

impl OpenCampaign {
    pub fn new() -> Self {
        let recovered = fs::read(Path::new(autosave::FOLDER).join(RECOVERY_FILE)).ok();
        let mut open = Self {
            draft: None,
            shown: None,
            rules: Rules { campaign: None, content: Err(Vec::new()), unchecked: None },
            sound: None,
            files: BTreeMap::new(),
            removed: (BTreeSet::new(), aside_folder()),
            recovered: recovered.and_then(|bytes| serde_json::from_slice(&bytes).ok()),
        };
        open.read_files(None);
        open
    }

    /// Those whose Ctrl+S saves it.
    pub fn tabs(editor: &Editor) -> impl Iterator<Item = &EditorSceneEntry> {
        let is_its = |path: &Path| {
            ["stages", "maps"].iter().any(|it| path.with_file_name("").ends_with(mounted(it)))
        };
        editor.scenes.iter().filter(move |tab| tab.path.as_deref().is_some_and(is_its))
    }

    pub fn has_edits(&self) -> bool {
        self.draft.as_ref().is_some_and(Draft::has_edits)
    }

    /// Takes in what has been written elsewhere. Without a loader, it takes the names to be as they
    /// were. Returns whether the rules have changed.
    pub fn read_files(&mut self, loader: Option<&Loader>) -> bool {
        let files = BTreeMap::from_iter(Content::FILES.iter().map(|&file| (file, read(file))));
        let has_changed = std::mem::replace(&mut self.files, files) != self.files;
        if let Some(campaign) = self.stored_campaign() {
            let known = || self.draft.as_ref().map(|it| it.stored.names.clone());
            let names = loader.and_then(|it| stage_names(it, &campaign).ok()).or_else(known);
            let stored = NamedCampaign { campaign, names: names.unwrap_or_default() };
            let draft = self.draft.get_or_insert_with(|| Draft::new(stored.clone()));
            if draft.stored != stored && !draft.follow(stored) {
                let why = "was changed elsewhere, in a part that has unsaved edits here.";
                Log::verify(set_aside(draft.stored.campaign.to_json().as_bytes(), why));
            }
        }
        self.show_draft(has_changed)
    }

    fn stored_campaign(&self) -> Option<Campaign> {
        parse_json(Content::CAMPAIGN_FILE, self.files[Content::CAMPAIGN_FILE].as_ref().ok()?).ok()
    }

    /// While no tab is unsaved, the files are the truth: so closing one drops its edits. Returns
    /// whether the rules have changed.
    pub fn update(&mut self, editor: &Editor) -> bool {
        if !Self::tabs(editor).any(|tab| tab.has_unsaved_changes) {
            self.draft.iter().for_each(Draft::drop_edits);
        }
        self.show_draft(false)
    }

    fn show_draft(&mut self, have_files_changed: bool) -> bool {
        let edited = self.draft.as_ref().map(Draft::edited);
        if !have_files_changed && edited.as_deref() == self.shown.as_ref() {
            return false;
        }
        self.shown = edited.map(|it| it.clone());
        let edits = self.shown.as_ref().filter(|_| self.has_edits());
        let content = Content::parse(|file| match edits {
            Some(it) if file == Content::CAMPAIGN_FILE => Ok(it.campaign.to_json().into_bytes()),
            _ => self.files[file].clone(),
        });
        let campaign = edits.map(|it| it.campaign.clone()).or_else(|| self.stored_campaign());
        self.sound = content.clone().ok().map(Rc::new).or(self.sound.take());
        let both = self.sound.as_ref().zip(campaign.clone());
        let unchecked = both.map(|(sound, campaign)| sound.with_unchecked_campaign(campaign));
        self.rules = Rules { campaign, content, unchecked };
        self.keep_for_recovery();
        true
    }

    fn keep_for_recovery(&self) {
        let folder = Path::new(autosave::FOLDER);
        match self.draft.as_ref().filter(|it| it.has_edits()) {
            Some(draft) => {
                let both = serde_json::json!([draft.stored, *draft.edited()]).to_string();
                Log::verify(write_into(folder, RECOVERY_FILE, both.as_bytes()));
            }
            // What a crash left stays until its tabs are back.
            None if self.recovered.is_some() && autosave::Autosave::has_copies_of("data") => {}
            None => drop(fs::remove_file(folder.join(RECOVERY_FILE))),
        }
    }

    /// Once the tabs that a crash left unsaved are back.
    pub fn recover(&mut self, loader: &Loader) {
        if let Some([stored, edited]) = self.recovered.take() {
            self.draft.insert(Draft::new(stored)).set(edited);
            self.read_files(Some(loader));
        }
    }

    pub fn save(&mut self, loader: &Loader) -> Result<(), Problem> {
        self.read_files(Some(loader));
        let is_unparsed = self.stored_campaign().is_none();
        let Some(draft) = self.draft.as_mut().filter(|it| it.has_edits()) else { return Ok(()) };
        let (new, data) = (draft.edited().clone(), mounted(""));
        if let (Ok(theirs), true) = (&self.files[Content::CAMPAIGN_FILE], is_unparsed) {
            set_aside(theirs, "was changed elsewhere, and cannot be parsed.")?;
        }
        for (file, bytes) in renamed_strings(loader, &draft.stored.names, &new.names)? {
            write_into(&data, file, &bytes)?;
        }
        if draft.stored.campaign != new.campaign {
            let file = new.campaign.to_json().into_bytes();
            write_into(&data, Content::CAMPAIGN_FILE, &file)?;
            self.files.insert(Content::CAMPAIGN_FILE, Ok(file));
        }
        let old = std::mem::replace(&mut draft.stored, new).campaign.stages.into_iter();
        let kept = &draft.stored.campaign;
        self.removed
            .0
            .extend(old.map(|it| it.id).filter(|it| kept.stage_number(it.as_str()).is_none()));
        self.keep_for_recovery();
        Ok(())
    }

    /// Moves the scenes of removed stages out of `data/`, and those of stages that an undo has brought
    /// back into it. It must follow FyroxEd's own save, which would write a removed one anew.
    pub fn move_scenes(&self, loader: &Loader) -> Result<(), Problem> {
        let (Some(draft), (removed, aside)) = (&self.draft, &self.removed) else { return Ok(()) };
        let mut has_moved = false;
        for id in removed {
            let is_back = draft.stored.campaign.stage_number(id.as_str()).is_some();
            let scenes = [stage_file(id), map_file(id)];
            for file in scenes.into_iter().flat_map(|it| [format!("{it}.meta"), it]) {
                let (inside, outside) = (mounted(&file), aside.join(&file));
                let (from, to) = if is_back { (outside, inside) } else { (inside, outside) };
                if from.exists() && !(is_back && to.exists()) {
                    let moved = fs::create_dir_all(to.with_file_name(""))
                        .and_then(|()| fs::rename(from, to));
                    moved.map_err(|it| Problem::new(file, format!("it cannot be moved: {it}")))?;
                    has_moved = true;
                }
            }
        }
        if has_moved {
            loader.resources().update_or_load_registry();
            Project::open(&mounted(""))?.register_files()?;
        }
        Ok(())
    }
}
