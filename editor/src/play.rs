//! Play starts the game with `--override-scene`, which puts it in a sandbox. This adds the round.

use castle_rules::RoundId;
use fyroxed_base::Editor;

/// FyroxEd passes on no flags of a plugin's, so they go into the build profiles' run commands.
pub fn set_round(editor: &mut Editor, round: Option<RoundId>) {
    for profile in &mut editor.settings.build.profiles {
        let command = &mut profile.run_command;
        if let Some(old) = command.args.iter().position(|arg| arg == "--round") {
            command.args.drain(old..command.args.len().min(old + 2));
        }
        if !std::mem::replace(&mut command.skip_passthrough_marker, true) {
            command.args.push("--".into());
        }
        command.args.extend(round.iter().flat_map(|id| ["--round".into(), id.to_string()]));
    }
}
