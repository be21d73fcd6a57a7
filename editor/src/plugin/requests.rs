//! What each request does.

use super::tools::LevelTools;
use crate::{
    document::{Kind, OpenScene},
    edits,
    pages::Book,
    preview::EditorArt,
    problems::Culprit,
    request::{Page, Request},
    round_column::Column,
    simulation::Simulation,
};
use castle_game::tooling::{NewStage, mounted, read_stage};
use castle_rules::{RoundId, content::Campaign};
use fyroxed_base::{Editor, message::Message};

const BROKEN_RULES: &str = "Fix the rules first; the problems list says how.";

impl LevelTools {
    /// A failure is a sentence for the designer.
    pub(super) fn serve(&mut self, request: Request, editor: &mut Editor) -> Result<(), String> {
        self.reread_rules(editor);
        let document = self.document(editor);
        let open = || document.as_ref().ok_or("Open a stage or its map first.");
        let (sender, ui) = (editor.message_sender.clone(), editor.engine.user_interfaces.first());
        match request {
            Request::ShowPanel => self.panel.open(ui),
            Request::Open(kind, number) => self.open(editor, kind, number)?,
            Request::AskForNewStage if self.is_on_pack => {
                return Err("A pack's stages are added on its Pack page.".into());
            }
            Request::AskForNewStage => {
                let last = self.campaign()?.stages.last().map(|stage| &stage.id);
                let source =
                    document.as_ref().filter(|open| open.number.is_some()).map(|open| &open.id);
                self.panel.new_stage.open(ui, source.or(last).ok_or(BROKEN_RULES)?.as_str());
            }
            Request::NewStage { name, korean } => {
                let korean = Some(korean.as_str()).filter(|name| !name.trim().is_empty());
                let from = document.and_then(|open| open.number);
                self.add_stage(editor, NewStage { name: &name, korean, from })?;
            }
            Request::CheckAll => self.problems().check_again(),
            Request::Show(culprit) => self.show(editor, culprit)?,

            Request::Snap(is_on) => self.snaps = is_on,
            Request::Arrange(preset) => {
                let ((kit, rounds), map) = (self.map_tools(open()?)?, open()?);
                sender.do_command(edits::arrange(
                    map.graph_mut(editor),
                    map.root,
                    kit,
                    rounds,
                    preset,
                )?);
            }
            Request::SetMarkerRound(round) => {
                sender.do_command(edits::set_round(
                    open()?.graph(editor),
                    open()?.selected,
                    round,
                )?);
            }
            Request::AddZone => {
                sender.do_command(edits::add_zone(open()?.graph_mut(editor), open()?.root)?)
            }
            Request::AddMount => {
                sender.do_command(edits::add_mount(open()?.graph_mut(editor), open()?.root)?)
            }
            Request::DeleteSelected
                if editor.scenes.current_scene_entry_ref().selection.len() > 1 =>
            {
                sender.send(Message::OpenNodeRemovalDialog);
            }
            Request::DeleteSelected => {
                let open = open()?;
                sender.do_command(edits::delete(open.graph(editor), open.root, open.selected)?);
            }

            Request::SetCell { round, column, text } => {
                self.set_cell(editor, open()?, round, column, &text)?
            }
            Request::Ask(errand) => self.ask(editor, errand)?,
            Request::Run(errand, path) => match self.run(editor, errand, &path) {
                Ok(None) => self.panel.dialog.close(ui),
                Ok(Some(news)) | Err(news) => self.panel.dialog.news = news,
            },
            Request::EditPack(name, new, cursor) => {
                self.edit_pack(editor, &name, *new)?;
                self.cursor = cursor;
            }
            Request::EditCampaign(name, new, cursor) => {
                self.edit_campaign(editor, &name, *new)?;
                self.cursor = cursor;
            }
            Request::Turn(cursor) => self.cursor = cursor,
            Request::SetBackdrop(file) => self.set_backdrop(editor, open()?, &file)?,
            Request::PlaceProp(file) => self.place_prop(editor, open()?, &file)?,
            Request::CopyCode => self.copy_code(editor)?,

            Request::Simulate => self.simulate(editor, open()?)?,
            Request::Play(round) => {
                self.cursor.round = round.map_or(self.cursor.round, |it| it as usize - 1);
                sender.send(Message::SwitchToBuildMode { play_after_build: true });
            }
        }
        Ok(())
    }

