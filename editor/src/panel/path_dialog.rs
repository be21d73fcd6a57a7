//! The dialogs that ask for a file or a folder: of a pack, and of an export.

use super::form::{Control, Field, Form, Row};
use crate::request::{Errand, Request};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, UserInterface,
        file_browser::{
            FileSelector, FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter,
        },
        message::UiMessage,
        text_box::TextCommitMode,
        widget::WidgetBuilder,
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use std::path::Path;

const WIDTH: f32 = 540.0;

/// What a field of the dialog does.
#[derive(Clone, Copy)]
pub enum Use {
    Path,
    Name,
    Author,
    Stage,
    Rounds,
    Platform(bool),
    Browse,
    Accept,
    Close,
}

pub struct PathDialog {
    window: Handle<Window>,
    pub form: Form<Use>,
    selector: Handle<FileSelector>,
    /// With the path as it is typed so far.
    open: Option<(Errand, String)>,
    /// A refusal, or how an export is getting on.
    pub news: String,
}

fn modal(ui: &UserInterface, window: Handle<Window>) {
    ui.send(
        window,
        WindowMessage::Open {
            alignment: WindowAlignment::Center,
            modal: true,
            focus_content: false,
        },
    );
}

impl PathDialog {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let form = Form::new(ctx, TextCommitMode::Immediate);
        let window =
            WindowBuilder::new(WidgetBuilder::new().with_width(WIDTH + 20.0).with_height(250.0))
                .with_content(form.root)
                .with_title(WindowTitle::text("Castle Defense"))
                .can_minimize(false)
                .can_maximize(false)
                .open(false)
                .build(ctx);
        Self { window, form, selector: Handle::NONE, open: None, news: String::new() }
    }

    pub fn open(&mut self, ui: &UserInterface, errand: Errand, path: &Path) {
        ui.send(self.window, WindowMessage::Title(WindowTitle::text(words(&errand).0)));
        (self.open, self.news) = (Some((errand, path.display().to_string())), String::new());
        modal(ui, self.window);
    }

    pub fn close(&mut self, ui: &UserInterface) {
        self.open = None;
        ui.send(self.window, WindowMessage::Close);
    }

    /// `stages` are the game's.
    pub fn present(&mut self, ui: &mut UserInterface, stages: &[String]) {
        let Some((errand, path)) = &self.open else { return self.form.present(ui, Vec::new()) };
        let (_, about, what, accept) = words(errand);
        let mut rows: Vec<Row<Use>> = vec![vec![Field::plain(Control::Note(about.into(), WIDTH))]];
        match errand {
            Errand::NewPack { name, author, from, rounds } => {
                let name = Field::text("Pack name", name, 200.0, Use::Name);
                rows.push(vec![
                    Field::label("Name"),
                    name,
                    Field::label("Author"),
                    Field::text("Author", author, 180.0, Use::Author),
                ]);
                let chosen = stages.get(*from as usize - 1).map_or("", String::as_str);
                let stage = Field::choice("Copy of", stages.to_vec(), chosen, 190.0, Use::Stage);
                rows.push(vec![
                    Field::label("Start from"),
                    stage,
                    Field::label("with its first"),
                    Field::text("Rounds", rounds, 40.0, Use::Rounds),
                    Field::label("rounds"),
                ]);
            }
            &Errand::ExportProject { is_web } => rows.push(vec![
                Field::switch("Web site", is_web, Use::Platform(true)),
                Field::switch("Desktop game", !is_web, Use::Platform(false)),
            ]),
            _ => {}
        }
        rows.push(vec![
            Field::label(what),
            Field::text("Path", path, 380.0, Use::Path),
            Field::button("Browse...", Use::Browse),
        ]);
        rows.push(vec![
            Field::button(accept, Use::Accept),
            Field::button("Close", Use::Close).named("Close dialog"),
        ]);
        rows.push(vec![Field::plain(Control::Note(self.news.clone(), WIDTH)).named("News")]);
        self.form.present(ui, rows);
    }

    pub fn request(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Request> {
        let (errand, path) = self.open.as_mut()?;
        if let Some(FileSelectorMessage::Commit(chosen)) = message.data_for(self.selector) {
            let is_file_in_folder = *errand == Errand::ExportPack && chosen.is_dir();
            let name = Path::new(path).file_name().filter(|_| is_file_in_folder);
            *path = name.map_or(chosen.clone(), |name| chosen.join(name)).display().to_string();
        }
        let (&what, value) = self.form.used(message, ui)?;
        match (what, errand) {
            (Use::Path, _) => *path = value,
            (Use::Name, Errand::NewPack { name, .. }) => *name = value,
            (Use::Author, Errand::NewPack { author, .. }) => *author = value,
            (Use::Rounds, Errand::NewPack { rounds, .. }) => *rounds = value,
            (Use::Stage, Errand::NewPack { from, .. }) => {
                *from = value.split(' ').next()?.parse().ok()?
            }
            (Use::Platform(web), Errand::ExportProject { is_web }) => *is_web = web,
            (Use::Accept, errand) => return Some(Request::Run(errand.clone(), typed_path(path))),
            (Use::Browse, errand) => self.selector = browse(ui, errand, &typed_path(path)),
            _ => self.close(ui),
        }
        None
    }
}

/// As a file manager copies it, or a shell would take it.
fn typed_path(text: &str) -> std::path::PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

fn browse(ui: &mut UserInterface, errand: &Errand, path: &Path) -> Handle<FileSelector> {
    let filter = match errand {
        Errand::AddFile => {
            ["png", "jpg", "jpeg", "svg", "ogg"].into_iter().fold(PathFilter::new(), |all, it| {
                all.with_file_type(FileType::new_extension(it).with_description(it.to_uppercase()))
            })
        }
        _ => PathFilter::folder(),
    };
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(420.0).with_height(480.0));
    let selector = FileSelectorBuilder::new(
        window.with_title(WindowTitle::text("Choose")).open(false).with_remove_on_close(true),
    )
    .with_filter(filter)
    .with_path(path.ancestors().find(|it| it.is_dir()).unwrap_or(".".as_ref()))
    .build(&mut ui.build_ctx());
    modal(ui, selector.transmute());
    ui.send(selector, FileSelectorMessage::FocusCurrentPath);
    selector
}

/// Its title, what it does, what its path is, and its button.
fn words(errand: &Errand) -> (&'static str, &'static str, &'static str, &'static str) {
    match errand {
        Errand::NewPack { .. } => (
            "New Pack",
            "A pack is levels that you can pass on. It gets a folder of its own, named after it, inside the folder below.",
            "Folder",
            "Create pack",
        ),
        Errand::OpenPack => (
            "Open Pack",
            "Opens a pack's folder: the one with pack.json in it.",
            "Folder",
            "Open pack",
        ),
        Errand::AddFile => (
            "Add a Picture or Tune",
            "Copies a PNG, JPEG, SVG or Ogg Vorbis file into the pack. A large picture is scaled down.",
            "File",
            "Add file",
        ),
        Errand::ExportPack => (
            "Export Pack",
            "Saves and checks the pack, and writes the one file that a player adds under Custom Levels.",
            "File",
            "Export",
        ),
        Errand::ExportProject { .. } => (
            "Export Project",
            "Builds the whole game from the saved files, as `cargo xtask web` and `dist` do. The first time takes up to 20 minutes. Other files in the folder stay.",
            "Folder",
            "Export",
        ),
    }
}
