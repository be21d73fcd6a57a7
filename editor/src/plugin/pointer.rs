//! What the mouse does in the layout mode.

use super::tools::LevelTools;
use crate::{
    document::{Kind, OpenScene},
    drag::{Drag, snapped},
    edits, grips,
    mode::{LayoutInput, LayoutMode},
    request::Request,
    viewport::SceneView,
};
use castle_rules::Vec2;
use fyrox::core::pool::Handle;
use fyroxed_base::Editor;

/// How many pixels a press may miss a waypoint or a line by.
const REACH: f32 = 10.0;
/// How many pixels a click may wobble without becoming a drag.
const SLACK: f32 = 3.0;

impl LevelTools {
    pub(super) fn take_pointer_input(&mut self, editor: &mut Editor, document: &OpenScene) {
        let modes = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
        let Some(mode) = modes.of_type_mut::<LayoutMode>() else { return };
        // A press or a release may send a command, which must run before the next input is judged.
        let first_edit =
            mode.inputs.iter().position(|input| !matches!(input, LayoutInput::Move(_)));
        let count = first_edit.map_or(mode.inputs.len(), |index| index + 1);
        let inputs: Vec<_> = mode.inputs.drain(..count).collect();
        if !mode.inputs.is_empty() {
            self.stay_awake(editor);
        }
        let Some(viewport) = SceneView::of(editor) else { return };

        for input in inputs {
            match input {
                LayoutInput::Press(at) => {
                    self.press(editor, document, viewport.to_field(at), viewport.units(REACH))
                }
                LayoutInput::Move(at) | LayoutInput::Release(at) => {
                    if let Some((_, drag)) = &mut self.drag {
                        drag.follow(
                            document.graph_mut(editor),
                            viewport.to_field(at),
                            viewport.units(SLACK),
                            self.snaps,
                        );
                    }
                }
                LayoutInput::Delete => {
                    self.refusal = self.serve(Request::DeleteSelected, editor).err()
                }
            }
            if let Some((_, drag)) = self.drag.take_if(|_| matches!(input, LayoutInput::Release(_)))
                && let Some(edit) =
                    drag.finish(document.graph_mut(editor), document.selected, self.snaps)
            {
                self.apply(editor, edit);
            }
        }
    }

    fn press(&mut self, editor: &mut Editor, document: &OpenScene, at: Vec2, reach: f32) {
        self.cancel_drag(editor);
        self.refusal = None;
        let graph = document.graph_mut(editor);
        let has_field = document.kind != Kind::Ground;
        let grip = grips::under(graph, document.root, at, reach);
        if let Some(grip) = grip.filter(|grip| has_field || *grip != grips::Grip::FieldEdge) {
            self.drag = Some((document.clone(), Drag::new(graph, document.root, grip, at)));
        } else if document.kind == Kind::Map {
            let at = snapped(at, self.snaps);
            let edit = self.map_tools(document).and_then(|(kit, rounds)| {
                edits::place_marker(graph, document.root, kit, rounds, at)
            });
            self.apply(editor, edit);
        } else if document.selected.is_some() {
            editor.message_sender.do_command(edits::select(Handle::NONE));
        }
    }

    pub(super) fn cancel_drag(&mut self, editor: &mut Editor) {
        if let Some((document, drag)) = self.drag.take()
            && let Ok(scene) = editor.engine.scenes.try_get_mut(document.scene)
        {
            drag.cancel(&mut scene.graph);
        }
    }
}