    fn campaign(&self) -> Result<&Campaign, String> {
        self.rules().campaign.as_ref().ok_or_else(|| BROKEN_RULES.into())
    }

    /// The drawings for new markers, and how many rounds a map has.
    pub(super) fn map_tools(&self, map: &OpenScene) -> Result<(&EditorArt, u32), String> {
        Ok((
            self.kit.as_ref().map_err(ToString::to_string)?,
            self.campaign()?.rounds_in(map.number.unwrap_or(1)),
        ))
    }

    fn open(&mut self, editor: &Editor, kind: Kind, number: u32) -> Result<(), String> {
        if let (Some(kind), Ok(workshop)) = (kind.in_pack(), self.workshop()) {
            return workshop.open_tab(editor, kind, number).map_err(|it| it.to_string());
        }
        let ground = || Some(&self.rules().content.as_ref().ok()?.hunt().ground(number)?.id);
        let id = match kind {
            Kind::Ground => ground(),
            _ => self.campaign()?.stage(number).map(|stage| &stage.id),
        };
        open_file(editor, &kind.file(id.ok_or(BROKEN_RULES)?))
    }

    fn show(&mut self, editor: &Editor, culprit: Culprit) -> Result<(), String> {
        match culprit {
            Culprit::Node(node) if node.is_some() => {
                editor.message_sender.do_command(edits::select(node));
                Ok(())
            }
            Culprit::Node(_) => {
                Err("Something is missing from this scene, so there is nothing to select.".into())
            }
            Culprit::Round(RoundId { stage, round }) => {
                self.cursor.round = round as usize - 1;
                self.open(editor, Kind::Stage, stage)
            }
            Culprit::File(file) if self.is_on_pack => Err(format!(
                "That is in the pack's {file}. Look through its pages, stages and maps."
            )),
            Culprit::File(file) if file.ends_with(".rgs") || file.ends_with(".ui") => {
                open_file(editor, &file)
            }
            Culprit::File(file) => Err(format!(
                "Change {} outside the editor, then press Check all.",
                mounted(&file).display()
            )),
        }
    }

    fn set_cell(
        &mut self,
        editor: &Editor,
        open: &OpenScene,
        round: u32,
        column: Column,
        text: &str,
    ) -> Result<(), String> {
        let id = RoundId::new(open.number.ok_or(BROKEN_RULES)?, round);
        let old = self.campaign()?.require(id)?.round;
        let (mut other, known) = (old.clone(), self.rules().ordinary_species());
        let refuse = |cause| format!("{} of round {round} is unchanged: {cause}.", column.title());
        column.parse(text, &mut other, known.as_deref()).map_err(refuse)?;
        let name = format!("Set {} of Round {round}", column.title());
        let (stage, place) = (id.stage as usize - 1, round as usize - 1);
        if let Some(mut new) = self.open_workshop().map(|it| it.file.clone()) {
            column.swap(&mut new.rounds_mut(stage)[place], &mut other);
            return self.edit_pack(editor, &name, new);
        }
        let mut new = self.campaign.shown.clone().ok_or(BROKEN_RULES)?;
        column.swap(&mut new.rounds_mut(stage)[place], &mut other);
        self.edit_campaign(editor, &name, new)
    }

    fn simulate(&mut self, editor: &Editor, open: &OpenScene) -> Result<(), String> {
        let stage = open
            .number
            .filter(|_| open.kind == Kind::Stage)
            .ok_or("Open a stage of the campaign to simulate it.")?;
        let content = self.rules().content.as_ref().map_err(|_| BROKEN_RULES)?;
        let layout = read_stage(open.graph(editor), open.root, Some((content.campaign(), stage)))
            .map_err(|_| "Fix this stage's problems first.")?;
        self.simulation = Some(Simulation::start(content.clone(), stage, layout));
        // The win rates are in the table.
        self.cursor.page = Page::Rounds;
        Ok(())
    }
}

pub(super) fn open_file(editor: &Editor, file: &str) -> Result<(), String> {
    let path = mounted(file);
    if !path.is_file() {
        return Err(format!("There is no file {}.", path.display()));
    }
    editor.message_sender.send(Message::LoadScene(path));
    Ok(())
}
